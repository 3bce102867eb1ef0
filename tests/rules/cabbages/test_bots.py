import os
import subprocess
import sys
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from rules.cabbages.bots import LEVELS, make_bot, search
from tests.rules.cabbages.arranged import (
    PRINTINGS,
    holding,
    play,
    plays_of_round,
    random_round,
    seen,
    the_play,
)
from tools.measure_cabbages_bots import play_round


def choice(level, view, events, seed=1):
    bot = make_bot(level, view.seat, Random(seed))
    for event in events:
        bot.observe(event)
    return bot.choose(view)


def choice_in(match, level):
    seat = match.state.turn
    return choice(level, match.state.view(seat), seen(match, seat))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("seats", "name"), [(3, "wild"), (7, "wild"), (5, "tame"), (6, "wide")])
def test_bots_move_legally_with_other_printings(level, seats, name, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 256)
    for state, seat, events in random_round(seats, 2, deck=PRINTINGS[name]):
        assert choice(level, state.view(seat), events) in state.legal(seat)


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_unseen_cards_changes_no_view_and_no_move(level):
    state, seat, events = plays_of_round(4, 5)[44]
    a, b = (seat + 2) % 4, (seat + 3) % 4
    hands = list(state.hands)
    hands[a], hands[b] = hands[b][:4] + hands[a][4:], hands[a][:4] + hands[b][4:]
    swapped = replace(state, hands=tuple(hands))
    assert swapped != state
    assert swapped.view(seat) == state.view(seat)
    assert choice(level, swapped.view(seat), events) == choice(level, state.view(seat), events)


def test_plays_observed_after_the_view_was_taken_change_nothing():
    positions = plays_of_round(4, 5)
    state, seat, events = positions[48]
    later = [event.seen_by(seat) for event in positions[60][2]]
    assert choice("hard", state.view(seat), later) == choice("hard", state.view(seat), events)


def test_one_seed_gives_one_round_under_any_hash_seed():
    script = (
        "from tests.rules.cabbages.test_bots import *\n"
        "search.PLAYOUTS = 256\n"
        "print([choice('hard', s.view(at), e) for s, at, e in list(random_round(7, 1))[::9]])"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        for seed in "12"
    )
    assert first == second
    assert b"Pass" in first and b"Play" in first


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_gives_up_the_lead_rather_than_lead_a_suit_nobody_else_holds(level):
    match = holding("AB 2B 3B 2F / 2M 5F JR 3M / 4M 6F NO6 5M / 6M 7F KC 7M")
    play(match, "AB,2M,4M,6M")
    assert choice_in(match, level) == the_play(0, "2F")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("last_hand", "trick", "expected"),
    [
        ("JR 2R 3R 9M", "KR,4R,5R", "JR"),
        ("JR 2R 3R 2M", "2F,3F,4F", "JR"),
        ("NO6 2R 3R 2M", "2F,3F,4F", "NO6"),
        ("QR 9R 3M 9M", "4R,JR,5R", "9R"),
        ("AR QR RULE 9M", "4R,JR,5R", "RULE R"),
    ],
)
def test_bots_shed_duck_and_escape(level, last_hand, trick, expected):
    a, b, c = trick.split(",")
    match = holding(f"{a} 6R 8M 2C / {b} 7R 4M 3C / {c} 8R 5M 4C / {last_hand}")
    play(match, trick)
    assert choice_in(match, level) == the_play(3, expected)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_joker_is_spent_on_an_empty_trick(level):
    match = holding("5F 6M 7M 5C / 6F 8M 9M JR / 7F 10M JM NO6 / 2F JOKER 2M 3M")
    play(match, "5F,6F,7F")
    assert choice_in(match, level) == the_play(3, "JOKER")


@pytest.mark.parametrize(("bot", "others"), [("easy", "random"), ("medium", "easy")])
def test_each_level_beats_the_one_below(bot, others):
    points = [play_round([bot] + [others] * 3, 0, Random(seed), [])[0] for seed in range(25)]
    assert fmean(points) < 7


def test_a_bot_refuses_what_it_cannot_answer():
    state, seat, events = plays_of_round(4, 5)[9]
    with pytest.raises(ValueError, match="not 'clever'"):
        make_bot("clever", 0, Random(1))
    with pytest.raises(ValueError, match="no move to make"):
        choice("easy", state.view((seat + 1) % 4), events)
    with pytest.raises(ValueError, match="do not reach"):
        choice("hard", state.view(seat), [])
