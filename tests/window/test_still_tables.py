"""A table that waits for a person costs no drawing, and is never shown out of date."""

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


@pytest.mark.parametrize("sit", [at_snap, at_cabbages, sit_down])
def test_a_table_catches_up_in_the_frame_in_which_a_dialog_closes_itself(driver, sit, monkeypatch):
    sit(driver)
    table, scenes, calls = driver.scene, driver.context.scenes, []
    driver.context.go.pause(table)
    monkeypatch.setattr(scenes.top, "update", scenes.pop)
    monkeypatch.setattr(table, "update", lambda: calls.append("update"))
    monkeypatch.setattr(table, "draw", lambda _canvas: calls.append("draw"))
    driver.app.step()
    assert calls[:2] == ["update", "draw"]
