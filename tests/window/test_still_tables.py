"""A table that waits for a person costs no drawing."""

import pytest

from tests.window.cabbages.playing import small
from tests.window.koffer.playing import sit_down
from tests.window.snap.playing import at_table
from tools.screens.cabbages import play_on


def at_snap(driver):
    at_table(driver, options={"wait_for_turn": True})


def at_cabbages(driver):
    play_on(driver, small(1))


@pytest.mark.parametrize(("sit", "talk_ms"), [(at_snap, 0), (at_cabbages, 0), (sit_down, 10_000)])
def test_a_still_table_draws_nothing(driver, sit, talk_ms):
    sit(driver)
    driver.wait(talk_ms, 390)
    driver.settle()
    canvas = driver.app.screen.canvas
    driver.wait(2000)
    assert driver.app.screen.canvas is canvas
