"""A Super-snap match from its start, through pauses, to the results."""

import pygame
import pytest

from game.desktop.scenes.match.pause import PauseScene
from game.games.snap.desktop.table import Table
from rules.record import Player, Record
from rules.snap import Snapped
from tests.window.snap.playing import (
    PAIR,
    at_table,
    last_time,
    new_moves,
    play_to_the_results,
    saved_match,
)
from tools.race_start import start_race
from tools.screens.snap import arranged, play_on


def finishes(driver, slap, turn):
    table = play_to_the_results(driver, slap, turn)
    match = saved_match(driver)
    assert match.state.over
    assert match.state.scores == table.onlooker.snapshot().scores
    assert table.onlooker.snapshot().winners == (0,)
    assert any(isinstance(it, Snapped) and it.seat == 0 for it in table.onlooker.past_events())


def test_a_whole_match_by_keyboard_alone(driver):
    driver.choose("super-snap", "more", "time-limit-more", "start")
    finishes(driver, lambda: driver.key("q"), lambda _seat: driver.key("space"))
    driver.settle()
    driver.key("return")
    assert isinstance(driver.scene, Table)
    assert driver.scene.director.record.options == {"time_limit": 60}


def test_a_whole_match_by_mouse_alone(driver):
    driver.click("super-snap", "more", "time-limit-more", "start")
    finishes(driver, lambda: driver.click("slap-0"), lambda seat: driver.click(f"stack-{seat}"))


def test_the_default_is_the_printed_game_and_only_self_turns_happen(driver):
    driver.click("super-snap", "start")
    table = driver.scene
    start_race(driver)
    driver.wait(7000, 20)
    assert table.director.record.options == {}
    assert new_moves(table, "") == ["0 turn", "1 turn"]
    assert last_time(table) == pytest.approx(6000, abs=80)


def test_losing_focus_covers_the_pile_and_stops_the_clock_until_after_a_countdown(driver):
    table = at_table(driver)
    in_window = (stamp for stamp in driver.app.screen.canvas.stamps if stamp.x < 960)
    faces = {stamp for stamp in in_window if stamp.source.height > 200}
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.step()
    stopped = table.director.clock.now()
    assert isinstance(driver.scene, PauseScene)
    backdrop = {driver.app.screen.canvas.stamps[0]}
    assert faces & set(driver.app.screen.canvas.stamps) == backdrop != faces
    driver.wait(9000)
    driver.key("return")
    driver.wait(700)
    driver.key("q")
    driver.wait(700)
    assert faces & set(driver.app.screen.canvas.stamps) == backdrop
    assert (table.director.clock.now(), new_moves(table)) == (stopped, [])
    driver.wait(200)
    driver.key("q")
    assert new_moves(table) == ["0 slap"]


@pytest.mark.parametrize(
    "record",
    [
        Record("super-snap", (Player("Ann"), Player("Bo"))),
        arranged(2),
        arranged(7, PAIR, spare=0),
        arranged(3, PAIR, then=["1 slap @3400"]),
        arranged(3, "9M 2B", then=["1 slap @3400"]),
        arranged(2, PAIR, bots={0: "hard", 1: "easy"}),
        arranged(2, "JOKER 5C JOKER JOKER 5R", {"time_limit": 1_000_000}),
    ],
    ids=["undealt", "dealt", "no-hands", "snapped", "wrong", "bots", "long"],
)
def test_a_match_opens_paused_at_any_point_and_plays_on(driver, record):
    driver.open(record)
    table = driver.context.scenes.all[-2]
    driver.wait(4000, 400)
    assert table.in_step()
    assert table.director.record.moves == record.moves
    driver.key("return")
    driver.wait(6000, 250)
    assert len(saved_match(driver).record.moves) > len(record.moves)


def test_the_results_give_each_players_figures(driver):
    moves = ["1 slap @3420", "0 slap @3477", "1 turn @5000", "0 turn @6000", "time-up @9000"]
    play_on(driver, arranged(2, PAIR, {"time_limit": 9}, moves))
    driver.click("more")
    texts = driver.texts
    row = texts.index("Wrong slaps") + 1
    assert texts[row : row + 5] == ["Ann", "0", "0", "1", "0"]
    assert texts[row + 6 : row + 10] == ["1", "3", "0", "0"]
    assert "Quickest slap: Grandma Wilhelmina-Rose, 0.42 s" in texts
    assert not any("0.48" in text for text in texts)
