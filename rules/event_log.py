"""The events of each move of a match.

As objects, those of a very long match would take hundreds of megabytes, and every run of the
garbage collector would stop the program for a second. So all but the latest are kept as bytes.
"""

import pickle
from functools import lru_cache

from rules.protocol import Event

Events = tuple[Event, ...]
MOST_LOOSE, BUNDLE = 4096, 256


class EventLog:
    def __init__(self) -> None:
        self._bundles: list[bytes] = []
        self._loose: list[Events] = []

    def __len__(self) -> int:
        return BUNDLE * len(self._bundles) + len(self._loose)

    def __getitem__(self, move: int) -> Events:
        if (loose := move - BUNDLE * len(self._bundles)) >= 0:
            return self._loose[loose]
        return _unpacked(self._bundles[move // BUNDLE])[move % BUNDLE]

    def copy(self) -> "EventLog":
        twin = EventLog()
        twin._bundles, twin._loose = self._bundles[:], self._loose[:]
        return twin

    def append(self, events: Events) -> None:
        self._loose.append(events)
        if len(self._loose) > MOST_LOOSE:
            self._bundles.append(pickle.dumps(self._loose[:BUNDLE]))
            del self._loose[:BUNDLE]

    def cut(self, moves: int) -> None:
        """Keeps the first so many."""
        whole, rest = divmod(moves, BUNDLE)
        if whole < len(self._bundles):
            self._loose = _unpacked(self._bundles[whole])[:rest]
            del self._bundles[whole:]
        else:
            del self._loose[moves - BUNDLE * len(self._bundles) :]


@lru_cache(maxsize=4)
def _unpacked(bundle: bytes) -> list[Events]:
    events: list[Events] = pickle.loads(bundle)
    return events
