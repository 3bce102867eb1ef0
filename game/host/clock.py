"""Match time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple


class _Stop(NamedTuple):
    time: float
    """Of the match."""
    began: float
    brief: bool


class MatchClock:
    """Whole milliseconds of play, read from `source`. It starts stopped."""

    def __init__(self, source: Callable[[], float], start: int = 0) -> None:
        self._source = source
        self._banked = float(start)
        self._since: float | None = None
        self._stop = _Stop(self._banked, float("-inf"), brief=False)
        self._past: deque[tuple[_Stop, float]] = deque(maxlen=16)
        """The latest stops, each with the reading at which it ended."""

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def resting(self) -> bool:
        """Whether play is interrupted, as by a pause or the countdown after it."""
        return not (self.running or self._stop.brief)

    def now(self) -> int:
        # A director may be made on another thread, and the app's clock is the frame loop's alone.
        return self.at(self._source() if self.running else 0)

    def at(self, stamp: float) -> int:
        """The match time of a recent reading of `source`, such as a key press's stamp."""
        elapsed = 0.0 if self._since is None else max(0.0, stamp - self._since)
        return int(self._banked + elapsed)

    def looking_back(self, stamp: float) -> int | None:
        """Like `at`, for a stamp that may be from before a stop. None if play was interrupted."""
        time: float = self.at(stamp)
        present = [] if self.running else [(self._stop, float("inf"))]
        for stop, ended in reversed([*self._past, *present]):
            if stamp >= ended:
                break
            if stamp >= stop.began:
                return int(stop.time) if stop.brief else None
            time = stop.time - (stop.began - stamp)
        return int(time)

    def resume(self) -> None:
        if self._since is None:
            self._since = self._source()
            self._past.append((self._stop, self._since))

    def pause(self, *, brief: bool = False) -> None:
        """The players do not notice a `brief` stop, and play on."""
        if self._since is not None:
            reading = self._source()
            self._banked += reading - self._since
            self._since, self._stop = None, _Stop(self._banked, reading, brief)

    def skip_to(self, time: int) -> None:
        """Jumps ahead, for a resumed match or one that nobody watches."""
        self._banked += max(0, time - self.now())
