"""The animals that players go by."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.text import N_, _
from game.text.languages import in_every_language

if TYPE_CHECKING:
    from rules.record import Player

ANIMALS = {
    "fox": N_("Fox"),
    "frog": N_("Frog"),
    "owl": N_("Owl"),
    "pig": N_("Pig"),
    "penguin": N_("Penguin"),
    "cat": N_("Cat"),
    "turtle": N_("Turtle"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "hen": N_("Hen"),
    "mouse": N_("Mouse"),
    "panda": N_("Panda"),
}
BOT_NAMES = {
    "easy": N_("Easy bot"),
    "medium": N_("Medium bot"),
    "hard": N_("Hard bot"),
    "random": N_("Random bot"),
}


class Seat(NamedTuple):
    """A player as the screen shows them."""

    name: str
    animal: str
    bot: str | None = None


def animal_name(animal: str) -> str:
    return _(ANIMALS[animal])


def shown_name(name: str, animal: str | None) -> str:
    """A player who goes by their animal's name does so in the present language."""
    if animal in ANIMALS and name in in_every_language(ANIMALS[animal]):
        return animal_name(animal)
    return name


def seats_of(players: Sequence["Player"]) -> tuple[Seat, ...]:
    """Gives each player an animal of their own, as a record from elsewhere may name none."""
    animals: list[str | None] = []
    for player in players:
        wish = player.animal or player.name.lower()
        animals.append(wish if wish in ANIMALS and wish not in animals else None)
    spare = (animal for animal in ANIMALS if animal not in animals)
    return tuple(
        Seat(shown_name(player.name, player.animal), animal or next(spare), player.bot)
        for player, animal in zip(players, animals, strict=True)
    )
