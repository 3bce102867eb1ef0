"""How far long work on another thread has come, and a way to call it off."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
BATCH = 100


class CalledOff(Exception):
    """Ends work that nobody waits for any more."""


class Progress:
    """The worker calls `begin` and `track`. Whoever waits reads `doing` and `share`."""

    def __init__(self) -> None:
        self.doing = ""
        """Untranslated."""
        self.share = 0.0
        """Of the loop that is running."""
        self.called_off = False

    def begin(self, doing: str) -> None:
        self._reach(0)
        self.doing = doing

    def track(self, items: Sequence[T]) -> Iterator[T]:
        for start in range(0, len(items), BATCH):
            self._reach(start / len(items))
            yield from items[start : start + BATCH]
        self._reach(1)

    def _reach(self, share: float) -> None:
        if self.called_off:
            raise CalledOff
        self.share = share
