"""What the Super-snap table shows."""

from random import Random

import pygame
import pytest

from game.desktop.ui.people import hue_of
from game.storage.settings import REDUCED_MOTION
from tests.window.snap.playing import (
    KEYS,
    PAIR,
    at_table,
    new_moves,
    paws,
    view,
)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_paw_is_in_the_next_frame_and_then_goes(driver, reduced):
    driver.context.settings[REDUCED_MOTION] = reduced
    table = at_table(driver)
    driver.key("p")
    pose = paws(driver)[1]
    seen = driver.picture().get_at((round(pose.x), round(pose.y)))
    assert seen == pygame.Color(hue_of(table.seats[1].animal).base)
    assert pose.x > table.anchors["pile"].centre[0]
    driver.wait(800)
    assert paws(driver) == {}


def test_a_wrong_slap_says_why(driver):
    at_table(driver, 3, "3C 5R 4F")
    driver.key("q")
    driver.wait(300)
    assert "Nearly “Run”, but the cards are out of order." in driver.texts


def test_going_out_and_coming_back_show_at_the_seat(driver):
    table = at_table(driver, 3, "9M 2B 3C 8F 4C 4R", spare=2)
    driver.key("q")
    driver.wait(300)
    assert "Out for now" in driver.texts
    driver.wait_until(lambda: len(view(table).pile) == 2)
    driver.wait(500)
    driver.key("p")
    driver.wait(300)
    assert "Back in!" in driver.texts


@pytest.mark.parametrize("seed", [1, 2])
def test_after_random_input_the_screen_equals_the_rules(driver, seed):
    rng = Random(seed)
    table = at_table(driver, 7, PAIR, {"pace": 50, "penalty_cards": True}, bots={3: "hard"})
    for burst in range(7):
        for _press in range(12):
            driver.key(rng.choice([*KEYS, *["space"] * 12, "return"]))
            driver.step(rng.choice([0, 60, 350]))
        if burst == 3:
            driver.resize(rng.choice([(1, 1), (300, 900)]))
        driver.wait_until(lambda: table.still)
        assert table.in_step()
    assert len(new_moves(table)) > 20
