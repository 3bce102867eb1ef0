"""The second half of a double click must not undo the first."""

from collections.abc import Hashable


class DoubleClick:
    def __init__(self, within: float) -> None:
        self._within = within
        self._last: tuple[Hashable, float] | None = None

    def repeats(self, target: Hashable, now: float) -> bool:
        """Takes note of a press, and says whether it only repeats the one before."""
        before, self._last = self._last, (target, now)
        return before is not None and before[0] == target and now < before[1] + self._within

    def forget(self) -> None:
        self._last = None
