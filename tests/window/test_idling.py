"""The real loop on a still screen, with a clock that only its naps move."""

import gc
from itertools import pairwise

import pytest

from game.desktop import app


@pytest.fixture
def frames(driver, monkeypatch):
    """Runs the loop for some milliseconds, and gives the time of each frame."""

    def run(milliseconds, key_at=None):
        times, began, step = [], driver.time, driver.app.step

        def sleep(seconds):
            before, driver.time = driver.time, driver.time + 1000 * seconds
            if key_at and before < began + key_at <= driver.time:
                driver.post_key("a")

        def noted_step():
            times.append(driver.time - began)
            if times[-1] >= milliseconds:
                driver.context.scenes.quit()
            return step()

        monkeypatch.setattr(app, "sleep", sleep)
        monkeypatch.setattr(driver.app, "step", noted_step)
        driver.app.loop()
        return times

    yield run
    gc.unfreeze()


def test_a_still_screen_comes_down_to_five_frames_a_second(frames):
    gaps = [round(later - time) for time, later in pairwise(frames(6000)) if time > 4000]
    assert set(gaps) == {200}


@pytest.mark.parametrize("key_at", [5000, 5050, 5100, 5150])
def test_a_key_wakes_it_within_a_nap(frames, key_at):
    assert any(key_at <= time <= key_at + 50 for time in frames(6000, key_at))


@pytest.mark.parametrize("due", [5000, 5050, 5100, 5150])
def test_a_cue_is_no_later_than_a_nap(driver, frames, due):
    began, played = driver.time, []
    driver.scene.cues.add(hold=due)
    driver.scene.cues.add(lambda: played.append(driver.time - began))
    frames(6000)
    assert due <= played[0] <= due + 50
