"""The one gate through which moves reach a match."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from game.host.clock import MatchClock
from rules.errors import Illegal
from rules.match import Match
from rules.protocol import Event, MoveT, State, ViewT
from rules.record import Player, Record

Watcher = Callable[[Event], object]


class Notice(Event):
    """An event that no move made, and that a record therefore does not bring back."""


@dataclass(frozen=True)
class TakenBack(Notice):
    """Moves were undone. Whoever keeps a picture of the match starts it afresh."""


@dataclass(frozen=True)
class Finished(Notice):
    """The players ended the match early. No event of the game's own says that it is over."""


@dataclass(frozen=True)
class SeatChanged(Notice):
    seat: int


class Session(Generic[MoveT, ViewT]):
    """Owns a match and its clock. Only its director holds it; everyone else has a port."""

    def __init__(
        self,
        match: Match[MoveT, ViewT],
        rng: Random,
        time_source: Callable[[], float] = lambda: 0.0,
        save: Callable[[Record], None] = lambda _record: None,
    ) -> None:
        self.match = match
        """To read. Every change goes through the methods here."""
        self.rng = rng
        self.clock = MatchClock(time_source)
        self.revision = 0
        """Grows with every change."""
        self.prompt_revisions = [0] * len(match.players)
        """By seat, the revision at which its present prompt was put."""
        self.referee: Watcher = lambda _event: None
        """Takes in all events of a change, secrets included, before any watcher hears of one."""
        self._save = save
        self._watchers: dict[object, tuple[int | None, Watcher]] = {}
        self._untold: deque[tuple[Event, list[object]]] = deque()
        """Each event with the watchers of its time: later ones find it in `past_events`."""

    @property
    def state(self) -> State[MoveT, ViewT]:
        return self.match.state

    def watch(self, seat: int | None, watcher: Watcher) -> Callable[[], object]:
        """Tells `watcher` every event as `seat` sees it, until the result is called."""
        key = object()
        self._watchers[key] = seat, watcher
        return lambda: self._watchers.pop(key, None)

    def past_events(self, seat: int | None, last: int | None = None) -> Iterator[Event]:
        """Of all moves so far, or of the `last` ones. Any thread may go through them."""
        return (event.seen_by(seat) for events in self.match.events(last) for event in events)

    def admit(self, sender: int, offer: object, revision: int) -> None:
        """Raises `Illegal` unless `offer` is the sender's to make, and answers their prompt."""
        if getattr(offer, "seat", sender) != sender:
            raise Illegal("not-your-seat")
        if revision != self.prompt_revisions[sender]:
            raise Illegal("prompt-gone")

    def submit(self, move: MoveT, sender: int | None = None, *, outdates: bool = True) -> None:
        """Makes a seat's move or, without `sender`, the table's. Raises `Illegal`.

        If it `outdates`, only the prompts of those who were moving at the same time still stand.
        The end of the match outdates them all.
        """
        if sender is not None and getattr(move, "seat", None) != sender:
            raise Illegal("not-your-seat")
        others = () if sender is None else [seat for seat in self.state.actors() if seat != sender]
        events = self.match.apply(move)
        standing = [seat for seat in others if seat in self.state.actors()]
        seats = range(len(self.prompt_revisions)) if outdates or self.state.over else ()
        self._changed(events, (seat for seat in seats if seat not in standing))

    def play_table_move(self) -> None:
        """Deals, lays, reshuffles or calls time, if that is due."""
        if (move := self.state.table_move(self.rng, self.clock.now())) is not None:
            self.submit(move)

    def take_back(self, count: int) -> None:
        self.match.take_back(count)
        self._changed([TakenBack()], range(len(self.prompt_revisions)))

    def finish(self) -> None:
        self.match.finish()
        self._changed([Finished()], range(len(self.prompt_revisions)))

    def seat(self, seat: int, player: Player, *, remote: bool = False) -> None:
        self.match.seat(seat, player)
        if remote:
            self.match.note_phone(seat)
        self._changed([SeatChanged(seat)], [seat])

    def announce(self, events: Sequence[Event], outdated: Iterable[int] = ()) -> None:
        """Tells everyone of a change, after which the `outdated` seats have a new prompt."""
        self.revision += 1
        for seat in outdated:
            self.prompt_revisions[seat] = self.revision
        for event in events:
            self.referee(event)
        telling = bool(self._untold)
        self._untold.extend((event, list(self._watchers)) for event in events)
        # What a watcher does in answer waits its turn, so that all hear events in one order.
        while self._untold and not telling:
            self._tell(*self._untold[0])
            self._untold.popleft()

    def _changed(self, events: Sequence[Event], outdated: Iterable[int]) -> None:
        self._save(self.match.record)
        self.announce(events, outdated)

    def _tell(self, event: Event, keys: list[object]) -> None:
        for key in keys:
            try:
                if key in self._watchers:
                    seat, watcher = self._watchers[key]
                    watcher(event.seen_by(seat))
            except Exception:
                logging.getLogger(__name__).exception("A watcher of the match failed")
