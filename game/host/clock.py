"""Match time."""

from collections.abc import Callable


class MatchClock:
    """Whole milliseconds of play, read from `source`. It starts stopped."""

    def __init__(self, source: Callable[[], float], start: int = 0) -> None:
        self._source = source
        self._banked = float(start)
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def now(self) -> int:
        # A director may be made on another thread, and the app's clock is the frame loop's alone.
        return self.at(self._source() if self.running else 0)

    def at(self, stamp: float) -> int:
        """The match time of a recent reading of `source`, such as a key press's stamp."""
        elapsed = 0.0 if self._since is None else max(0.0, stamp - self._since)
        return int(self._banked + elapsed)

    def resume(self) -> None:
        if self._since is None:
            self._since = self._source()

    def pause(self) -> None:
        if self._since is not None:
            self._banked += self._source() - self._since
            self._since = None

    def skip_to(self, time: int) -> None:
        """Jumps ahead, for a resumed match or one that nobody watches."""
        self._banked += max(0, time - self.now())
