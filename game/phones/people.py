"""The players at the table, under keys that outlast a match."""

from collections.abc import Sequence
from typing import NamedTuple

from game.host.seats import Seat, seats_of
from game.text import _
from rules.record import Player


class Person(NamedTuple):
    key: str
    """Their profile's id or, for a stranger, their animal and name. It is never sent to a phone."""
    number: int
    seat: Seat

    @property
    def away_notice(self) -> str:
        return _("{name}’s phone is away").format(name=self.seat.name)


def people_of(players: Sequence[Player]) -> dict[str, Person]:
    people: dict[str, Person] = {}
    for number, (player, seat) in enumerate(zip(players, seats_of(players), strict=True)):
        key = f"id {player.profile}"
        key = key if player.profile and key not in people else f"{seat.animal} {player.name}"
        people[key] = Person(key, number, seat)
    return people
