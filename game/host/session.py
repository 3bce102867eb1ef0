"""The one gate through which moves reach a match."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Generic

from game.host.clock import MatchClock
from rules.match import Match
from rules.protocol import Event, MoveT, ViewT
from rules.record import Player, Record

Watcher = Callable[[Event], None]


class Session(Generic[MoveT, ViewT]):
    """Owns a match and its clock. Screens and bots get views and events, never the state."""

    def __init__(
        self,
        match: Match[MoveT, ViewT],
        rng: Random,
        time_source: Callable[[], float] = lambda: 0.0,
        save: Callable[[Record], None] | None = None,
    ) -> None:
        self._match = match
        self._save = save
        self._watchers: list[tuple[int | None, Watcher]] = []
        self.rng = rng
        self.clock = MatchClock(time_source)
        self.revision = 0
        """Grows with every change, so that an answer to an older position can be told."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def record(self) -> Record:
        return self._match.record

    @property
    def over(self) -> bool:
        return self._match.state.over

    @property
    def scores(self) -> tuple[int, ...]:
        return self._match.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self._match.state.winners

    def actors(self) -> tuple[int, ...]:
        return self._match.state.actors()

    def legal(self, seat: int) -> Sequence[MoveT]:
        return self._match.state.legal(seat)

    def view(self, seat: int | None) -> ViewT:
        return self._match.state.view(seat)

    def deadline(self) -> int | None:
        return self._match.state.deadline()

    def watch(self, seat: int | None, watcher: Watcher) -> None:
        """Tells `watcher` every event from now on, as `seat` sees it."""
        self._watchers.append((seat, watcher))

    def unwatch(self, seat: int | None, watcher: Watcher) -> None:
        self._watchers.remove((seat, watcher))

    def past_events(self, seat: int | None) -> Iterator[Event]:
        """Everything that `seat` has seen so far, for whoever joins a match under way."""
        for _state, events in self._match.history():
            yield from (event.seen_by(seat) for event in events)

    def submit(self, move: MoveT) -> None:
        """Makes a move, or raises `Illegal` and changes nothing."""
        events = self._match.apply(move)
        self._changed()
        for event in events:
            for seat, watcher in self._watchers:
                watcher(event.seen_by(seat))

    def play_table_move(self) -> bool:
        """Deals, lays, reshuffles or calls time if that is due, and says whether it was."""
        move = self._match.state.table_move(self.rng, self.clock.now())
        if move is not None:
            self.submit(move)
        return move is not None

    def take_back(self, count: int) -> None:
        """Undoes the last `count` moves. Watchers are not told: see `TurnBots.forget`."""
        self._match.take_back(count)
        self._changed()

    def seat(self, seat: int, player: Player) -> None:
        self._match.seat(seat, player)
        self._changed()

    def _changed(self) -> None:
        self.revision += 1
        if self._save is not None:
            self._save(self.record)
