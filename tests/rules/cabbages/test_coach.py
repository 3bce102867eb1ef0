from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from rules.cabbages import Dealt, Decision, Pass, decisions
from rules.cabbages.bots import make_bot
from rules.cabbages.bots.coach import Mistake, Reason, Why, contrasts, hint, review
from rules.cabbages.bots.coach.explaining import explain_pass
from rules.cabbages.bots.coach.look import Look
from rules.cabbages.bots.knowledge import Knowledge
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
from tools.check_coach.claims import CLAIMS, tells_apart


def knowing(match, seat):
    return Knowledge(match.state.view(seat), seen(match, seat))


def test_a_hint_is_the_hard_bots_move():
    state, seat, events = plays_of_round(4, 2)[48]
    bot = make_bot("hard", seat, Random(3))
    for event in events:
        bot.observe(event)
    assert hint(state.view(seat), events, Random(3)).move == bot.choose(state.view(seat))


def facts(knowledge, better, other):
    looks = Look(knowledge, better), Look(knowledge, other)
    found = (*contrasts.in_this_trick(*looks), *contrasts.in_later_tricks(*looks))
    return [replace(reason, other=other) for reason in found]


@pytest.mark.parametrize(
    ("trick", "better", "other", "reason"),
    [
        ("", "2M", "AM", Reason(Why.LEADS_LOWEST, "M")),
        ("", "8F", "QF", Reason(Why.LEADS_LOW, "F", count=4, than=1)),
        ("", "AM", "2M", Reason(Why.SPENDS_HIGH_CARD, "M", count=3)),
        ("", "KR", "AC", Reason(Why.MAKES_VOID, "R")),
        ("", "2M", "KR", Reason(Why.AVOIDS_BOMB, card=cards("JR")[0])),
        ("KR", "JR", "2R", Reason(Why.SHEDS_POINTS, points=13)),
        ("KR", "2R", "JOKER", Reason(Why.DUCKS, card=cards("KR")[0])),
        ("KR", "JOKER", "2R", Reason(Why.SPENDS_JOKER)),
        ("AC", "JR", "2B", Reason(Why.DISCARDS, "C", points=13)),
        ("8F,9F", "RULE F", "JF", Reason(Why.ESCAPES)),
        ("8F,9F", "3F", "RULE F", Reason(Why.KEEPS_NEW_RULE)),
        ("8F,9F,3F", "AF", "2F", Reason(Why.TAKES_EMPTY_TRICK)),
        ("8F,9F,JF,2F", "RULE M", "RULE R", Reason(Why.HANDS_ON_LEAD, "M", count=4, than=3)),
    ],
)
def test_a_reason_tells_one_card_from_the_other(trick, better, other, reason):
    match = holding(
        "2M AM 8F QF KR AC 2C / JR 2R JOKER 9F 10F 3M 2B"
        " / RULE 3F JF 4M 3B 4B 3C / AF 2F 5M 5B 6B NO2 4C"
    )
    if trick:
        play(match, trick)
    seat = match.state.turn
    knowledge, good, bad = knowing(match, seat), the_play(seat, better), the_play(seat, other)
    assert replace(reason, other=bad) in facts(knowledge, good, bad)
    assert replace(reason, other=good) not in facts(knowledge, bad, good)


def pairs_of_plays(seats, seed, **options):
    for state, seat, events in plays_of_round(seats, seed, **options):
        view = state.view(seat)
        knowledge = Knowledge(view, events)
        for better, other in permutations(view.plays(), 2):
            yield knowledge, Decision(view, tuple(events), other), better


def test_every_fact_passes_the_independent_check():
    kinds = set()
    for seed in range(6):
        for knowledge, decision, better in pairs_of_plays(3 + seed % 3, seed, hand_size=6):
            for reason in facts(knowledge, better, decision.move):
                assert tells_apart(Mistake(decision, better, 1, reason)), (better, reason)
                kinds.add(reason.why)
    assert len(kinds) >= len(CLAIMS) - 2


def test_the_check_rejects_a_reason_that_is_true_of_both_cards_or_of_neither():
    match = holding("9F 2M 3M / 8F 4M 5M / 2C 3C 6M")
    play(match, "9F,8F")
    decision = Decision(match.state.view(2), tuple(seen(match, 2)), the_play(2, "2C"))
    for reason in Reason(Why.CANNOT_WIN), Reason(Why.DISCARDS, points=1), Reason(Why.SPENDS_JOKER):
        assert tells_apart(Mistake(decision, the_play(2, "3C"), 1, reason)) is False


@pytest.mark.parametrize(
    ("passed", "saved", "reason"),
    [
        ("2F AM JR", 0, Reason(Why.MAKES_VOID, suit="F")),
        ("AM KM 2R", 0, Reason(Why.PASSES_HIGH_CARDS)),
        ("AM KM JR", 0, Reason(Why.PASSES_POINTS, points=13)),
        ("AM 2M 2R", 2.2, Reason(Why.FEWEST_POINTS, points=2)),
        ("AM 2M 2R", 0.3, Reason(Why.HARDLY_MATTERS)),
    ],
)
def test_reasons_for_a_pass(passed, saved, reason):
    match = match_of(3, "deal 2F AM KM 2M JR 2R / 2B 3B 4B 5B 6B 7B / 2C 3C 4C 5C 6C 7C")
    assert explain_pass(knowing(match, 0), Pass(0, cards(passed)), saved) == reason


@pytest.mark.parametrize(
    ("hand", "why"), [("3F 2M 3M", Why.ONLY_CARD), ("3F 4F 2M", Why.HARDLY_MATTERS)]
)
def test_a_hint_says_so_when_there_is_nothing_to_choose(hand, why):
    match = holding(f"9F 2C 3C / {hand} / 8F 4M 5M")
    play(match, "9F")
    assert hint(match.state.view(1), seen(match, 1), Random(1)).reason == Reason(why)


def test_a_hint_goes_for_the_moon_only_under_that_house_rule():
    def advice(moon):
        match = holding("AC KR 2R / 2C 5R 4F / 3C JR 3F", rounds=1, shoot_the_moon=moon)
        play(match, "AC,2C,3C")
        return hint(match.state.view(0), seen(match, 0), Random(1))

    assert advice(True).reason.why is Why.SHOOTS_MOON
    assert advice(False).reason.why is not Why.SHOOTS_MOON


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
                if Look(knowledge, move).safe:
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
