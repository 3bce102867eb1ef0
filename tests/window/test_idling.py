"""The real loop on a still screen, with a clock that only its rests move."""

from itertools import pairwise

import pytest

from game.desktop.input import devices
from game.desktop.native import sdl_window


@pytest.fixture
def frames(driver, monkeypatch):
    """Runs the loop for some milliseconds, and gives the time of each frame."""

    def run(milliseconds, key_at=None, wakes=True):
        times, began, step = [], driver.time, driver.app.step

        def sleep(seconds):
            before, driver.time = driver.time, driver.time + max(1e-6, 1000 * seconds)
            if key_at and before < began + key_at <= driver.time:
                driver.post_key("a")

        def wait_for_event(most):
            if wakes:
                to_key = began + key_at - driver.time if key_at else 0
                sleep((to_key + 1e-6 if 0 < to_key < most else most) / 1000)
            return wakes

        def noted_step():
            times.append(driver.time - began)
            if times[-1] >= milliseconds:
                driver.context.scenes.quit()
            return step()

        monkeypatch.setattr(devices, "sleep", sleep)
        monkeypatch.setattr(sdl_window, "wait_for_event", wait_for_event)
        monkeypatch.setattr(driver.app, "step", noted_step)
        monkeypatch.setattr(driver.app, "prepare", lambda: False)
        driver.app.loop()
        return times

    return run


def test_a_still_screen_comes_down_to_five_frames_a_second(frames):
    gaps = [round(later - time) for time, later in pairwise(frames(6000)) if time > 4000]
    assert set(gaps) == {200}


@pytest.mark.parametrize("key_at", [1003, 1011, 5000, 5050, 5130])
@pytest.mark.parametrize(("wakes", "within"), [(True, 1), (False, devices.NAP_MS)])
def test_a_key_wakes_it_at_once_or_else_within_a_nap(frames, key_at, wakes, within):
    assert any(key_at <= time <= key_at + within for time in frames(6000, key_at, wakes))


@pytest.mark.parametrize("due", [5000, 5050, 5100, 5150])
def test_a_cue_is_no_later_than_a_nap(driver, frames, due):
    began, played = driver.time, []
    driver.scene.cues.add(hold=due)
    driver.scene.cues.add(lambda: played.append(driver.time - began))
    frames(6000)
    assert due <= played[0] <= due + 50.01
