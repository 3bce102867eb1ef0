"""Every position of a recorded match, each within quick reach. No pygame."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain
from typing import Any, Generic, TypeVar

from rules.catalog import open_match
from rules.past import Past
from rules.protocol import Event
from rules.record import Record

StateT = TypeVar("StateT")

RECENT_STRETCHES = 16


class Timeline(Generic[StateT]):
    """Position 0 is before the first move, and `end` after the last."""

    def __init__(self, record: Record, past: Past | None = None) -> None:
        """The record must be valid. What `past` knows of it is not played again."""
        self.record = record
        self.end = len(record.moves)
        self.past = past or Past()
        last = open_match(record, self.past).state
        self.winners: tuple[int, ...] = last.winners
        self.finished: bool = last.over
        self._stretch = lru_cache(RECENT_STRETCHES)(self._play_stretch)
        self._positions: defaultdict[type[Event], list[int]] = defaultdict(list)
        for position, events in enumerate(self.past.events_from(0), 1):
            for kind in set(map(type, events)):
                self._positions[kind].append(position)

    def state(self, position: int) -> StateT:
        number, offset = divmod(self._checked(position), self.past.stride)
        state: StateT = self._stretch(number)[offset]
        return state

    def events(self, position: int) -> tuple[Event, ...]:
        """What the move that led here made happen, secrets included."""
        return self.past.events[position - 1] if self._checked(position) else ()

    def positions(self, *kinds: type[Event]) -> list[int]:
        """Ascending, the positions to which a move with such an event led, once for each kind."""
        return sorted(chain.from_iterable(self._positions[kind] for kind in kinds))

    def _checked(self, position: int) -> int:
        if not 0 <= position <= self.end:
            raise IndexError(f"no position {position} in a match of {self.end} moves")
        return position

    def _play_stretch(self, number: int) -> list[Any]:
        first, stride = number * self.past.stride, self.past.stride
        return [self.past.state(first), *self.past.stretch(number, first + stride - 1)]
