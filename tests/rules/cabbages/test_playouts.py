"""The bots' many-games-at-once rules must agree with the real ones."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from rules.cabbages import FAMILY, Pass, Play
from rules.cabbages.bots import heuristics
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.lanes import Tally, picker
from rules.cabbages.bots.sampling import sample_deals
from tests.rules.cabbages.arranged import PRINTINGS, cards, holding, play, random_round, seen

TABLES = [(3, {"short_hands": True}), (4, {}), (7, {"first": 5}), (4, FAMILY | {"rounds": 1})] + [
    (seats, {"deck": deck}) for seats, deck in zip((4, 5, 6), PRINTINGS.values(), strict=True)
]
LANES = 16


def in_lane(pack, held, lane):
    return tuple(pack.cards[card] for card in pack.every if held[card] >> lane & 1)


def with_hands(state, hands):
    return type(state)(**vars(state) | {"hands": tuple(hands)})


def play_anything(turn, rng):
    for _ in range(3):
        turn.take(rng.sample(turn.pack.every, len(turn.pack.every)), rng.getrandbits(LANES))
    turn.take(turn.pack.every)
    turn.named = [0] * len(turn.named)
    for lane in range(LANES):
        turn.named[rng.randrange(len(turn.named))] |= 1 << lane


def test_tally_counts_in_each_lane():
    tally = Tally(0b1111, [0b0111, 0b0011, 0b0001, 0b0001, 0b0001])
    assert [tally.at_least(n) for n in (0, 1, 2, 3, 5, 6, 8)] == [15, 7, 3, 1, 1, 0, 0]


def test_lanes_can_be_read_and_picked():
    tally = Tally(0b1111)
    tally.add_times(0b0110, 300)
    tally.add_times(0b0011, 13)
    assert (tally.counts(), tally.total(0b0101)) == ((13, 313, 300, 0), 313)
    assert picker([1, 1, 3, 2, 0], 4)(0b0110) == 0b01011


@pytest.mark.parametrize("sensible", [True, False])
@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_playouts_agree_with_apply(seats, options, sensible):
    rng = Random(seats)
    state, seat, events = list(random_round(seats, 3, **options))[seats + 2 * sensible]
    knowledge = Knowledge(state.view(seat), events)
    pack, hands = knowledge.pack, sample_deals(knowledge, LANES, rng)
    states = [with_hands(state, (in_lane(pack, h, lane) for h in hands)) for lane in range(LANES)]
    table = knowledge.table(hands, (1 << LANES) - 1)
    while table.tricks_left:
        turn = table.turn(len(table.trick.plays))
        knowledge.policy(turn) if sensible else play_anything(turn, rng)
        for lane, real in enumerate(states):
            assert in_lane(pack, turn.playable, lane) == real.playable(real.turn)
            (card,) = in_lane(pack, turn.chosen, lane)
            named = zip(pack.suit_codes, turn.named, strict=True)
            suit = [code for code, lanes in named if lanes >> lane & 1 and card.code == "RULE"]
            states[lane], _ = real.apply(Play(real.turn, card, *suit))
        table.play(turn.chosen, turn.named)
    assert all(real.over for real in states)
    taken = zip(*(tally.counts() for tally in table.taken), strict=True)
    assert list(taken) == [real.scores[seat:] + real.scores[:seat] for real in states]


def test_a_playout_passes_like_apply():
    state, seat, events = next(random_round(4, 1, first=2))
    knowledge = Knowledge(state.view(seat), events)
    pack, hands = knowledge.pack, sample_deals(knowledge, 1, Random(1))
    state = with_hands(state, (in_lane(pack, hand, 0) for hand in hands))
    table = knowledge.table(hands, 1)
    gifts = [table.gift(place, heuristics.give) for place in range(4)]
    table.exchange(gifts, 1)
    for place, gift in enumerate(gifts):
        state, _ = state.apply(Pass((2 + place) % 4, in_lane(pack, gift, 0)))
    assert tuple(in_lane(pack, table.hands[place], 0) for place in (2, 3, 0, 1)) == state.hands
    assert table.mine[knowledge.place] == 1


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_sampled_deals_look_the_same_to_the_seat(seats, options):
    for state, seat, events in list(random_round(seats, 7, **options))[seats::3]:
        view = state.view(seat)
        knowledge = Knowledge(view, events)
        left, plays = (seat + 1) % seats, knowledge.plays
        owed = Counter(view.passed) - Counter(e.play.card for e in plays if e.play.seat == left)
        voids = [
            (event.play.seat, event.to_follow)
            for event in plays
            if event.play.card.suit != event.to_follow
            and event.play.card.code not in ("JOKER", "RULE")
        ]
        sampled = sample_deals(knowledge, 8, Random(1))
        for lane in range(8):
            hands = [in_lane(knowledge.pack, hand, lane) for hand in sampled]
            assert with_hands(state, hands).view(seat) == view
            assert sorted(sum(hands, ())) == sorted(sum(state.hands, ()))
            assert owed <= Counter(hands[left])
            assert not any(card.suit == suit for owner, suit in voids for card in hands[owner])


def shares(match, seat, owner, code):
    knowledge = Knowledge(match.state.view(seat), seen(match, seat))
    (card,) = knowledge.pack.numbers(cards(code), knowledge.unseen)
    return sample_deals(knowledge, 4096, Random(1))[owner][card].bit_count() / 4096


@pytest.mark.parametrize(("answer", "void"), [("NO2", True), ("JOKER", False), ("RULE F", False)])
def test_an_on_shows_a_void_but_a_joker_or_new_rule_does_not(answer, void):
    match = holding(f"2F 2B 3B 4B / {answer.split()[0]} 2M 3M 4M / 3F 5M 6M 7M / 4F 5B 6B 9F")
    play(match, f"2F,{answer}")
    assert (shares(match, 2, 1, "9F") == 0) == void


def test_a_rival_who_discards_a_blank_is_unlikely_to_hold_the_jack_of_rainbows():
    match = holding("2F 2B 3B 4B / 8M 2M 3M 4M / 3F 5M 6M 7M / 4F 5B 6B JR")
    play(match, "2F,8M")
    assert 0.01 < shares(match, 2, 1, "JR") < 0.15


def test_deals_that_only_a_ring_of_exchanges_connects_are_equally_likely():
    match = holding("AF AM AB 2R / 2M 3M 2B 3F / 2F 4M 3B 5M / 4F 5F 4B 6B")
    play(match, "AB,2B,3B,4B")
    knowledge = Knowledge(match.state.view(0), seen(match, 0))
    loose = knowledge.unseen = knowledge.unseen[:3]
    knowledge.given, knowledge.sizes, knowledge.small_hands = [], (3, 1, 1, 1), False
    knowledge.may_hold = lambda seat, card: seat not in (0, loose.index(card) + 1)
    hands = sample_deals(knowledge, 4096, Random(1))
    found = [
        (hands[a][loose[0]] & hands[b][loose[1]] & hands[c][loose[2]]).bit_count()
        for a, b, c in permutations((1, 2, 3))
    ]
    assert sorted(round(count / 4096, 1) for count in found) == [0, 0, 0, 0, 0.5, 0.5]
