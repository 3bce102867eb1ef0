"""Who sets the pace of a race, how it ends, and what may be changed in its course."""

from itertools import pairwise
from random import Random

import pytest

from rules.match import Match
from rules.snap import GAME, PICTURE_SNAP, MatchEnded
from tests.host.test_race import PAIR, Seated, since, turn_times
from tools.measure_snap import FIVE, family_match, new_race

NO_SNAPS = ("deal 2C 7F QM 3B 8R / 9R KM 4B 10C AF / 5M JB 6C 3R 9F",)
JACK = {"name": "Any Jack", "cards": 1, "conditions": [{"ask": "rank", "cards": [1], "value": "J"}]}


def showings(race):
    return {later - earlier for earlier, later in pairwise(turn_times(race))}


def quiet(*levels, **options):
    return Seated(NO_SNAPS, levels, watched=False, combinations=["one-eyed"], **options)


def test_a_slow_bot_holds_up_nobodys_card():
    race = quiet(None, None, "easy")
    for at in range(0, 6000, 50):
        race.wall = at
        race.hurry() if race.seen.turn == 2 else race.turn(at)
        race.advance(at)
    assert (showings(race), race.seen.slowed) == ({700}, False)


def test_a_slow_bot_misses_the_snap_and_is_not_punished():
    race = Seated(PAIR, (None, "easy", None), watched=False)
    race.turn(2001)
    race.advance(5500)
    assert since(race) == ["2 turn @2700"]


@pytest.mark.parametrize(("third", "showing"), [(None, 1000), ("easy", 2867)])
def test_bots_wait_for_each_other_only_when_no_person_races(third, showing):
    race = quiet("easy", "easy", third, turning="automatic")
    race.advance(9000)
    assert max(showings(race)) == showing


@pytest.mark.parametrize(("usual", "showing"), [(1500, 2400), (500, 1000)])
def test_the_sign_is_up_just_when_somebody_slows_the_cards(usual, showing):
    race = quiet(None, None, None, turning="automatic", even_us_out=True)
    race.handicapper.known = {0: 400, 1: usual, 2: 400}
    race.advance(9000)
    assert (max(showings(race)), race.seen.slowed) == (showing, showing > 1000)


def test_a_lone_card_that_may_be_a_snap_shows_as_long_as_any():
    race = quiet(None, None, None, turning="automatic", even_us_out=True, own_combinations=[JACK])
    race.advance(9000)
    assert showings(race) == {2000}


def test_a_card_can_wait_for_its_player():
    race = quiet(None, "hard", None, wait_for_turn=True)
    race.advance(60_000)
    assert (turn_times(race), race.seen.self_turn, race.next_wake()) == ([], None, None)
    race.turn(60_000)
    race.advance(99_000)
    assert turn_times(race) == [60_120, 61_120]


def test_cards_are_turned_in_overtime_until_it_runs_out():
    race = quiet(None, None, None, time_limit=2, overtime=True)
    race.advance(60_000)
    assert (turn_times(race)[-1] > 29_000, race.record.moves[-1]) == (True, "time-up @32000")


def test_bots_end_a_match_on_a_snap_in_overtime():
    race = new_race(
        ("hard",) * 3, {"picture_cards": True, "time_limit": 9, "overtime": True}, Random(1)
    )
    race.run_until_needed()
    *_, ending = race.seating.onlooker.past_events()
    assert isinstance(ending, MatchEnded)
    assert (ending.last_snap, sum(ending.held), ending.at >= 9000) == (True, 72, True)


def test_changes_in_mid_match_take_effect_and_are_recorded():
    race = quiet(None, None, None, turning="automatic")
    race.handicapper.known = {0: 400, 1: 900, 2: 900}
    race.advance(1000)
    race.set_even_us_out(True)
    assert race.seen.handicaps == (470, 0, 0)
    race.set_even_us_out(False)
    race.set_handicap(0, 100)
    race.set_pace(200)
    race.advance(7000)
    assert (showings(race), race.handicap(0)) == ({2000}, 100)
    replayed = Match(GAME, race.record).state
    assert (replayed.options, replayed.handicaps) == (race.seen.options, (100, 0, 0))


def test_the_childrens_game_is_lively_for_the_slowest_of_five():
    played = [family_match(PICTURE_SNAP, FIVE, seed) for seed in range(20)]
    assert min(sum(it.piles) for it in played) >= 10
    assert sum(it.piles[-1] > 0 for it in played) >= 18


def test_hammering_holds_up_no_lone_card_that_might_be_a_snap():
    race = quiet(None, None, None, turning="automatic", own_combinations=[JACK])
    race.set_handicap(0, 500)
    for at in range(0, 2600, 50):
        race.slap(0, at)
    assert len(turn_times(race)) == 2


@pytest.mark.parametrize(("presses", "won"), [((1400,), True), ((1050, 1400), False)])
def test_a_press_that_is_too_soon_uses_up_the_one_try_at_a_lone_card(presses, won):
    race = Seated(("deal JC 7F / 9R KM / 5M 3B", "0 turn @1000"), own_combinations=[JACK])
    for at in presses:
        race.slap(1, at)
    assert (race.seen.pile == ()) == won
