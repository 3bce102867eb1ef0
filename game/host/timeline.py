"""Every position of a recorded match, each within quick reach. No pygame."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, Generic, TypeVar

from rules.catalog import game_named
from rules.protocol import Event
from rules.record import Record

StateT = TypeVar("StateT")

# One state in so many is kept. The others are played again from it when they are asked for.
STRIDE = 32
RECENT_STRETCHES = 16


class Timeline(Generic[StateT]):
    """Position 0 is before the first move, and `end` after the last. The record must be valid."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.end = len(record.moves)
        self._game = game_named(record.game)
        self._positions: defaultdict[type[Event], list[int]] = defaultdict(list)
        self._stretch = lru_cache(RECENT_STRETCHES)(self._play_stretch)
        self._kept: list[Any] = [self._game.start(len(record.players), record.options)]
        state = self._kept[0]
        for position, text in enumerate(record.moves, 1):
            state, events = state.apply(self._game.read_move(text, state))
            for event in events:
                self._positions[type(event)].append(position)
            if position % STRIDE == 0:
                self._kept.append(state)
        self.winners: tuple[int, ...] = state.winners
        self.finished: bool = state.over

    def state(self, position: int) -> StateT:
        if not position:
            first: StateT = self._kept[0]
            return first
        return self._after(position)[0]

    def events(self, position: int) -> tuple[Event, ...]:
        """What the move that led here made happen, secrets included."""
        return self._after(position)[1] if position else ()

    def positions(self, *kinds: type[Event]) -> list[int]:
        """Ascending, the positions to which a move with such an event led."""
        return sorted({position for kind in kinds for position in self._positions[kind]})

    def _after(self, position: int) -> tuple[StateT, tuple[Event, ...]]:
        if not 0 < position <= self.end:
            raise IndexError(f"no position {position} in a match of {self.end} moves")
        number, offset = divmod(position - 1, STRIDE)
        return self._stretch(number)[offset]

    def _play_stretch(self, number: int) -> list[tuple[StateT, tuple[Event, ...]]]:
        state, steps = self._kept[number], []
        for text in self.record.moves[number * STRIDE : (number + 1) * STRIDE]:
            state, events = state.apply(self._game.read_move(text, state))
            steps.append((state, events))
        return steps
