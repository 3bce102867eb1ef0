import subprocess
import sys

import pygame
import pytest

from game.desktop.navigator import screens_of
from game.desktop.scenes.book.viewer import BookScene
from game.desktop.scenes.match.pause import PauseScene
from game.games.catalog import GAMES
from game.storage.settings import READ_ALOUD, REDUCED_MOTION
from rules.record import Player, Record


def place(driver):
    assert isinstance(driver.scene, BookScene)
    return driver.scene.place.entry.name, driver.scene.place.number


@pytest.mark.parametrize("game", GAMES)
def test_set_up_opens_its_own_games_pages(driver, game):
    driver.click(game)
    setup = driver.scene
    driver.choose("book")
    assert place(driver) == (game, 1)
    driver.click("back")
    assert driver.scene is setup


@pytest.mark.parametrize("game", GAMES)
def test_pause_opens_its_own_games_pages_and_the_match_waits(driver, game):
    driver.open(Record(game, (Player("Ann"), Player("Bo", "easy"), Player("Cy", "easy"))))
    table = driver.context.scenes.all[-2]
    driver.click("book")
    assert place(driver) == (game, 1)
    driver.wait(5000, frame=1000)
    driver.key("escape")
    assert isinstance(driver.scene, PauseScene)
    assert table.director.record.moves == ()


def test_pages_turn_by_mouse_keys_and_pad_even_in_mid_turn(driver):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    driver.click("book", "page-next", "page-next", "page-back")
    assert place(driver) == ("super-snap", 2)
    driver.key("right", "right", "left")
    assert place(driver) == ("super-snap", 3)
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert place(driver) == ("super-snap", 4)
    assert driver.scene.motion.busy


def test_arrows_reach_the_tabs_and_then_turn_pages_again(driver):
    driver.click("book")
    driver.key("up", "left", "left")
    assert driver.scene.cursor.focus == "tab-cabbages"
    assert place(driver) == ("super-snap", 1)
    driver.key("return", "right")
    assert place(driver) == ("cabbages", 2)
    driver.key("left", "left")
    assert place(driver) == ("super-snap", len(screens_of("super-snap").book()))


def test_the_book_says_where_it_ends(driver):
    driver.click("book")
    driver.key("left")
    assert driver.context.narrator.said[-1] == "This is the first page."
    last = len(screens_of("koffer-packen").book())
    driver.click("tab-koffer-packen", "contents", f"page-{last}")
    driver.key("right")
    assert place(driver) == ("koffer-packen", last)
    assert driver.context.narrator.said[-1] == "This is the last page."


def test_each_spread_is_read_aloud_once_heading_first(driver):
    driver.context.settings[READ_ALOUD] = True
    driver.click("book")
    for turn in (["page-next"], ["contents", "page-4"]):
        driver.wait(1000)
        driver.click(*turn[:-1])
        driver.look()
        driver.speech.heard.clear()
        driver.click(turn[-1])
        driver.wait(1000)
        spread = driver.scene.place.spread
        heading, words, _focus = (words.text for words in driver.speech.heard)
        assert heading == f"{spread.heading}."
        assert all(part in words for part in [*spread.words, *spread.rulings])
        assert spread.figures[-1].caption in words


def test_reduced_motion_shows_the_next_spread_at_once(driver):
    driver.context.settings[REDUCED_MOTION] = True
    driver.click("book", "page-next")
    first, second = screens_of("super-snap").book()[:2]
    assert second.heading in driver.texts
    assert first.heading not in driver.texts


def test_the_menu_starts_without_the_book():
    script = "import sys, game.desktop.app; print([m for m in sys.modules if '.book' in m])"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-1] == "[]"
