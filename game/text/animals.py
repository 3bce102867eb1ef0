"""The animals that players go by."""

from game.text import N_, _
from game.text.direction import isolated
from game.text.languages import in_every_language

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


def animal_name(animal: str) -> str:
    return _(ANIMALS[animal])


def animal_called(written: str) -> str | None:
    """The animal with this name, in any language and letter case."""
    word = written.strip().casefold()
    if word in ANIMALS:
        return word
    for animal, name in ANIMALS.items():
        if word in map(str.casefold, in_every_language(name)):
            return animal
    return None


def shown_name(name: str, animal: str | None) -> str:
    """A player who goes by their animal's name does so in the present language."""
    if animal in ANIMALS and name in in_every_language(ANIMALS[animal]):
        return animal_name(animal)
    return isolated(name)
