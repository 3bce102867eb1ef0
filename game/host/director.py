"""What every game's director offers. A director runs a match, and has no screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic

from game.host.background import at_once
from game.host.ports import SeenT
from game.host.prompts import Prompt
from game.host.seating import Seating
from game.host.session import Session
from rules.errors import Refusal
from rules.past import Past
from rules.places import places
from rules.protocol import Event, MoveT
from rules.record import Record


@dataclass
class Audience:
    """The people who watch. Whoever shows them the match keeps this up to date."""

    background: Callable[[Callable[[], Any]], Future[Any]] = at_once
    """Where bots think, so that the picture does not stand still."""
    pace: float = 1
    """Stretches the pauses that are made for the eye."""
    showing: bool = False
    """What has happened is still being acted out."""
    moving: bool = False
    """Cards are in flight."""
    listening: bool = False
    """A voice is speaking."""
    lag: int = 0
    """For how many milliseconds a press may be on its way from a phone."""
    explain: Callable[[Refusal], object] = lambda _refusal: None
    """Says aloud why a move was refused, for a remote player who may not be able to read."""


class Director(ABC, Generic[MoveT, SeenT]):
    """Whoever owns one hands out the ports of its `seating`, runs its `clock` and calls `advance`.

    Times are the clock's. Without an audience, nothing waits to be shown.
    """

    def __init__(self, session: Session[MoveT, Any], audience: Audience | None = None) -> None:
        self._session = session
        self.clock = session.clock
        self.audience = audience or Audience(pace=0)
        self.watched = audience is not None
        self.seating: Seating[SeenT] = Seating(session, self)
        session.referee = self._note

    @property
    def record(self) -> Record:
        """It holds every secret, so it is for saving and for a match that is over."""
        return self._session.match.record

    def past(self) -> Past:
        """A copy, with which nobody need play the `record` again. It is as secret."""
        past = self._session.match.past
        return past.copy() if past else Past()

    def places(self) -> tuple[int, ...]:
        """Each seat's, as the match stands."""
        return places(self._session.match)

    @property
    def revision(self) -> int:
        return self._session.revision

    @property
    def over(self) -> bool:
        return self._session.state.over

    @property
    def finished_early(self) -> bool:
        return self._session.match.finished_early

    @property
    def leaders(self) -> tuple[int, ...]:
        """Those who would win if the match were finished now."""
        return self._session.match.game.leaders(self._session.state)

    def finish(self) -> None:
        """Ends the match now, and the `leaders` win. Raises `Illegal` if it is over."""
        self._session.finish()

    @abstractmethod
    def advance(self, now: int) -> None:
        """Does what is due without a person: deals, the bots' moves, time running out."""

    @abstractmethod
    def next_wake(self) -> int | None:
        """When `advance` next has work; None if the match is over or waits for a person."""

    def catch_up(self) -> None:
        """Does now what a long past would make slow later. Any one thread may, before play."""

    def run_until_needed(self) -> None:
        """Skips ahead in time until a person must answer or the match is over."""
        while (wake := self.next_wake()) is not None:
            self.clock.skip_to(wake)
            self.advance(self.clock.now())

    def view(self, seat: int | None) -> SeenT:
        """For the ports, like `prompt` and `answer`. A game may narrow the rules' view."""
        view: SeenT = self._session.state.view(seat)
        return view

    @abstractmethod
    def prompt(self, seat: int | None) -> Prompt: ...

    @abstractmethod
    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        """Acts on what the gate has admitted from `seat`. Raises `Illegal`."""

    def _note(self, event: Event) -> None:
        """Keeps up with the match, before any port hears of `event`."""
