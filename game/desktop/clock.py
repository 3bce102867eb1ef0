"""The app's clock."""

from collections import deque
from collections.abc import Callable
from time import perf_counter

STALL = 400


def wall_time() -> float:
    return perf_counter() * 1000


class AppClock:
    """Milliseconds during which the app was answering.

    The loop reads it many times a second, so a long gap is a stall, as when the window is dragged
    or the machine sleeps. A stall does not count, and so costs no player a slap.
    """

    def __init__(self, source: Callable[[], float] = wall_time) -> None:
        self._source = source
        self._last = self._lost = source()
        self._stalls: deque[tuple[float, float]] = deque(maxlen=8)

    def now(self) -> float:
        reading = self._source()
        if reading - self._last > STALL:
            self._lost += reading - self._last
            self._stalls.append((self._last, reading))
        self._last = reading
        return reading - self._lost

    def ago(self, milliseconds: float) -> float:
        """What `now` was so long ago by the source, which counts the stalls too."""
        now = self.now()
        then = self._last - milliseconds
        stalled = sum(max(0, ended - max(began, then)) for began, ended in self._stalls)
        return now - milliseconds + stalled
