"""Short hands of a fair mix, and the house rules H1 to H3."""

from collections import Counter
from random import Random

import pytest

from rules.cabbages import FAMILY, GAME, Dealt, Passing, Phase, Received, RoundEnded
from rules.cards import Kind
from rules.catalog import new_match, open_match
from rules.errors import BrokenRecord, Illegal, Unreadable
from rules.record_file import read_record
from tests.rules.cabbages.arranged import PRINTINGS, cards, holding, make, match_of, play
from tests.rules.samples import FIXTURES


def dealt(seats, **options):
    state = GAME.start(seats, FAMILY | options)
    hands = state.table_move(Random(1), 0).hands
    return hands, [card for hand in hands for card in hand], state.options.deck


def rounds_at_random(seats, seed=1, **options):
    """The state and the events after each move of a whole match."""
    state, rng = GAME.start(seats, options), Random(seed)
    while not state.over:
        move = state.table_move(rng, 0) or rng.choice(state.legal(state.actors()[0]))
        state, events = state.apply(move)
        yield state, events


@pytest.mark.parametrize("seats", GAME.seats)
def test_family_hands_hold_every_danger_in_a_fair_share(seats):
    hands, pack, _deck = dealt(seats)
    assert [len(hand) for hand in hands] == [8] * seats
    assert set(cards("JR QR KR AR JOKER RULE NO4")) <= set(pack)
    suits = Counter(card.suit for card in pack if card.suit)
    assert max(suits.values()) - min(suits.values()) <= 1
    assert 13 / 74 <= suits["C"] / len(pack) <= 0.3
    assert 0.08 <= sum(card.wild for card in pack) / len(pack) <= 0.16


@pytest.mark.parametrize("printing", PRINTINGS)
@pytest.mark.parametrize("seats", GAME.seats)
@pytest.mark.parametrize("size", [3, 8])
def test_short_hands_of_any_printing_keep_its_kinds_and_its_costliest_card(printing, seats, size):
    hands, pack, deck = dealt(seats, deck=PRINTINGS[printing], hand_size=size)
    assert {len(hand) for hand in hands} == {min(size, len(deck.cards) // seats)}
    deck.require(pack)
    assert {card.kind for card in pack} == {card.kind for card in deck.cards}
    suited = [card for card in deck.cards if card.kind is Kind.SUITED]
    assert max(suited, key=lambda card: (deck.points.get(card, 0), card.rank)) in pack
    assert any(card.suit == deck.suits[0].code for card in pack)


def test_cards_set_aside_stay_out_of_short_hands_and_others_take_their_place():
    hands, pack, _deck = dealt(4, set_aside=["JR", "AC", "JOKER", "JOKER", "JOKER"])
    assert len(hands[0]) == 8 and not set(cards("JR AC JOKER")) & set(pack)


def test_a_deal_may_not_exceed_the_size_of_hand():
    with pytest.raises(BrokenRecord) as broken:
        match_of(3, "deal 2C 3C 4C 5C / 2R 3R 4R 5R / 2F 3F 4F 5F", hand_size=3)
    assert broken.value.cause.key == "cabbages-hands-too-large"


@pytest.mark.parametrize(
    "options", [{"hand_size": 2}, {"play_to": 0}, {"rotating_pass": "left"}, {"shoot_the_moon": 7}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(Unreadable):
        GAME.start(4, options)


def test_h1_the_match_ends_with_the_round_in_which_a_total_reaches_the_score():
    steps = rounds_at_random(3, hand_size=4, play_to=60)
    ends = [e for _state, events in steps for e in events if isinstance(e, RoundEnded)]
    assert len(ends) > 3
    assert max(ends[-2].totals) < 60 <= max(ends[-1].totals)


def test_h1_agreed_rounds_still_end_the_match():
    *_, (state, _events) = rounds_at_random(3, hand_size=4, play_to=1000, rounds=2)
    assert len(state.sheet) == 2


@pytest.mark.parametrize(
    ("seats", "steps"),
    [(3, [1, 2, None, 1, 2]), (4, [1, 3, 2, None, 1]), (7, [1, 6, 3, None, 1])],
)
def test_h2_the_pass_goes_left_right_across_and_nowhere(seats, steps):
    found = []
    for state, events in rounds_at_random(seats, hand_size=4, rounds=5, rotating_pass=True):
        if isinstance(events[0], Dealt):
            found.append(None)
            assert (state.phase is Phase.PLAY) == (events[0].passing is Passing.NONE)
            assert state.turn in (None, state.view(None).opener)
        for event in events:
            if isinstance(event, Received):
                view = state.view(event.seat)
                found[-1] = (event.seat - event.giver) % seats
                assert view.received == event.cards == state.view(event.giver).passed
                assert not Counter(event.cards) - Counter(view.hand)
                assert view.giver(event.seat) == event.giver
                assert view.receiver(event.giver) == event.seat
    assert found == steps


def test_h2_nobody_may_pass_in_a_round_without_a_pass():
    match = new_match("cabbages", ["A", "B", "C"], seed=1, hand_size=3, rotating_pass=True)
    while match.state.view(None).round < 3:
        match.play(match.legal_moves()[0])
    hand = " ".join(card.code for card in match.state.view(0).hand)
    with pytest.raises(Illegal, match="cabbages-no-pass"):
        make(match, f"0 pass {hand}")


HANDS = "AC KR 2F / 2C JR 3F / 3C 2R 4F"


def test_h3_whoever_takes_every_point_gives_them_to_everyone_else():
    match = holding(HANDS, rounds=1, shoot_the_moon=True)
    ended = play(match, "AC,2C,3C,KR,JR,2R,2F,3F,4F")[-2]
    assert ended == RoundEnded(1, (0, 16, 16), (0, 16, 16), moon=0)
    view = match.state.view(None)
    assert view.gone == cards("AC 2C 3C KR JR 2R 2F 3F 4F")
    assert (view.moon, view.sheet, view.winners) == (0, ((0, 16, 16),), (0,))


def test_a_stored_match_under_every_house_rule_gives_the_result_that_it_always_gave():
    record = read_record((FIXTURES / "cabbages-house-rules-format-1.json").read_bytes())
    state = open_match(record).state
    assert (state.over, state.scores) == (True, (57, 39, 36, 29))


def test_h3_one_point_elsewhere_spoils_the_moon():
    match = holding("AC 3R 2F / 2C JR 3F / 3C 2R 4F", rounds=1, shoot_the_moon=True)
    assert play(match, "AC,2C,3C,3R,JR,2R,3F,4F,2F")[-2] == RoundEnded(1, (3, 13, 0), (3, 13, 0))


def test_without_the_house_rule_every_point_counts_against_its_taker():
    match = holding(HANDS, rounds=1)
    assert play(match, "AC,2C,3C,KR,JR,2R,2F,3F,4F")[-2] == RoundEnded(1, (16, 0, 0), (16, 0, 0))
