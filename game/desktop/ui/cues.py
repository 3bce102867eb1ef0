"""A queue of beats that stages what has already happened in a match. No pygame."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.desktop.graphics.motion import Motion


class _Beat(NamedTuple):
    action: Callable[[], object] | None
    hold: float
    least: float


class Cues:
    """Each beat acts, then holds the stage. Holds are for reading: reduced motion keeps them."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._beats: deque[_Beat] = deque()
        self._held_until: float | None = None
        self._skippable_from = 0.0

    @property
    def idle(self) -> bool:
        return not self._beats and self._held_until is None

    def add(
        self, action: Callable[[], object] | None = None, hold: float = 0, least: float = 0
    ) -> None:
        """Queues a beat. A skip cannot cut its hold below `least` milliseconds."""
        self._beats.append(_Beat(action, hold, least))

    def update(self) -> bool:
        """Plays the beats that are due, and says whether anything changed."""
        now, changed = self._motion.now, False
        while not self.idle and (self._held_until is None or now >= self._held_until):
            changed, self._held_until = True, None
            if self._beats:
                beat = self._beats.popleft()
                self._held_until, self._skippable_from = now + beat.hold, now + beat.least
                if beat.action is not None:
                    beat.action()
        return changed

    def skip(self) -> None:
        """Cuts the current hold short."""
        if self._held_until is not None:
            self._held_until = min(self._held_until, self._skippable_from)

    def finish(self) -> None:
        """Plays every waiting beat at once."""
        while self._beats:
            action = self._beats.popleft().action
            if action is not None:
                action()
        self._held_until = None

    def clear(self) -> None:
        self._beats.clear()
        self._held_until = None
