"""The players as every client shows them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.text.animals import ANIMALS, shown_name
from game.text.translation import language
from rules.record import Player


class Seat(NamedTuple):
    name: str
    animal: str
    bot: str | None = None
    away: bool = False
    """Whether their phone has gone quiet."""
    on_phone: bool = False


def seats_of(players: Sequence[Player], on_phones: Collection[int] = ()) -> tuple[Seat, ...]:
    """Gives each player an animal of their own, as a record from elsewhere may name none."""
    return _seats(tuple(players), tuple(on_phones), language())


# A table asks for them many times in a frame.
@lru_cache(maxsize=4)
def _seats(
    players: Sequence[Player], on_phones: Collection[int], _language: str
) -> tuple[Seat, ...]:
    animals: list[str | None] = []
    for player in players:
        wanted = player.animal or player.name.lower()
        animals.append(wanted if wanted in ANIMALS and wanted not in animals else None)
    spare = (animal for animal in ANIMALS if animal not in animals)
    return tuple(
        Seat(
            shown_name(player.name, player.animal),
            animal or next(spare),
            player.bot,
            on_phone=seat in on_phones and not player.bot,
        )
        for seat, (player, animal) in enumerate(zip(players, animals, strict=True))
    )
