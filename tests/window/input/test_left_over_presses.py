"""What was begun before a screen could be seen does nothing on it."""

import pygame
import pytest

from game.desktop import crash
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.menu import MenuScene
from game.desktop.scenes.settings.page import SettingsScene
from game.storage.settings import MUTED
from tests.window.cabbages.playing import small
from tests.window.snap.playing import PAIR, at_table, last_time, new_moves, plug
from tools.screens.front import open_line_up
from tools.screens.snap import arranged

A = pygame.CONTROLLER_BUTTON_A
HANDS = {
    "Space": lambda driver: driver.key("space"),
    "Enter": lambda driver: driver.key("return"),
    "gamepad": lambda driver: driver.pad(A),
    "mouse": lambda driver: driver.click((800, 500)),
}


def hammer(driver, press, beat, milliseconds):
    with driver.too_early():
        for _ in range(milliseconds // beat):
            press(driver)
            driver.wait(beat - 20, 390)


def state(driver):
    return driver.scene, driver.scene.cursor.focus, driver.texts


def in_pause(driver):
    driver.open(small(1))
    return "seats"


def in_snaps_pause(driver):
    driver.open(arranged(2, PAIR))
    return "settings"


def in_set_up(driver):
    driver.click("super-snap")
    return "who"


@pytest.mark.parametrize("gap", [0, 130, 350])
@pytest.mark.parametrize("reach", [in_pause, in_snaps_pause, in_set_up, lambda driver: "settings"])
def test_a_double_click_is_one_click(driver, reach, gap):
    target = reach(driver)
    driver.settle()
    spot = driver.controls[target].box.centre
    driver.click(spot)
    before = state(driver)
    driver.wait(gap)
    with driver.too_early():
        driver.click(spot)
    driver.settle()
    assert state(driver) == before
    assert not driver.context.settings[MUTED]


def test_presses_that_queued_up_behind_a_change_of_screen_do_nothing(driver):
    driver.look()
    driver.scene.cursor.focus = "settings"
    for key in ("return", "down", "escape"):
        driver.post_key(key)
    driver.step()
    assert isinstance(driver.scene, SettingsScene)


@pytest.mark.parametrize("beat", [100, 300, 900])
@pytest.mark.parametrize("hand", HANDS)
def test_hammering_never_leaves_the_results(driver, hand, beat):
    plug(driver)
    at_table(driver, 2, PAIR, {"time_limit": 7})
    hammer(driver, HANDS[hand], beat, 25_000)
    assert isinstance(driver.scene, ResultsScene)
    assert driver.context.toast.text in (None, "Stop pressing for a moment, then choose.")
    driver.wait(1400)
    with driver.too_early():
        HANDS[hand](driver)
    assert not isinstance(driver.scene, ResultsScene)


def test_whoever_hammers_is_told_why_and_shuts_nobody_else_out(driver):
    at_table(driver, 2, PAIR, {"time_limit": 5})
    said = set()
    hammer(driver, lambda it: (it.key("space"), said.update(it.texts)), 200, 9000)
    assert "Stop pressing for a moment, then choose." in said
    with driver.too_early():
        driver.click("menu")
    assert isinstance(driver.scene, MenuScene)


def test_a_practised_hand_is_heard(driver):
    driver.look()
    with driver.too_early():
        for control in ("settings", "keys", "key-up", "cancel"):
            driver.click(control)
            driver.wait(220)
        driver.key("escape")
        driver.wait(400)
        driver.key("escape")
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.parametrize("pressed_after", [False, True])
def test_a_held_arrow_does_not_repeat_on_the_next_screen(driver, pressed_after):
    if not pressed_after:
        driver.post_key("down")
    driver.click("settings")
    focus = driver.scene.cursor.focus
    with driver.too_early():
        driver.post_key("down")
    driver.wait(700)
    assert driver.scene.cursor.focus == focus


def test_a_held_space_types_nothing_on_the_screen_that_it_opened(driver):
    open_line_up(driver)
    driver.click("who")
    driver.scene.cursor.focus = "edit-fox"
    driver.post_key("space")
    driver.wait(600)
    driver.post(pygame.TEXTINPUT, text=" ")
    driver.post_key("j")
    driver.post(pygame.TEXTINPUT, text="J")
    driver.step()
    assert "J" in driver.texts


def test_a_drag_does_not_outlast_a_pause(driver):
    driver.open(small(1))
    driver.key("return")
    table = driver.scene
    driver.settle()
    moves = table.director.record.moves
    driver.post(pygame.MOUSEBUTTONDOWN, button=1, pos=driver.pixel("card-3C"))
    driver.post(pygame.MOUSEMOTION, pos=(480, 200))
    driver.key("escape", "return")
    driver.wait(600)
    driver.post(pygame.MOUSEBUTTONUP, button=1, pos=(480, 200))
    driver.step()
    assert (driver.scene, table.director.record.moves) == (table, moves)


def test_mute_works_at_once_on_a_new_screen(driver):
    driver.click("settings")
    with driver.too_early():
        driver.key("f9")
    assert driver.context.settings[MUTED]


def test_a_key_that_was_hammered_through_the_countdown_slaps_at_its_stamp(driver):
    driver.open(arranged(2, PAIR))
    driver.key("return")
    table = driver.scene
    with driver.too_early():
        while table.countdown:
            driver.key("q")
        driver.wait(130)
        driver.post_key("q")
        driver.step(7)
    assert new_moves(table) == ["0 slap"]
    assert last_time(table) == 3137


def test_hammering_from_before_a_match_costs_no_card(driver):
    driver.click("super-snap")
    driver.key("q")
    driver.click("start")
    moves = driver.scene.director.record.moves
    hammer(driver, lambda it: it.key("q"), 100, 1500)
    assert driver.scene.director.record.moves == moves


def test_a_double_escape_leaves_the_match_paused(driver):
    at_table(driver)
    hammer(driver, lambda it: it.key("escape"), 150, 300)
    assert isinstance(driver.scene, PauseScene)


def test_hammering_does_not_dismiss_an_error_but_a_deliberate_press_does(driver, monkeypatch):
    monkeypatch.setattr(crash, "sleep", lambda _seconds: None)
    monkeypatch.setattr(driver.context.devices.pads, "start", lambda: None)
    frames = []

    def frame():
        frames.append(driver.time)
        with driver.too_early():
            driver.key("return")
        driver.wait(300 if len(frames) < 20 else 1200)

    crash.show("Sorry.", driver.context, frame)
    assert len(frames) == 21
