"""The window's size, suspends and the screen saver."""

from random import Random

import pygame
import pytest

from game.desktop.app import DESERTED_AFTER_MS
from game.desktop.clock import STALL, SUSPEND, AppClock
from game.desktop.placement import SETTLED_MS, Placement, smallest
from game.storage.document import Document
from game.storage.settings import FULL_SCREEN
from rules import new_match
from tools.screens.snap import arranged, play_on

GAMES = ("super-snap", "cabbages", "koffer-packen")


def play(driver, game):
    driver.open(new_match(game, ["Ann", "Bo", "Cy"], seed=1).record)
    driver.key("return")
    driver.wait(4000)
    assert driver.scene.is_table
    return driver.scene


@pytest.mark.parametrize(
    ("last", "room", "opens"),
    [
        (Placement(), (1920, 1080), Placement((1280, 720))),
        (Placement((1600, 900)), (1920, 1080), Placement((1600, 900))),
        (Placement((1600, 900), True), (1920, 1080), Placement((1600, 900), True)),
        (Placement((1600, 600)), (1366, 768), Placement((1366, 600))),
        (Placement((700, 400)), (1920, 1080), Placement((960, 540))),
        (Placement((1600, 900)), (800, 480), Placement((800, 480), True)),
        (Placement(), (640, 360), Placement((640, 360), True)),
    ],
)
def test_the_last_size_is_fitted_to_the_screen(last, room, opens):
    assert last.within(room) == opens


def test_any_size_fits_any_screen():
    rng = Random(1)
    for _ in range(500):
        room = rng.randrange(600, 4000), rng.randrange(320, 2200)
        size = Placement((rng.randrange(5000), rng.randrange(3000))).within(room).size
        assert all(smallest(room)[side] <= size[side] <= room[side] for side in (0, 1))


def test_a_drag_is_stored_once_it_has_ended(driver, monkeypatch):
    stored, store = [], Document.set
    monkeypatch.setattr(Document, "set", lambda *it: (stored.append(it[1]), store(*it)))
    for width in range(1000, 1050):
        driver.resize((width, 600))
    assert stored == []
    driver.wait(5 * SETTLED_MS)
    assert len(stored) == len(set(stored))
    assert Placement.stored(driver.context.settings) == Placement((1049, 600))


@pytest.mark.parametrize(
    ("stored", "named"),
    [('"window_width": "wide"', True), ('"window_maximised": true', False)],
)
def test_only_a_doubtful_size_is_named(start_app, tmp_path, stored, named):
    (tmp_path / "settings.json").write_text(f'{{"format": 1, {stored}}}')
    assert ("window_width" in (start_app(tmp_path).context.toast.text or "")) == named


def test_the_size_of_the_full_screen_is_not_stored(driver):
    driver.context.settings[FULL_SCREEN] = True
    driver.wait(2 * SETTLED_MS)
    assert driver.window.surface.size != (960, 540)
    assert Placement.stored(driver.context.settings) == Placement()


@pytest.mark.parametrize(
    ("steady", "calendar", "woken"),
    [
        (30_000, 30_000, True),
        (16, 3_600_000, True),
        (2000, 2000, False),
        (16, -3_600_000, False),
    ],
)
def test_a_sleep_is_noticed_even_if_the_steady_clock_stood_still(steady, calendar, woken):
    times = [0, 0]
    clock = AppClock(lambda: times[0], lambda: times[1])
    times[:] = steady, calendar
    assert clock.now() == (0 if steady > STALL else steady)
    assert [clock.has_woken(), clock.has_woken()] == [woken, False]


@pytest.mark.parametrize("game", GAMES)
def test_a_suspend_pauses_the_match_and_a_stall_does_not(driver, game):
    table = play(driver, game)
    before = table.director.clock.now(), table.director.record
    driver.step(SUSPEND)
    assert driver.scene is table
    driver.step(30_000)
    assert "play-on" in driver.controls
    driver.step(30_000)
    assert driver.context.scenes.all[-2] is table
    assert (table.director.clock.now(), table.director.record) == before


def test_a_suspend_leaves_the_menu_alone(driver):
    driver.step(30_000)
    assert len(driver.context.scenes.all) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_saver_is_held_off_only_in_play(driver, game):
    allowed = pygame.display.get_allow_screensaver
    assert allowed()
    play(driver, game)
    assert not allowed()
    driver.key("escape")
    assert allowed()
    driver.click("settings")
    assert allowed()


def test_a_gamepad_holds_off_the_screen_saver_and_a_deserted_table_does_not(driver):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    play(driver, "koffer-packen")
    driver.wait(DESERTED_AFTER_MS, STALL)
    assert pygame.display.get_allow_screensaver()
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert not pygame.display.get_allow_screensaver()


def test_a_look_at_the_list_is_play_and_the_results_are_not(driver):
    play_on(driver, arranged(2, "9M", {"time_limit": 9}))
    driver.click("combinations")
    assert not pygame.display.get_allow_screensaver()
    driver.key("escape")
    driver.wait_until(lambda: not driver.scene.is_table)
    assert pygame.display.get_allow_screensaver()
