"""The guard's timing, with a screen that changes at 0 and is first shown at 20."""

from itertools import accumulate
from random import Random

import pytest

from game.desktop.input.events import LEFT_CLICK, Button, Press
from game.desktop.input.guard import Guard

ENTER, OTHER = Button("key", 40), Button("pad", 0)


def changed(before=(0,), result=False, button=ENTER, shown=20):
    guard = Guard()
    guard.shown(-100_000)
    assert all(guard.admit(Press(button, stamp)) for stamp in before)
    guard.screen_changed(result)
    guard.shown(shown)
    return guard


def admitted(guard, *stamps, button=ENTER):
    return [stamp for stamp in stamps if guard.admit(Press(button, stamp))]


def test_time_runs_from_the_first_frame_however_late_that_is():
    guard = changed(shown=900)
    guard.shown(1050)
    assert not admitted(guard, 1099, button=OTHER)
    assert admitted(guard, 1100) == [1100]


def test_a_second_press_counts_after_a_rest_and_then_at_any_speed():
    assert not admitted(changed(), 399)
    assert admitted(changed(), 400, 450, 500) == [400, 450, 500]
    assert admitted(changed(), 130, 530) == [530]


def test_a_click_elsewhere_needs_no_rest():
    guard = changed(button=LEFT_CLICK)
    assert not guard.admit(Press(LEFT_CLICK, 230), (9, 9))
    assert guard.admit(Press(LEFT_CLICK, 300), (80, 9))


@pytest.mark.parametrize(
    ("result", "beat"),
    [*((False, beat) for beat in (60, 130, 330, 600)), *((True, b) for b in (60, 330, 700, 1250))],
)
def test_uneven_hammering_never_gets_through(result, beat):
    rng = Random(beat)
    stamps = list(accumulate(beat * rng.uniform(0.82, 1.18) for _ in range(2000)))
    stamps = [stamp - stamps[5] for stamp in stamps]
    guard = changed(stamps[:6], result)
    assert not admitted(guard, *stamps[6:])
    assert admitted(guard, stamps[-1] + max(1000, 1.8 * beat))


def test_moving_the_focus_frees_a_button_unless_it_is_being_hammered():
    calm, hammered = changed(), changed([-260, -130, 0])
    for guard in (calm, hammered):
        guard.steered()
    assert (admitted(calm, 300), admitted(hammered, 300)) == ([300], [])
