"""Who is playing: one line-up, which all games share."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from game.storage.family.profiles import Profiles, make_player
from game.storage.settings import LAST_GAME, Setting, Settings
from game.text.animals import ANIMALS, BOT_NAMES, animal_called, animal_name
from rules.files.schema import Field, Table
from rules.files.values import Choice, Fault, Text, Usable, Value

if TYPE_CHECKING:
    from rules.record import Player

_LEVELS = ("", *(level for level in BOT_NAMES if level != "random"))


class Chair(NamedTuple):
    animal: str
    bot: str | None = None

    def player(self, profiles: Profiles) -> "Player":
        if self.bot:
            return make_player(animal_name(self.animal), self.bot, self.animal)
        return profiles.of(self.animal).player


def _animal(value: Value) -> str:
    if animal := animal_called(Text()(value)):
        return animal
    raise value.fault("unknown-animal", value=value.data)


def _level(value: Value) -> str | None:
    return None if value.data is False else Choice(_LEVELS)(value) or None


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


def _who(entry: object) -> object:
    return entry.get("profile") or entry.get("animal") if isinstance(entry, dict) else entry


_SHARED: Setting[list[dict[str, Any]]] = Setting("who_is_playing", [], identity=_who, kind=_chairs)


def _own(game: str) -> Setting[list[dict[str, Any]]]:
    """Earlier releases kept one for each game, which holds until the shared one is chosen."""
    return _SHARED._replace(key=f"{game}.line_up")


def has_own(settings: Settings, game: str) -> bool:
    return bool(settings[_own(game)])


def is_chosen(settings: Settings, game: str | None = None) -> bool:
    return settings.as_stored(_SHARED) is not None or bool(_entries(settings, game))


def _entries(settings: Settings, game: str | None) -> list[dict[str, Any]]:
    if settings.as_stored(_SHARED) is not None:
        return settings[_SHARED]
    games = filter(None, (game, settings[LAST_GAME]))
    return next((settings[_own(it)] for it in games if has_own(settings, it)), [])


def seated(
    settings: Settings, profiles: Profiles | None = None, game: str | None = None
) -> list[Chair]:
    """With `profiles`, each person is followed to the animal that they have now."""
    stored: dict[str, tuple[Chair, bool]] = {}
    for entry in _entries(settings, game):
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
    return line_up


def swapped(chairs: list[Chair], one: str, other: str) -> list[Chair]:
    trade = {one: other, other: one}
    return [chair._replace(animal=trade.get(chair.animal, chair.animal)) for chair in chairs]


def remember(settings: Settings, chairs: list[Chair], profiles: Profiles | None = None) -> None:
    """With `profiles`, each person's id is kept too.

    Only what has changed is written over, so an entry keeps its notes and its spelling.
    """
    stored, typed = settings.as_stored(_SHARED), {}
    for entry in stored if isinstance(stored, list) else ():
        with suppress(Fault):
            read = _CHAIR(Value(entry))
            typed[_who(read)] = entry, read
    written = []
    for chair in chairs:
        person = profiles.of(chair.animal).id if profiles and not chair.bot else None
        entry = chair._asdict() | {"profile": person}
        old, read = typed.get(_who(entry)) or typed.get(chair.animal) or ({}, {"profile": None})
        written.append(
            old | {name: it for name, it in entry.items() if (name, it) not in read.items()}
        )
    settings[_SHARED] = written
