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
    return Setting(f"{game}.line_up", [])


def with_newcomer(chairs: list[Chair]) -> list[Chair]:
    taken = {chair.animal for chair in chairs}
    return [*chairs, Chair(next(animal for animal in ANIMALS if animal not in taken))]


def recall(settings: Settings, game: str, seats: range) -> list[Chair]:
    """This game's last line-up, or else the last game's, made to fit."""
    chairs: dict[str, Chair] = {}
    for entry in settings[_setting(game)] or settings[_setting(settings[LAST_GAME])]:
        if isinstance(entry, dict) and (animal := str(entry.get("animal"))) in ANIMALS:
            bot = entry.get("bot")
            chairs[animal] = Chair(animal, bot if bot in BOT_LEVELS else None)
    line_up = list(chairs.values())[: seats[-1]]
    while len(line_up) < seats[0]:
        line_up = with_newcomer(line_up)
    return line_up


def swapped(chairs: list[Chair], one: str, other: str) -> list[Chair]:
    trade = {one: other, other: one}
    return [chair._replace(animal=trade.get(chair.animal, chair.animal)) for chair in chairs]


def swap_animals(settings: Settings, games: Iterable[str], one: str, other: str) -> None:
    """Keeps players in their seats when they trade animals."""
    for game in games:
        if settings[_setting(game)]:
            chairs = recall(settings, game, range(len(ANIMALS) + 1))
            remember(settings, game, swapped(chairs, one, other))


def remember(settings: Settings, game: str, chairs: list[Chair]) -> None:
    entries: list[object] = [chair._asdict() for chair in chairs]
    settings[_setting(game)] = entries
