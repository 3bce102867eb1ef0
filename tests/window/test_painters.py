"""Other threads paint and other screens are got ready, and nothing looks different for it."""

import subprocess
import sys

import pygame
import pytest

from game.desktop.graphics.renditions import Backdrop
from game.desktop.ui import painters
from rules.record import Player


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


def afresh(driver):
    driver.app.screen.cache.surfaces.clear()
    driver.app.screen.damage()
    return pixels(driver)


@pytest.mark.parametrize("game", ["super-snap", "cabbages", "koffer-packen"])
def test_a_table_that_threads_have_painted_is_the_same_table(driver, monkeypatch, game):
    monkeypatch.setattr(painters, "ALONE_SECONDS", 0)
    screen = driver.app.screen
    with screen.with_painters():
        driver.context.go.start(game, [Player(name) for name in "ABC"], {})
        driver.step()
        driver.paint_ahead()
        driver.wait(1500)
        shared_out = pixels(driver)
    assert shared_out == afresh(driver)


@pytest.mark.parametrize("game", ["super-snap", "cabbages", "koffer-packen"])
def test_set_up_and_then_the_tables_scenery_are_painted_before_their_click(driver, game):
    screen = driver.app.screen
    driver.resize((1280, 720))
    with screen.with_painters():
        driver.hover(game)
        driver.paint_ahead()
        ready = set(screen.cache.surfaces)
        driver.click(game)
        assert len(set(screen.cache.surfaces) - ready) < len(screen.cache.surfaces) / 5
        driver.paint_ahead()
        ready = set(screen.cache.surfaces.values())
        driver.context.go.start(game, driver.scene.players, {})
        driver.step()
    [scenery] = [it for key, it in screen.cache.surfaces.items() if isinstance(key, Backdrop)]
    assert scenery in ready


def test_preloading_loads_the_screens_and_leaves_the_phones_alone():
    program = (
        "import sys, game.desktop.preloading as it; list(it.preloading());"
        "print('game.games.koffer.desktop.table' in sys.modules, 'aiohttp' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split()[-2:] == ["True", "False"]
