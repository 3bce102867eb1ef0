"""Puts a phone's touches on the table's clock. Times are `perf_counter` milliseconds."""

from collections import deque
from collections.abc import Iterable, Mapping
from heapq import nlargest
from time import perf_counter
from typing import Any

PROBE_MS = 50
"""The page rests for this long between an answer and its next probe."""
REMEMBERED = 160
"""Probes: about ten seconds' worth."""
HANDLING_MS = 60
"""A touch takes longer than a probe, since the browser must first hand it to the page."""
LEAST_PATIENCE, USUAL_PATIENCE, MOST_PATIENCE = 80.0, 150.0, 250.0
TICK_MS = 2
"""Some browsers' clocks count whole milliseconds."""


def now() -> float:
    return perf_counter() * 1000


class PhoneClock:
    """One phone's. Only `patience` is asked on the frame thread."""

    def __init__(self) -> None:
        # Each way's delay, plus and minus the offset between the clocks.
        self._ups: deque[float] = deque(maxlen=REMEMBERED)
        self._downs: deque[float] = deque(maxlen=REMEMBERED)
        self._round_trips: deque[float] = deque(maxlen=REMEMBERED)
        """By our clock alone, from the gaps between probes."""
        self._probed: float | None = None
        self._offset: float | None = None
        self._patience = USUAL_PATIENCE

    def probe(self, message: Mapping[str, Any], arrived: float) -> dict[str, object]:
        """The answer to the page's `POST clock`, which brings the times of its probe before."""
        match message.get("last"):
            case [int() | float() as sent, int() | float() as came, int() | float() as answered]:
                if self._probed is not None:
                    self._round_trips.append(max(0, arrived - self._probed - PROBE_MS))
                self._learn(came - sent, answered - came)
        self._probed = arrived
        return {"arrived": arrived}

    def claimed(self, at: float, arrived: float) -> float:
        """When the phone says it was touched. Until it has probed, that is on arrival."""
        return arrived if self._offset is None else min(at + self._offset, arrived)

    def touched(self, at: float, arrived: float) -> float:
        """As much of the claim as this phone's link makes believable."""
        return max(self.claimed(at, arrived), arrived - self._patience)

    def patience(self) -> float:
        """For how long a touch may be on its way."""
        return self._patience

    def _learn(self, up: float, down: float) -> None:
        ups, downs = self._ups, self._downs
        if ups and min(up + min(downs), down + min(ups)) < -TICK_MS:
            # No trip takes less than no time: the phone has slept, or loaded the page anew.
            ups.clear()
            downs.clear()
        ups.append(up)
        downs.append(down)
        self._offset = (min(ups) - min(downs)) / 2
        if len(self._round_trips) > 1:
            slow = min(_slow(ups) - self._offset, _slow(self._round_trips))
            self._patience = min(max(LEAST_PATIENCE, slow + HANDLING_MS), MOST_PATIENCE)


def _slow(times: Iterable[float]) -> float:
    """The longest but one, so that a single hiccup does not hold up every verdict."""
    return nlargest(2, times)[-1]
