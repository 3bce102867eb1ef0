"""What the moves of a match have led to, kept so that nobody need play them again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from rules.errors import BrokenRecord, Refusal
from rules.event_log import EventLog, Events
from rules.protocol import Game, State

Step = tuple[State[Any, Any], Events]
Track = Callable[[Sequence[Any]], Iterable[Any]]
"""Hands on the items of a long loop. It may report how far that is, or raise to end it."""

# One state in so many is kept, and fewer in a long match. The others are played from it again.
STRIDE, MOST_STATES = 32, 2000


def steps(
    game: Game[Any, Any], state: State[Any, Any], moves: Iterable[str], first: int = 0
) -> Iterator[Step]:
    """The state after each move, with its events. `first` is the first move's index."""
    for index, text in enumerate(moves, first):
        try:
            state, events = state.apply(game.read_move(text, state))
        except Refusal as refusal:
            raise BrokenRecord(refusal, index) from None
        yield state, events


class Past:
    """Serves one match at a time. Position 0 is before the first move."""

    _game: Game[Any, Any]

    def __init__(self, track: Track = iter) -> None:
        self.track = track
        self.stride = STRIDE
        self.events = EventLog()
        """By move, secrets included."""
        self._moves: list[str] = []
        self._states: list[State[Any, Any]] = []

    def copy(self) -> "Past":
        twin = copy(self)
        twin.events, twin._moves, twin._states = self.events.copy(), self._moves[:], self._states[:]
        return twin

    def follow(self, game: Game[Any, Any], start: State[Any, Any], moves: Sequence[str]) -> None:
        """Becomes the past of these moves, playing only those that are new to it."""
        if self._states[:1] != [start]:
            self._game, self._states, self._moves = game, [start], []
            self.stride = max(STRIDE, len(moves) // MOST_STATES)
        known = self._in_common(moves)
        self.cut(known)
        self._moves[:] = moves[:known]
        new = moves[known:]
        played = steps(game, self.state(known), self.track(new), known)
        for text, step in zip(new, played, strict=True):
            self.add(text, *step)

    def add(self, move: str, state: State[Any, Any], events: Events) -> None:
        self._moves.append(move)
        self.events.append(events)
        if len(self._moves) % self.stride == 0:
            self._states.append(state)

    def cut(self, position: int) -> None:
        self.events.cut(position)
        del self._moves[position:]
        del self._states[position // self.stride + 1 :]

    def events_from(self, first: int) -> Iterator[Events]:
        """As they are now, whatever happens to the match meanwhile."""
        log = self.events.copy()
        return map(log.__getitem__, self.track(range(first, len(log))))

    def state(self, position: int) -> State[Any, Any]:
        number = position // self.stride
        return [self._states[number], *self.stretch(number, position)][-1]

    def stretch(self, number: int, end: int) -> list[State[Any, Any]]:
        """The states that follow a kept one, up to the position `end`."""
        moves = self._moves[number * self.stride : end]
        return [state for state, _events in steps(self._game, self._states[number], moves)]

    def _in_common(self, moves: Sequence[str]) -> int:
        """How many moves are the same, however they are spelt."""
        read, start, count = self._game.read_move, self._states[0], 0
        with suppress(Refusal):
            for ours, theirs in zip(self.track(self._moves), moves, strict=False):
                if ours != theirs and read(ours, start) != read(theirs, start):
                    break
                count += 1
        return count
