"""Before the first card, everyone slaps once to say that they are ready."""

from dataclasses import dataclass

from game.games.snap.view import RaceView
from game.host.seating import Seating
from game.host.session import Notice


@dataclass(frozen=True)
class Ready(Notice):
    seat: int


class RollCall:
    def __init__(self, seating: Seating[RaceView]) -> None:
        self._seating = seating
        self.open = False
        self.answered: set[int] = set()
        self.count = 0

    @property
    def awaited(self) -> tuple[int, ...]:
        """Bots are always ready, also one that has just taken over a seat."""
        people = self._seating.people if self.open else ()
        return tuple(seat for seat in people if seat not in self.answered)
