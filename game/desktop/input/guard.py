"""Tells a press that is meant for this screen from one that was meant for the screen before."""

from dataclasses import dataclass
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from game.desktop.graphics.geometry import Point
from game.desktop.input.events import Button, Press


class Caution(NamedTuple):
    """Milliseconds."""

    unseen: float
    """For so long after its first frame, nobody can be answering a screen."""
    rest: float
    """A button that was in use before then must rest this long."""
    slowest_beat: float
    """Up to this beat, steady tapping must also miss a beat."""


ORDINARY = Caution(unseen=200, rest=400, slowest_beat=750)
# A result comes unasked, while hands are busy, and cannot be had again by going back.
RESULT = Caution(unseen=700, rest=1000, slowest_beat=1500)
MISSED_BEAT = 1.5
_FORGOTTEN = MISSED_BEAT * RESULT.slowest_beat
# So many presses make a beat, and clicks this near on the stage are at one spot.
STEADY, SAME_SPOT = 3, 24


@dataclass
class _Run:
    """The latest presses of one button, at one spot if it is the mouse's."""

    button: Button
    spot: Point
    stamps: list[float]
    left_over: bool = False
    """It began before the present screen could be seen."""

    @property
    def steady(self) -> bool:
        return len(self.stamps) >= STEADY

    def end(self, caution: Caution) -> float:
        gaps = [later - earlier for earlier, later in pairwise(self.stamps)]
        beats = [gap for gap in gaps if gap <= caution.slowest_beat]
        beat = max(beats) if len(beats) >= STEADY - 1 else 0
        return self.stamps[-1] + max(caution.rest, MISSED_BEAT * beat)


class Guard:
    """Each button is judged by itself, so one player's hammering shuts nobody else out."""

    def __init__(self) -> None:
        self.shown_at = inf
        self._caution = ORDINARY
        self._runs: list[_Run] = []
        self._heeded: set[Button] = set()

    @property
    def all_clear(self) -> float:
        """From when any press will count, if none comes before."""
        ends = [run.end(self._caution) for run in self._runs if run.left_over]
        return max([self.shown_at + self._caution.unseen, *ends])

    def screen_changed(self, result: bool) -> None:
        self.shown_at, self._caution = inf, RESULT if result else ORDINARY
        self._heeded.clear()
        for run in self._runs:
            run.left_over = True

    def shown(self, now: float) -> None:
        """A frame of the present screen has reached the window."""
        self.shown_at = min(self.shown_at, now)

    def heeds(self, button: Button) -> bool:
        """Whether the button's latest press was meant for this screen."""
        return button in self._heeded

    def admit(self, press: Press, spot: Point = (0, 0)) -> bool:
        """Takes note of a press, and says whether it is meant for this screen."""
        if press.repeated:
            return self.heeds(press.button)
        run = self._run_of(press, spot)
        if run.left_over and press.stamp >= run.end(self._caution):
            run.stamps, run.left_over = [], False
        run.stamps, run.spot = [*run.stamps[-STEADY:], press.stamp], spot
        run.left_over |= press.stamp < self.shown_at + self._caution.unseen
        (self._heeded.discard if run.left_over else self._heeded.add)(press.button)
        return not run.left_over

    def steered(self) -> None:
        """Whoever moves the focus has looked, so only real hammering is still held back."""
        self._runs = [run for run in self._runs if run.left_over and run.steady]

    def _run_of(self, press: Press, spot: Point) -> _Run:
        self._runs = [run for run in self._runs if press.stamp < run.stamps[-1] + _FORGOTTEN]
        for run in self._runs:
            if run.button == press.button and dist(run.spot, spot) <= SAME_SPOT:
                return run
        self._runs.append(_Run(press.button, spot, []))
        return self._runs[-1]
