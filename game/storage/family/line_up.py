"""Who sat at each game's table last time."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game.storage.family.profiles import Profiles
from game.storage.settings import LAST_GAME, Setting, Settings
from game.text.animals import ANIMALS, animal_called, animal_name
from rules.files.schema import Field, Table
from rules.files.values import Choice, Fault, Text, Usable, Value
from rules.record import BOT_LEVELS, Player


class Chair(NamedTuple):
    animal: str
    bot: str | None = None

    def player(self, profiles: Profiles) -> Player:
        if self.bot:
            return Player(animal_name(self.animal), self.bot, self.animal)
        return profiles.of(self.animal).player


def _animal(value: Value) -> str:
    if animal := animal_called(Text()(value)):
        return animal
    raise value.fault("unknown-animal", value=value.data)


def _level(value: Value) -> str | None:
    return None if value.data is False else Choice(("", *BOT_LEVELS))(value) or None


_CHAIR = Table(
    {
        "animal": Field(_animal),
        "bot": Field(_level, None, lenient=True, mistaken=("level", "difficulty")),
        "profile": Field(Text(), None, lenient=True),
    },
    spelling=str,
)


def _chairs(listed: Value) -> list[dict[str, Any]]:
    seated = set()

    def chair(value: Value) -> dict[str, Any]:
        fields = _CHAIR(value)
        if _who(fields) in seated:
            raise value.fault("field-twice", text=fields["animal"])
        seated.add(_who(fields))
        return fields

    return Usable(chair)(listed)


def _setting(game: str) -> Setting[list[dict[str, Any]]]:
    return Setting(f"{game}.line_up", [], identity=_who, kind=_chairs)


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
        chair = Chair(entry["animal"], entry["bot"])
        person = profiles.with_id(entry["profile"]) if profiles and not chair.bot else None
        if person:
            stored[person.id] = Chair(person.animal), True
        else:
            stored[chair.animal] = chair, False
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

    for game in games:
        if seated := settings[_setting(game)]:
            traded = [it | {"animal": trade.get(it["animal"], it["animal"])} for it in seated]
            _store(settings, game, traded, list(map(_who, seated)))


def remember(
    settings: Settings, game: str, chairs: list[Chair], profiles: Profiles | None = None
) -> None:
    """With `profiles`, each person's id is kept too."""
    entries = [
        chair._asdict()
        | {"profile": profiles.of(chair.animal).id if profiles and not chair.bot else None}
        for chair in chairs
    ]
    _store(settings, game, entries, list(map(_who, entries)))


def _store(
    settings: Settings, game: str, entries: list[dict[str, Any]], whose: list[object]
) -> None:
    """Only what has changed is written over, so an entry keeps its notes and its spelling."""
    stored, typed = settings.as_stored(_setting(game)), {}
    for entry in stored if isinstance(stored, list) else ():
        with suppress(Fault):
            read = _CHAIR(Value(entry))
            typed[_who(read)] = entry, read
    written = []
    for who, entry in zip(whose, entries, strict=True):
        old, read = typed.get(who) or typed.get(entry["animal"]) or ({}, {"profile": None})
        written.append(
            old | {name: it for name, it in entry.items() if (name, it) not in read.items()}
        )
    settings[_setting(game)] = written
