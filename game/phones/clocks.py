"""Puts a phone's touches on the table's clock. Times are `perf_counter` milliseconds."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

PATIENCE = 150.0


def now() -> float:
    return perf_counter() * 1000


class PhoneClock:
    """One phone's. A touch counts from its arrival."""

    def probe(self, message: Mapping[str, Any], arrived: float) -> dict[str, object]:
        """The answer to the page's `POST clock`."""
        return {"arrived": arrived}

    def touched(self, at: float, arrived: float) -> float:
        return arrived

    def patience(self) -> float:
        """Asked on the frame thread, while the others run on the server's."""
        return PATIENCE
