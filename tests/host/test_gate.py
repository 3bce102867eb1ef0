"""What the gate lets through, and what watchers hear."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from game.games.cabbages.director import NextRound, TakeBack
from game.host.seating import Holder
from game.host.session import SeatChanged, Session, TakenBack
from rules.cabbages import Deal, Pass, Passed, Play, Played, Received
from rules.catalog import open_match
from rules.deck_file import standard_deck
from rules.errors import Illegal
from rules.record import SeatChange
from tests.host.seated import DEAL, PASSES, answer, directed

PEOPLE = (None, None, None)
card = standard_deck().card


def refusal(director, port, offer, revision=None):
    """The key, once it is shown that nothing changed."""
    before = director.record
    with pytest.raises(Illegal) as raised:
        port.act(offer, port.revision if revision is None else revision)
    assert director.record == before
    return raised.value.key


def test_a_move_for_another_seat_or_for_the_table_is_refused():
    director = directed("cabbages", PEOPLE, DEAL, *PASSES)
    play, seating = Play(0, card("3C")), director.seating
    assert refusal(director, seating.ports[1], play) == "not-your-seat"
    assert refusal(director, seating.onlooker, play) == "not-your-seat"
    seating.ports[0].act(play, seating.ports[0].revision)
    undealt = directed("cabbages", PEOPLE)
    hands = tuple(tuple(map(card, hand.split())) for hand in DEAL[5:].split("/"))
    assert refusal(undealt, undealt.seating.ports[0], Deal(hands)) == "not-your-seat"


def test_an_answer_to_a_prompt_that_has_gone_is_refused_though_the_move_is_legal():
    director = directed("cabbages", (None, "easy", "easy"), DEAL, *PASSES)
    port = director.seating.ports[0]
    old = port.prompt
    port.act(old.offers[0], old.revision)
    port.act(TakeBack(), port.revision)
    assert port.prompt.offers == old.offers
    assert refusal(director, port, old.offers[0], old.revision) == "prompt-gone"


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_seats_pass_at_the_same_time(order):
    director = directed("cabbages", PEOPLE, DEAL)
    prompts = [port.prompt for port in director.seating.ports]
    for seat in order:
        director.seating.ports[seat].act(prompts[seat].offers[:3], prompts[seat].revision)
    assert [int(move[0]) for move in director.record.moves[1:]] == list(order)
    for port, prompt in zip(director.seating.ports, prompts, strict=True):
        assert refusal(director, port, prompt.offers[:3], prompt.revision) == "prompt-gone"


def test_a_prompt_says_why_the_other_cards_are_refused():
    prompt = directed("cabbages", PEOPLE, DEAL, *PASSES).seating.ports[0].prompt
    assert [play.card.code for play in prompt.offers] == ["3C", "JR", "9F"]
    assert {play.card.code: why.rule for play, why in prompt.refused.items()} == {"JOKER": "C5"}


@pytest.mark.parametrize("offer", [TakeBack(), NextRound()])
def test_a_request_that_is_not_on_offer_is_refused(offer):
    director = directed("cabbages", PEOPLE, DEAL, *PASSES, "0 play 3C")
    assert refusal(director, director.seating.ports[0], offer) == "prompt-gone"


def test_a_watcher_that_raises_harms_no_other(caplog):
    director, heard = directed("cabbages", PEOPLE, DEAL), []
    director.seating.onlooker.subscribe(lambda event: 1 / 0)
    director.seating.onlooker.subscribe(heard.append)
    answer(director.seating.ports[0])
    answer(director.seating.ports[1])
    assert heard == [Passed(0, 1, ()), Passed(1, 2, ())]
    assert caplog.text.count("ZeroDivisionError") == 2


@pytest.mark.parametrize("eager_first", [True, False])
def test_all_hear_events_in_one_order_though_a_watcher_answers_at_once(eager_first):
    director, heard = directed("cabbages", PEOPLE, DEAL, *PASSES), []
    first, eager, _third = director.seating.ports
    watchers = [lambda event: eager.prompt.offers and answer(eager), heard.append]
    for watcher in watchers if eager_first else watchers[::-1]:
        eager.subscribe(watcher)
    answer(first)
    assert [event.play.seat for event in heard] == [0, 1]


def test_whoever_joins_while_a_move_is_being_told_hears_nothing_twice():
    director, heard = directed("cabbages", PEOPLE, DEAL, *PASSES[:2]), []
    port = director.seating.ports[2]

    def join(_event):
        if not heard:
            heard.extend(port.past_events())
            port.subscribe(heard.append)

    director.seating.onlooker.subscribe(join)
    answer(port)
    answer(director.seating.ports[0])
    assert isinstance(heard[-1], Played)
    assert heard == list(port.past_events())


def test_watchers_hear_later_moves_after_the_director_has_raised():
    session = Session(open_match(directed("cabbages", PEOPLE, DEAL, *PASSES[:2]).record), Random(0))
    heard = []
    session.watch(None, heard.append)
    session.referee = lambda event: isinstance(event, Received) and 1 / 0
    with pytest.raises(ZeroDivisionError):
        session.submit(session.state.legal(2)[0], 2)
    session.submit(session.state.legal(0)[0], 0)
    assert [type(event) for event in heard] == [Played]


def test_undo_reaches_every_watcher_who_finds_the_director_up_to_date():
    director, heard = directed("cabbages", (None, "easy", "easy"), DEAL, *PASSES), []
    port = director.seating.ports[0]
    for each in (director.seating.onlooker, *director.seating.ports):
        each.subscribe(lambda event: heard.append((type(event), port.prompt.extras)))
    answer(port)
    port.act(TakeBack(), port.revision)
    assert heard == [(Played, (TakeBack(),))] * 4 + [(TakenBack, ())] * 4


def test_no_more_moves_can_be_taken_back_than_were_made():
    record = directed("cabbages", PEOPLE, DEAL, *PASSES).record
    session = Session(open_match(record), Random(0))
    with pytest.raises(ValueError, match="cannot take back 5 of 4 moves"):
        session.take_back(5)
    assert session.match.record == record


def test_a_seat_that_changes_hands_is_recorded_and_its_old_port_is_closed():
    director, old_heard, heard = directed("cabbages", PEOPLE, DEAL), [], []
    seating = director.seating
    old, hand, others = seating.ports[0], seating.ports[0].view.hand, seating.ports[1].prompt
    old.subscribe(old_heard.append)
    seating.onlooker.subscribe(heard.append)
    guest = replace(seating.players[0], name="Guest")
    new = seating.hand_over(0, guest, remote=True)
    assert director.record.seat_changes == (SeatChange(1, 0, guest),)
    assert (heard, seating.holder(0), seating.at_screen) == (
        [SeatChanged(0)],
        Holder.REMOTE,
        [1, 2],
    )
    assert refusal(director, old, Pass(0, hand[:3])) == "not-your-seat"
    assert (old.view.hand, new.view.hand) == ((), hand)
    seating.ports[1].act(others.offers[:3], others.revision)
    answer(new)
    assert old_heard == []


@pytest.mark.parametrize(
    ("levels", "remote", "curtained"),
    [
        ((None, "easy", "easy"), [], False),
        ((None, None, "easy"), [], True),
        ((None, None, "easy"), [1], True),
        ((None, None, "easy"), [0, 1], False),
    ],
)
def test_the_curtain_follows_from_the_seating(levels, remote, curtained):
    seating = directed("cabbages", levels).seating
    for seat in remote:
        seating.hand_over(seat, seating.players[seat], remote=True)
    assert seating.curtained == curtained
