"""All that the holder of a seat has of a match."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.host.prompts import Prompt
from game.host.session import Session, Watcher
from rules.errors import Illegal
from rules.protocol import Event, ViewT_co
from rules.record import Player

SeenT = TypeVar("SeenT")


class Directing(Protocol[ViewT_co]):
    def view(self, seat: int | None) -> ViewT_co: ...
    def prompt(self, seat: int | None) -> Prompt: ...
    def answer(self, seat: int, offer: Any, stamp: float | None) -> None: ...


class Snapshot(NamedTuple, Generic[SeenT]):
    view: SeenT
    prompt: Prompt
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """Empty until the match is over."""


class Port(Generic[SeenT]):
    """One seat's or, with `seat` None, an onlooker's. A closed port is an onlooker's too."""

    def __init__(
        self, session: Session[Any, Any], director: Directing[SeenT], seat: int | None
    ) -> None:
        self._session, self._director, self._seat = session, director, seat
        self._subscriptions: list[Callable[[], object]] = []

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def view(self) -> SeenT:
        return self._director.view(self._seat)

    @property
    def revision(self) -> int:
        return 0 if self._seat is None else self._session.prompt_revisions[self._seat]

    @property
    def prompt(self) -> Prompt:
        return replace(self._director.prompt(self._seat), revision=self.revision)

    def snapshot(self) -> Snapshot[SeenT]:
        state, players = self._session.state, self._session.match.players
        return Snapshot(self.view, self.prompt, players, state.scores, state.winners)

    def past_events(self, last: int | None = None) -> Iterator[Event]:
        """What this seat has seen of all moves or the `last` ones, for whoever joins late."""
        return self._session.past_events(self._seat, last)

    def subscribe(self, watcher: Watcher) -> Callable[[], object]:
        """Tells `watcher` each event from now on, until the result is called."""
        self._subscriptions.append(self._session.watch(self._seat, watcher))
        return self._subscriptions[-1]

    def act(self, offer: Any, revision: int, stamp: float | None = None) -> None:
        """Answers the prompt of that `revision`, or raises `Illegal` and changes nothing.

        `stamp` is when the player pressed, on the session's source of time; by default, now.
        """
        if self._seat is None:
            raise Illegal("not-your-seat")
        self._session.admit(self._seat, offer, revision)
        self._director.answer(self._seat, offer, stamp)

    def close(self) -> None:
        self._seat = None
        while self._subscriptions:
            self._subscriptions.pop()()
