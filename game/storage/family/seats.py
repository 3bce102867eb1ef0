"""How a line-up changes, and how it meets a game's number of seats."""

from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profiles
from game.text.animals import ANIMALS

SEATS_WHEN_ALONE = 3
EASY_BOTS_UNDER = 10


def people(chairs: list[Chair]) -> list[Chair]:
    return [chair for chair in chairs if not chair.bot]


def youngest_age(chairs: list[Chair], profiles: Profiles) -> int | None:
    """Of those people whose age is known."""
    known = (profiles.stored(chair.animal) for chair in people(chairs))
    return min((profile.age for profile in known if profile and profile.age), default=None)


def spare_animals(chairs: list[Chair], profiles: Profiles) -> list[str]:
    """A player without a name is still someone, with a history."""
    return [animal for animal in _unseated(chairs) if not profiles.stored(animal)]


def with_bot(chairs: list[Chair], level: str, profiles: Profiles) -> list[Chair]:
    """It borrows an animal from the family only if no other is left."""
    animals = spare_animals(chairs, profiles) or _unseated(chairs)
    return [*chairs, *(Chair(animal, level) for animal in animals[-1:])]


def with_person(chairs: list[Chair], animal: str, profiles: Profiles) -> list[Chair]:
    """A bot that has borrowed their animal takes another."""
    joined = [*(chair for chair in chairs if chair.animal != animal), Chair(animal)]
    borrower = next((chair.bot for chair in chairs if chair.animal == animal), None)
    return with_bot(joined, borrower, profiles) if borrower else joined


def newcomer_called(name: str, chairs: list[Chair], profiles: Profiles) -> str | None:
    """The animal of one of the family who has this name, or else of a new player."""
    seated = {chair.animal for chair in people(chairs)}
    for profile in profiles.all():
        if profile.animal not in seated and profile.name.casefold() == name.casefold():
            return profile.animal
    for animal in spare_animals(chairs, profiles)[:1]:
        profiles.keep(profiles.of(animal)._replace(name=name))
        return animal
    return None


def fitted(chairs: list[Chair], seats: range, profiles: Profiles) -> list[Chair]:
    """Bots fill empty seats, and give up theirs to people. Too many people are left as they are."""
    chairs = list(chairs)
    for chair in reversed(chairs.copy()):
        if chair.bot and len(chairs) > seats[-1]:
            chairs.remove(chair)
    alone = len(chairs) == len(people(chairs)) == 1
    wanted = max(seats[0], min(SEATS_WHEN_ALONE, seats[-1]) if alone else 0)
    age = youngest_age(chairs, profiles)
    level = "medium" if age and age >= EASY_BOTS_UNDER else "easy"
    while 0 < len(chairs) < wanted:
        chairs = with_bot(chairs, level, profiles)
    return chairs


def guests(count: int) -> list[Chair]:
    """Who sits at the table before anyone has said who is playing."""
    return [Chair(animal) for animal in list(ANIMALS)[:count]]


def _unseated(chairs: list[Chair]) -> list[str]:
    taken = {chair.animal for chair in chairs}
    return [animal for animal in ANIMALS if animal not in taken]
