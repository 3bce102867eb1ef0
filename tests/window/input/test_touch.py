"""A family with a touch screen and nothing else. test_screens.py takes every tour by finger too."""

import pygame
import pytest

from game.desktop.scenes.letter_board import ALPHABETS
from game.desktop.scenes.menu import MenuScene
from rules import new_match
from tests.window.touching import by_finger, way_back
from tools.screens.front import open_line_up


@pytest.fixture
def finger(driver):
    return by_finger(driver)


def post(driver, kind, target):
    driver.post(kind, button=1, pos=driver.pixel(target), touch=True)
    driver.step()


def test_a_name_and_an_age_are_tapped_in(finger):
    open_line_up(finger)
    finger.click("who", "edit-fox", "name")
    finger.click(*(f"letter-{ALPHABETS['latin'][2].index(letter)}" for letter in "oma"), "done")
    finger.click("age", "letter-6", "letter-3", "done")
    profile = finger.context.profiles.of("fox")
    assert (profile.name, profile.age) == ("Oma", 74)


def test_a_mouse_in_a_field_opens_no_board(driver):
    open_line_up(driver)
    driver.click("who", "edit-fox", "name", "age")
    assert "letter-0" not in driver.controls


def test_a_resting_finger_reads_a_tip_and_may_slide_away(finger):
    finger.click("settings")
    page = finger.scene
    post(finger, pygame.MOUSEBUTTONDOWN, "back")
    assert "Back" in finger.texts
    post(finger, pygame.MOUSEBUTTONUP, (480, 20))
    assert finger.scene is page
    post(finger, pygame.MOUSEBUTTONDOWN, "back")
    box = finger.controls["back"].box
    post(finger, pygame.MOUSEBUTTONUP, (box.right + 8, box.bottom))
    assert isinstance(finger.scene, MenuScene)


def test_nothing_hovers_once_the_finger_has_gone(finger):
    finger.click("settings", "high_contrast")
    assert finger.scene.cursor.hover is None


@pytest.mark.parametrize("game", ["super-snap", "cabbages", "koffer-packen"])
def test_a_finger_pauses_a_match_and_plays_on(finger, game):
    finger.open(new_match(game, ["Ann", "Bo", "Cy"], seed=1).record)
    finger.click("play-on")
    finger.wait(4000)
    table = finger.scene
    finger.click(way_back(finger))
    assert finger.scene.is_pause
    finger.click("play-on")
    assert finger.scene is table
