"""The app's clock."""

from collections import deque
from collections.abc import Callable
from time import perf_counter, time

STALL = 400
# After a gap of this length, nobody's hands are still on the keys.
SUSPEND = 5000


def wall_time() -> float:
    return perf_counter() * 1000


def time_of_day() -> float:
    return time() * 1000


class AppClock:
    """Milliseconds during which the app was answering.

    The loop reads it many times a second, so a long gap is a stall, as when the window is dragged
    or the machine sleeps. A stall does not count, and so costs no player a slap.
    """

    def __init__(
        self, source: Callable[[], float] = wall_time, calendar: Callable[[], float] | None = None
    ) -> None:
        """On Linux and macOS `source` stands still during sleep, which only `calendar` shows."""
        self._source, self._calendar = source, calendar or source
        self._last = self._lost = source()
        self._last_date = self._calendar()
        self._suspended = False
        self._stalls: deque[tuple[float, float]] = deque(maxlen=8)

    def now(self) -> float:
        reading, date = self._source(), self._calendar()
        gap = reading - self._last
        if gap > STALL:
            self._lost += gap
            self._stalls.append((self._last, reading))
        self._suspended |= max(gap, date - self._last_date) > SUSPEND
        self._last, self._last_date = reading, date
        return reading - self._lost

    def ago(self, milliseconds: float) -> float:
        """What `now` was so long ago by the source, which counts the stalls too."""
        now = self.now()
        then = self._last - milliseconds
        stalled = sum(max(0, ended - max(began, then)) for began, ended in self._stalls)
        return now - milliseconds + stalled

    def has_woken(self) -> bool:
        """True once after each suspend."""
        woken, self._suspended = self._suspended, False
        return woken
