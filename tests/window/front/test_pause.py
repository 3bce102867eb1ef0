"""Life interrupts: finishing, starting again, stand-ins, and pace and help in mid-match."""

import pygame
import pytest

from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.play import PlayScene
from game.games.catalog import GAMES
from game.host.seating import stand_in_level
from game.storage.loading import load_match
from game.storage.settings import PACE, REDUCED_MOTION
from tools.screens.pause import paused, reach_results

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def _fewer_frames(driver):
    driver.context.settings[REDUCED_MOTION] = True


def saved(driver):
    driver.context.disk.flush()
    return [load_match(path) for path in driver.context.disk.home.glob("matches/*.json")]


def bots(table):
    return [player.bot for player in table.seating.players]


@every_game
@pytest.mark.parametrize("moves", [0, 12])
def test_finishing_crowns_those_whom_the_question_named(driver, game, moves):
    paused(driver, game, 3, moves)
    table = driver.scene.table
    leaders = table.director.leaders
    driver.choose("finish")
    asked = " ".join(driver.texts)
    assert len(leaders) == 3 or all(table.seats[seat].name in asked for seat in leaders)
    driver.choose("yes")
    reach_results(driver)
    [match] = saved(driver)
    assert (match.record.finished_early, match.state.winners) == (True, leaders)
    driver.open(match.record)
    assert "finish" not in driver.controls
    driver.key("return")
    reach_results(driver)


@pytest.mark.parametrize("tile", ["finish", "restart", "seats", "adjust"])
@pytest.mark.parametrize("key", ["return", "space", "escape"])
def test_no_slip_and_a_further_press_change_the_match(driver, tile, key):
    paused(driver, "super-snap", 3)
    table, [before] = driver.scene.table, saved(driver)
    driver.click(tile)
    driver.key(key)
    assert isinstance(driver.scene, PauseScene)
    assert [match.record for match in saved(driver)] == [before.record] == [table.director.record]


@every_game
def test_starting_again_leaves_only_the_new_match(driver, game):
    paused(driver, game, 3)
    old = driver.scene.table.director.record
    driver.click("seats", "seat-1", "done", "restart", "yes")
    driver.step()
    [match] = saved(driver)
    assert isinstance(driver.scene, PlayScene)
    assert match.record.id == driver.scene.director.record.id != old.id
    assert bots(driver.scene) == [None, "medium", None]


@every_game
def test_bots_play_on_for_those_who_leave_and_give_the_seats_back(driver, game):
    paused(driver, game, 3)
    table = driver.scene.table
    began, made = table.seating.players, len(table.director.record.moves)
    driver.choose("seats", "seat-0", "seat-1", "seat-2", "level-2", "done", "play-on")
    assert bots(table) == ["medium", "medium", "hard"]
    driver.wait_until(lambda: len(table.director.record.moves) > made + 2, frame=400)
    driver.key("escape")
    driver.click("seats", "seat-0", "seat-1", "seat-2", "done", "play-on")
    [match] = saved(driver)
    assert match.players == began
    assert [change.move == made for change in match.record.seat_changes] == [True] * 3 + [False] * 3


def test_a_child_gets_an_easy_stand_in():
    assert list(map(stand_in_level, (4, 9, 10, None))) == ["easy", "easy", "medium", "medium"]


@pytest.mark.parametrize(("presses", "bot"), [((), "medium"), (("seat-1",), None)])
def test_play_again_offers_the_seat_back(driver, presses, bot):
    paused(driver, "cabbages", 3)
    driver.click("seats", "seat-1", "done", "finish", "yes")
    reach_results(driver)
    driver.settle()
    driver.click("again")
    assert "Is Opa Wilhelm back?" in driver.texts
    driver.choose(*presses, "start")
    assert bots(driver.scene) == [None, bot, None]


def test_a_gamepad_alone_finishes_a_match(driver):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    paused(driver, "cabbages", 3)
    for wanted in ("finish", "yes"):
        while driver.scene.cursor.focus != wanted:
            driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert saved(driver)[0].state.over


@pytest.mark.parametrize("game", ["cabbages", "koffer-packen"])
def test_the_pace_of_a_game_of_turns_is_a_setting(driver, game):
    paused(driver, game, 3)
    table = driver.scene.table
    driver.click("adjust", "pace-less", "done", "play-on")
    driver.step()
    assert (driver.context.settings[PACE], table.director.audience.pace) == ("slow", 1.6)


def test_a_handicap_goes_into_the_record(driver):
    paused(driver, "super-snap", 3)
    driver.click("adjust", "handicap-2-more", "handicap-2-more")
    assert saved(driver)[0].state.view(None).handicaps == (0, 0, 100)


def test_a_races_pace_and_evening_out_go_into_the_record_and_the_next_match(driver):
    paused(driver, "super-snap", 3, pace=120)
    driver.click("adjust", "pace-less", "even-us-out")
    agreed = saved(driver)[0].state.view(None).options
    assert (agreed.pace, agreed.even_us_out) == (150, True)
    driver.click("done", "restart", "yes")
    assert driver.scene.director.record.options == {"pace": 150, "even_us_out": True}


def test_handicaps_are_hidden_while_they_are_evened_out(driver):
    paused(driver, "super-snap", 3, even_us_out=True)
    driver.click("adjust")
    assert ("handicap-1-more" in driver.controls, driver.texts.count("Automatic")) == (False, 3)
    driver.click("even-us-out", "handicap-1-more")
    view = saved(driver)[0].state.view(None)
    assert (view.options.even_us_out, view.handicaps[1] > 0) == (False, True)


@pytest.mark.parametrize(
    ("game", "has_pace", "has_voice"),
    [("super-snap", False, True), ("cabbages", True, False), ("koffer-packen", True, True)],
)
def test_a_setting_that_does_nothing_in_this_game_says_so(driver, game, has_pace, has_voice):
    driver.click("settings")
    assert "Pace (not in Super-snap)" in driver.texts
    paused(driver, game, 3)
    driver.click("settings")
    assert ("pace-more" in driver.controls) == has_pace
    assert any("a pace of its own" in text for text in driver.texts) != has_pace
    assert ("Voice (reading aloud only)" in driver.texts) != has_voice
