"""Who holds each seat, and the port through which they play."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, Generic

from game.host.ports import Directing, Port, SeenT
from game.host.session import Session
from rules.record import Player, Record

EASY_STAND_IN_BELOW = 10


class Holder(Enum):
    SCREEN = auto()
    """A person at the screen that everyone shares."""
    REMOTE = auto()
    """A person with a client of their own."""
    BOT = auto()


def stand_in_level(age: int | None) -> str:
    """That of the bot which takes over from a person, so that the match stays much as it was."""
    return "easy" if age and age < EASY_STAND_IN_BELOW else "medium"


def stood_in_for(record: Record, seat: int) -> bool:
    """Whether the seat is a person's, whoever holds it now."""
    first = record.players[seat]
    return not first.bot or first.profile is not None


class Seating(Generic[SeenT]):
    def __init__(self, session: Session[Any, Any], director: Directing[SeenT]) -> None:
        self._session, self._director = session, director
        self._remote: set[int] = set()
        self.onlooker = Port(session, director, None)
        self.ports = [Port(session, director, seat) for seat in range(len(self.players))]

    @property
    def players(self) -> tuple[Player, ...]:
        return self._session.match.players

    @property
    def people(self) -> list[int]:
        return list(self._held_by(Holder.SCREEN, Holder.REMOTE))

    @property
    def at_screen(self) -> list[int]:
        return list(self._held_by(Holder.SCREEN))

    @property
    def remote(self) -> list[int]:
        return sorted(self._remote)

    @property
    def curtained(self) -> bool:
        """Whether a hand on the shared screen must hide from other people in the room."""
        return bool(self.at_screen) and len(self.people) > 1

    def holder(self, seat: int) -> Holder:
        if self.players[seat].bot:
            return Holder.BOT
        return Holder.REMOTE if seat in self._remote else Holder.SCREEN

    def hand_over(self, seat: int, player: Player, *, remote: bool = False) -> Port[SeenT]:
        """Gives a seat to another player or client, with a new port. The old one is closed."""
        self.ports[seat].close()
        self.ports[seat] = Port(self._session, self._director, seat)
        (self._remote.add if remote else self._remote.discard)(seat)
        self._session.seat(seat, player, remote=remote)
        return self.ports[seat]

    def _held_by(self, *holders: Holder) -> Iterator[int]:
        return (seat for seat in range(len(self.ports)) if self.holder(seat) in holders)
