"""Everything at the table answers a tap, and none of it moves."""

import pygame
import pytest

from game.desktop.audio import caption
from game.storage.settings import REDUCED_MOTION
from rules.record import Record
from tools.screens.koffer import SMALL, TWO, arranged


def sit_down(driver, record, reduced=False):
    driver.context.settings[REDUCED_MOTION] = reduced
    driver.open(record)
    driver.click("play-on")
    driver.settle()
    driver.wait(9000, 390)
    return driver.scene


def pixels(driver):
    return pygame.image.tobytes(driver.picture(), "RGB")


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("toy", ["tickle", "tickle-1", "rattle", "knock"])
def test_a_toy_answers_makes_no_move_and_comes_to_rest(driver, toy, reduced):
    table = sit_down(driver, arranged(TWO, SMALL, f"0 pack {SMALL[0]} 0"), reduced)
    before, revision = pixels(driver), table.director.revision
    driver.click(f"toy-{toy}")
    driver.wait(700)
    assert pixels(driver) != before
    driver.wait(1200)
    assert (pixels(driver) == before, table.director.revision) == (True, revision)


def test_during_the_look_a_card_grows_and_says_its_name(driver):
    table = sit_down(driver, arranged(TWO, SMALL))
    driver.click("first-0")
    driver.settle()
    revision = table.director.revision
    driver.choose("toy-peer-3")
    driver.wait(700)
    assert caption(f"card-{SMALL[3]}") in driver.texts
    assert table.director.revision == revision
    driver.click("all-ready")
    driver.settle()
    assert not [name for name in driver.controls if name.startswith("toy-peer-")]


def test_the_box_is_no_toy_while_the_game_asks_for_it(driver):
    table = sit_down(driver, Record("koffer-packen", TWO, {"cards": SMALL, "unpack": True}))
    driver.click("first-0")
    driver.settle()
    driver.click(table.layout.full_box.centre)
    assert table.onlooker.view.drawn
