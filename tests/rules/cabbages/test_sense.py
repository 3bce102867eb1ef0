"""What the bots never do, what they remember, and what they make of the match and house rules."""

from random import Random

import pytest

from rules.cabbages import GAME
from rules.cabbages.bots import make_bot, search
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
from tests.rules.cabbages.test_bots import choice, choice_in
from tools.self_play import play_out

LEVELS = ["easy", "medium", "hard"]
TABLES = [(3, {"hand_size": 8}), (4, {"hand_size": 8}), (6, {"hand_size": 5}), (4, {})]
TABLES += [(4, {"deck": PRINTINGS["wild"]})]


def taken(state, move):
    return state.apply(move)[0].round_points[move.seat] - state.round_points[move.seat]


@pytest.fixture(scope="module")
def temptations():
    """Positions in which the last to play can take ten points or more, or none."""
    found = []
    for seed in range(150):
        seats, options = TABLES[seed % len(TABLES)]
        for state, seat, events in plays_of_round(seats, seed, **options):
            if len(state.trick.plays) == seats - 1:
                points = [taken(state, move) for move in state.legal(seat)]
                if min(points) == 0 and max(points) >= 10:
                    found.append((state, seat, events))
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_takes_ten_points_as_last_to_play_when_a_card_takes_none(
    level, temptations, monkeypatch
):
    # So few playouts that chance would mislead a search with no such rule.
    monkeypatch.setattr(search, "PLAYOUTS", 8)
    assert len(temptations) > 50
    for state, seat, events in temptations:
        assert taken(state, choice(level, state.view(seat), events)) < 10


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("way_out", ["RULE", "JOKER"])
def test_the_jack_is_not_played_to_win_its_own_trick(level, way_out):
    match = holding(f"3R 6F 8M / 4R 7F 4M / 2R 8F 5M / JR {way_out} 9M")
    play(match, "3R,4R,2R")
    assert choice_in(match, level).card.code == way_out


def after_passing_the_jack(kept, **options):
    """Seat 1 follows a Rainbow, and seat 2, which has yet to play, was given the Jack."""
    match = match_of(
        4,
        f"deal 5R 2F 3F 2M 3M / JR 2B 3B {kept} / 4F 5F 6F 4R 4M / 7F 8F 9F 6R 5M",
        **options,
    )
    make(match, "0 pass 2F 3F 2M", "1 pass JR 2B 3B", "2 pass 4F 5F 6F", "3 pass 7F 8F 9F")
    play(match, "5R")
    return match


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("kept", ["QR RULE", "QR 9R", "JOKER 9R"])
def test_a_bot_does_not_play_into_the_jack_that_it_passed_on(level, kept):
    assert choice_in(after_passing_the_jack(kept), level).card.code == kept.split()[1]


def test_the_passed_cards_are_sought_where_the_house_rules_sent_them():
    match = holding("2C 3C 4C / 5C 6C 7C / 8C 9C JR", rotating_pass=True)
    play(match, "2C,5C,8C,9C,3C,6C,JR,4C,7C")
    make(match, "deal 2C 3C 4C / 5C 6C 7C / 8C 9C JR")
    make(match, "0 pass 2C 3C 4C", "1 pass 5C 6C 7C", "2 pass 8C 9C JR")
    knowledge = Knowledge(match.state.view(1), seen(match, 1))
    (card,) = knowledge.pack.numbers(cards("5C"), knowledge.unseen)
    assert [knowledge.may_hold(seat, card) for seat in range(3)] == [True, False, False]


def second_round(leader):
    """Seat 3 is last to play, and its New Rule gives four points to seat 0 or to seat 1."""
    match = holding("9F 2M 3M / KC 4M 5M / QC 6M 7M / RULE 2F 3F", rounds=2, first=3)
    state = match.state
    sheet = tuple({leader: 0, 3: 2}.get(seat, 20) for seat in range(4))
    fields = {"round": 2, "turn": 0, "sheet": (sheet,), "scores": sheet}
    match.state = type(state)(**vars(state) | fields)
    events = [event for text in ("9F", "KC", "QC") for event in play(match, text)]
    return match.state.view(3), events


@pytest.mark.parametrize("leader", [0, 1])
def test_hard_gives_the_points_to_the_player_whom_it_must_beat(leader):
    view, events = second_round(leader)
    assert view.trick.after(choice("hard", view, events), 0).winner == leader


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("moon", "expected"), [(True, "KR"), (False, "2R")])
def test_the_last_points_are_taken_only_for_the_moon(level, moon, expected):
    match = holding("AC KR 2F 2R / 2C 5R 4F 4M / 3C JR 3F 5M", rounds=1, shoot_the_moon=moon)
    play(match, "AC,2C,3C,2F,4F,3F,5R,JR")
    assert choice_in(match, level) == the_play(0, expected)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("moon", "expected"), [(True, "KC"), (False, "2C")])
def test_a_few_points_are_taken_to_spoil_a_moon(level, moon, expected):
    match = holding("AR 9C AF / JR 3C 2F / 2R 2C KC", rounds=1, shoot_the_moon=moon)
    play(match, "AR,JR,2R,9C,3C")
    assert choice_in(match, level) == the_play(2, expected)


def test_hard_shoots_the_moon_with_a_hand_that_cannot_lose():
    match = holding("AC KC AR 2F / 2C 3C JR 3F / 4C 5C 2R 4F", rounds=1, shoot_the_moon=True)
    while not match.state.over:
        match.apply(choice_in(match, "hard" if match.state.turn == 0 else "medium"))
    assert match.state.view(None).moon == 0


@pytest.mark.parametrize("seats", [3, 4])
def test_every_level_plays_a_match_under_all_house_rules(seats, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 64)
    options = {"hand_size": 5, "play_to": 45, "rotating_pass": True, "shoot_the_moon": True}
    bots = [make_bot(LEVELS[seat % 3], seat, Random(seat)) for seat in range(seats)]
    totals, _moves = play_out(GAME.start(seats, options), bots, Random(1))
    assert max(totals) >= 45
