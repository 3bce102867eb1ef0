"""What the games remembered of a player in an earlier release still takes effect."""

import shutil

import pygame
import pytest

from game.desktop.input.events import Button
from game.games.snap.desktop import habits
from game.games.snap.desktop.keys import SLAP, TURN, Keys
from rules.record import Player
from tests.storage.samples import FIXTURES

FOX = Player("Jörg", animal="fox", profile="5f1c0a9e3b7d2468")


@pytest.fixture
def driver(start_app, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(FIXTURES / "habits-format-1.json", tmp_path / "home" / "profiles.json")
    return start_app()


def test_super_snap_habits_of_format_1_take_effect(driver):
    context, players = driver.context, [FOX, Player("Owl", "easy")]
    keys = Keys(context, players, True)
    assert keys.of(0, SLAP) == Button("key", pygame.KSCAN_G)
    assert keys.of(0, TURN) == Button("key", pygame.KSCAN_H)
    assert habits.handicap(context, FOX) == 250
    assert habits.known_reactions(context, players) == {0: 640}


def test_koffer_packen_helps_of_format_1_take_effect(driver):
    driver.click("koffer-packen")
    driver.scene.start()
    view = driver.scene.onlooker.view
    assert (driver.scene.seats[0].name, view.hints, view.second_try) == ("Jörg", (0,), (0,))


def test_a_step_of_koffer_packens_ladder_of_format_1_takes_effect(start_app, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(FIXTURES / "ladder-format-1.json", tmp_path / "home" / "profiles.json")
    driver = start_app()
    driver.click("koffer-packen", "preset-together", "start")
    assert len(driver.scene.onlooker.view.things) == 16
