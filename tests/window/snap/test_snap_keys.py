"""What a key, a click or a gamepad's button does at the Super-snap table."""

import pygame
import pytest

from tests.window.snap.playing import (
    PAIR,
    at_table,
    new_moves,
    plug,
)

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X


def test_a_gamepad_plays_without_a_visit_to_the_lobby(driver):
    plug(driver)
    table = at_table(driver)
    driver.pad(X)
    driver.pad(A)
    driver.wait(1300)
    assert new_moves(table) == ["0 slap", "0 turn"]


def test_a_held_key_slaps_once(driver):
    table = at_table(driver)
    for _repeat in range(30):
        driver.post_key("q")
        driver.step(50)
    assert new_moves(table) == ["0 slap"]


def test_a_key_keeps_its_seat_under_another_letter(driver):
    table = at_table(driver)
    driver.post_key("q", printed="a")
    driver.step()
    assert new_moves(table) == ["0 slap"]
    assert "A" in driver.texts
    assert "Q" not in driver.texts


@pytest.mark.parametrize(
    ("act", "why"),
    [
        (lambda driver: driver.key("g"), "nobody’s"),
        (lambda driver: driver.click("stack-0"), "Grandma Wilhelmina-Rose’s turn"),
        (lambda driver: driver.click("pile"), "your own key"),
    ],
)
def test_a_bad_press_changes_nothing_and_says_why(driver, act, why):
    table = at_table(driver)
    act(driver)
    assert why in driver.context.toast.text
    driver.wait(1500)
    assert new_moves(table) == []


def test_own_keys_turn_only_their_own_card(driver):
    table = at_table(driver, 2, PAIR, {"turning": "own"})
    driver.key("space", "w")
    driver.wait(1000)
    assert new_moves(table) == []
    driver.key("o")
    driver.wait(200)
    assert new_moves(table) == ["1 turn"]
