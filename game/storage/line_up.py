"""Who sat at each game's table last time."""

from collections.abc import Iterable
from typing import NamedTuple

from game.storage.profiles import Profiles
from game.storage.settings import LAST_GAME, Setting, Settings
from game.text.animals import ANIMALS, animal_name
from rules.record import BOT_LEVELS, Player


class Chair(NamedTuple):
    animal: str
    bot: str | None = None

    def player(self, profiles: Profiles) -> Player:
        if self.bot:
            return Player(animal_name(self.animal), self.bot, self.animal)
        return profiles.of(self.animal).player


def _setting(game: str) -> Setting[list[object]]:
    return Setting(f"{game}.line_up", [], identity=_who)


def _who(entry: object) -> object:
    return entry.get("profile") or entry.get("animal") if isinstance(entry, dict) else entry


def with_newcomer(chairs: list[Chair]) -> list[Chair]:
    taken = {chair.animal for chair in chairs}
    return [*chairs, Chair(next(animal for animal in ANIMALS if animal not in taken))]


def recall(
    settings: Settings, game: str, seats: range, profiles: Profiles | None = None
) -> list[Chair]:
    """This game's last line-up, or else the last game's, made to fit.

    With `profiles`, each person is followed to the animal that they have now.
    """
    stored: dict[str, tuple[Chair, bool]] = {}
    for entry in settings[_setting(game)] or settings[_setting(settings[LAST_GAME])]:
        if isinstance(entry, dict) and (animal := str(entry.get("animal"))) in ANIMALS:
            bot = entry.get("bot")
            chair = Chair(animal, bot if bot in BOT_LEVELS else None)
            person = profiles.with_id(entry.get("profile")) if profiles and not chair.bot else None
            if person:
                stored[person.id] = Chair(person.animal), True
            else:
                stored[animal] = chair, False
    followed = {chair.animal for chair, known in stored.values() if known}
    taken = {chair.animal for chair, _known in stored.values()}
    free = [animal for animal in reversed(ANIMALS) if animal not in taken]
    line_up = []
    for chair, known in stored.values():
        if known or chair.animal not in followed:
            line_up.append(chair)
        elif chair.bot and free:
            line_up.append(chair._replace(animal=free.pop()))
    del line_up[seats[-1] :]
    while len(line_up) < seats[0]:
        line_up = with_newcomer(line_up)
    return line_up


def swapped(chairs: list[Chair], one: str, other: str) -> list[Chair]:
    trade = {one: other, other: one}
    return [chair._replace(animal=trade.get(chair.animal, chair.animal)) for chair in chairs]


def swap_animals(settings: Settings, games: Iterable[str], one: str, other: str) -> None:
    """Keeps players in their seats when they trade animals."""
    trade = {one: other, other: one}

    def traded(entry: object) -> object:
        if isinstance(entry, dict) and (animal := trade.get(str(entry.get("animal")).lower())):
            return entry | {"animal": animal}
        return entry

    for game in games:
        if entries := settings[_setting(game)]:
            settings[_setting(game)] = list(map(traded, entries))


def remember(
    settings: Settings, game: str, chairs: list[Chair], profiles: Profiles | None = None
) -> None:
    """With `profiles`, each person's id is kept too."""
    entries: list[object] = [
        chair._asdict() | {"profile": profiles.of(chair.animal).id}
        if profiles and not chair.bot
        else chair._asdict()
        for chair in chairs
    ]
    settings[_setting(game)] = entries
