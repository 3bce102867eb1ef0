from dataclasses import replace
from random import Random

import pytest

from rules.cabbages import Dealt, Pass, decisions
from rules.cabbages.bots import make_bot
from rules.cabbages.bots.coach import Reason, Why, hint, review
from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.bots.reasons import explain
from tests.rules.cabbages.arranged import (
    PRINTINGS,
    cards,
    holding,
    make,
    match_of,
    play,
    plays_of_round,
    seen,
    the_play,
)

SURE_TO_LOSE = Why.SHEDS_POINTS, Why.ESCAPES, Why.DUCKS, Why.CANNOT_WIN


def knowing(match, seat):
    return Knowledge(match.state.view(seat), seen(match, seat))


def test_a_hint_is_the_hard_bots_move():
    state, seat, events = plays_of_round(4, 2)[48]
    bot = make_bot("hard", seat, Random(3))
    for event in events:
        bot.observe(event)
    assert hint(state.view(seat), events, Random(3)).move == bot.choose(state.view(seat))


@pytest.mark.parametrize(
    ("trick", "card", "reason"),
    [
        ("", "2M", Reason(Why.LEADS_LOWEST, suit="M")),
        ("", "8F", Reason(Why.LEADS_LOW, suit="F")),
        ("", "AM", Reason(Why.SPENDS_HIGH_CARD, suit="M")),
        ("", "KR", Reason(Why.MAKES_VOID, suit="R")),
        ("", "AC", Reason(Why.FEWEST_POINTS)),
        ("KR", "JR", Reason(Why.SHEDS_POINTS, points=13)),
        ("KR", "2R", Reason(Why.DUCKS, card=cards("KR")[0])),
        ("KR", "JOKER", Reason(Why.SPENDS_JOKER)),
        ("8F", "9F", Reason(Why.STAYS_LOW, suit="F")),
        ("AC", "JR", Reason(Why.DISCARDS, suit="C")),
        ("8F,JOKER", "3F", Reason(Why.CANNOT_WIN)),
        ("8F,9F", "RULE F", Reason(Why.ESCAPES)),
        ("8F,9F", "RULE B", Reason(Why.FEWEST_POINTS)),
        ("8F,9F,3F", "AF", Reason(Why.TAKES_EMPTY_TRICK)),
        ("2M,3M,4M", "5M", Reason(Why.ONLY_CARD)),
        ("8F,9F,3F,AF", "NO2", Reason(Why.FEWEST_POINTS)),
        ("8F,9F,JF,2F", "RULE M", Reason(Why.HANDS_ON_LEAD, suit="M")),
    ],
)
def test_reasons(trick, card, reason):
    match = holding(
        "2M AM 8F QF KR AC 2C / JR 2R JOKER 9F 10F 3M 2B"
        " / RULE 3F JF 4M 3B 4B 3C / AF 2F 5M 5B 6B NO2 4C"
    )
    if trick:
        play(match, trick)
    seat = match.state.turn
    assert explain(knowing(match, seat), the_play(seat, card)) == reason


@pytest.mark.parametrize(
    ("passed", "reason"),
    [
        ("2F AM JR", Reason(Why.MAKES_VOID, suit="F")),
        ("AM KM 2R", Reason(Why.PASSES_HIGH_CARDS)),
        ("AM KM JR", Reason(Why.PASSES_POINTS, points=13)),
        ("AM 2M 2R", Reason(Why.FEWEST_POINTS)),
    ],
)
def test_reasons_for_a_pass(passed, reason):
    match = match_of(3, "deal 2F AM KM 2M JR 2R / 2B 3B 4B 5B 6B 7B / 2C 3C 4C 5C 6C 7C")
    assert explain(knowing(match, 0), Pass(0, cards(passed))) == reason


@pytest.mark.parametrize("options", [{}, {"deck": PRINTINGS["wild"]}])
def test_a_card_called_safe_loses_however_the_trick_goes_on(options):
    def winners(state):
        if not state.trick.plays:
            return {state.last_trick.winner}
        return set().union(*(winners(state.apply(m)[0]) for m in state.legal(state.turn)))

    checked = 0
    for seed in range(2):
        for state, seat, events in plays_of_round(3, seed, **options):
            knowledge = Knowledge(state.view(seat), events)
            for move in state.view(seat).plays():
                if explain(knowledge, move).why in SURE_TO_LOSE:
                    assert seat not in winners(state.apply(move)[0])
                    checked += 1
    assert checked > 30


@pytest.fixture
def blundered():
    """Seat 2 takes the Jack of Rainbows with the queen, where the 2 would have ducked."""
    match = holding("4R 5F 6F / JR 7F 8F / QR 2R 2F", rounds=2)
    play(match, "4R,JR,QR,2F,5F,7F,8F,2R,6F")
    return match


def test_a_review_names_the_costly_play_and_the_better_one(blundered):
    (mistake,) = review(decisions(blundered, 2, 1), Random(1))
    assert (mistake.decision.move, mistake.better) == (the_play(2, "QR"), the_play(2, "2R"))
    assert (mistake.cost, mistake.reason.why) == (13, Why.DUCKS)
    assert review(decisions(blundered, 1, 1), Random(1)) == ()


def test_a_review_gives_the_three_costliest_first(blundered):
    decision = list(decisions(blundered, 2, 1))[1]
    lower = holding("4C 5F 6F / JC 7F 8F / QC 2C 2F")
    play(lower, "4C,JC,QC")
    small = list(decisions(lower, 2, 1))[1]
    sound = replace(decision, move=the_play(2, "2R"))
    found = review([small, sound, small, decision, small], Random(1))
    assert [mistake.decision for mistake in found] == [decision, small, small]


def test_decisions_hold_only_that_round_as_the_seat_saw_it(blundered):
    make(blundered, "deal 4R 5F 6F / JR 7F 8F / QR 2R 2F", "2 pass QR 2R 2F")
    first, second = list(decisions(blundered, 2, 1)), list(decisions(blundered, 2, 2))
    assert [len(decision.view.hand) for decision in first] == [3, 3, 2, 1]
    assert [decision.move for decision in second] == [Pass(2, cards("2R QR 2F"))]
    (dealt,) = second[0].events
    assert isinstance(dealt, Dealt)
    assert (dealt.round, dealt.hands) == (2, ((), (), cards("2R QR 2F")))
    assert list(decisions(blundered, 2, 3)) == []
