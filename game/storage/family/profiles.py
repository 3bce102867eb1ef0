"""The family's players. Each is an animal, and each animal is at most one player."""

import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.storage.disk import Disk
from game.storage.family.profile_fields import (
    AGES,
    MAX_NAME_LENGTH,
    MONTHS,
    doubt_strangers,
    read_profile,
    tidy_name,
)
from game.storage.family.roster import Roster, earlier_ids
from game.storage.settings import Setting
from game.text.animals import ANIMALS, animal_name
from game.text.direction import isolated
from rules.files.values import Fault, Value

if TYPE_CHECKING:
    from rules.record import Player

__all__ = ["AGES", "MAX_NAME_LENGTH", "MONTHS", "Profile", "Profiles", "make_player", "tidy_name"]

T = TypeVar("T")


class Profile(NamedTuple):
    id: str
    animal: str
    name: str = ""
    age: int | None = None
    habits: Mapping[str, object] = {}
    """What the games remember for this player, such as a slap key: JSON data, read by `habit`."""
    birth_month: int | None = None
    """When the age goes up; without it, that is each year on the day on which it was entered."""
    earlier_ids: tuple[str, ...] = ()
    """Under which the same person was made a second time, and may have played."""

    @property
    def shown_name(self) -> str:
        return isolated(self.name) or animal_name(self.animal)

    @property
    def player(self) -> "Player":
        return make_player(self.name or animal_name(self.animal), None, self.animal, self.id)

    @property
    def introduced(self) -> bool:
        """Whether this is more than a guest who has borrowed an animal."""
        return bool(self.name or self.age)

    def with_habit(self, key: str, value: object) -> "Profile":
        return self._replace(habits={**self.habits, key: value})


class Profiles:
    def __init__(self, disk: Disk, today: Callable[[], date] = date.today) -> None:
        self._today = today
        self._document = Roster(disk, "profiles")
        self._document.tidy_up()
        self._doubts = disk.doubts
        self._read: dict[str, tuple[object, date, dict[str, Any]]] = {}
        """What each player's data was found to mean on a day, since screens ask in every frame."""
        self.all()
        doubts: list[Fault] = []
        doubt_strangers(Value(self._document.values, doubts=doubts))
        self._doubts.tell(self._document.file, doubts)

    def all(self) -> list[Profile]:
        return [profile for animal in ANIMALS if (profile := self.stored(animal))]

    def with_id(self, profile_id: str | None) -> Profile | None:
        found = (it for it in self.all() if profile_id in (it.id, *it.earlier_ids))
        return next(found, None)

    def of(self, animal: str) -> Profile:
        """This animal's player, made on first use."""
        profile = self.stored(animal)
        if profile is None and (newcomer := self._document.newcomer(animal)):
            self._document.set(animal, newcomer)
            profile = self.stored(animal)
        if profile is None:
            profile = Profile(_new_id(), animal)
            self.keep(profile)
        return profile

    def stored(self, animal: str) -> Profile | None:
        data, today = self._document.values.get(animal), self._today()
        if not isinstance(data, dict):
            return None
        known = self._read.get(animal)
        if known is None or known[0] is not data or known[1] != today:
            doubts: list[Fault] = []
            known = data, today, read_profile(Value(data, animal, (animal,), doubts), today)
            self._read[animal] = known
            self._doubts.tell(self._document.file, doubts)
        return Profile(animal=animal, earlier_ids=earlier_ids(data), **known[2])

    def habit(self, profile: Profile | None, habit: Setting[T]) -> T:
        if profile is None:
            return habit.default
        doubts: list[Fault] = []
        value = habit.read(Value(profile.habits, "habits", (profile.animal, "habits"), doubts))
        if habit.key in self._document.values.get(profile.animal, ()):
            stray = Value(None, place=(profile.animal, habit.key))
            doubts.append(stray.fault("field-misplaced", text=habit.key, field="habits"))
        self._doubts.tell(self._document.file, doubts)
        return value

    def keep(self, profile: Profile) -> None:
        """Only what has changed is written over, so the rest stays as it was typed."""
        if present := self.with_id(profile.id):
            profile = profile._replace(id=present.id, animal=present.animal)
        data = dict(self._document.values[present.animal]) if present else {}
        data["id"] = profile.id
        if not present or present.name != profile.name:
            data["name"] = tidy_name(profile.name)
        other_month = not present or present.birth_month != profile.birth_month
        if not present or present.age != profile.age or (other_month and profile.age):
            data["age_from"] = self._age_from(profile)
        if other_month:
            data["birth_month"] = profile.birth_month
        if not present or present.habits != profile.habits:
            data["habits"] = deepcopy(dict(profile.habits))
        self._document.set(profile.animal, data)

    def swap(self, one: str, other: str) -> None:
        """The players of two animals trade them, and keep all else."""
        first, second = (self._document.values.get(animal) for animal in (one, other))
        self._document.update({other: first, one: second})

    def delete(self, animal: str) -> None:
        self._document.set(animal, None)

    def _age_from(self, profile: Profile) -> str | None:
        """Ages are kept as the day from which to count the years, so that they stay true."""
        if profile.age is None:
            return None
        today = self._today()
        month, day = (profile.birth_month, 1) if profile.birth_month else (today.month, today.day)
        year = today.year - profile.age - (month > today.month)
        return date(year, month, min(day, 28)).isoformat()


def make_player(name: str, bot: str | None, animal: str, profile: str | None = None) -> "Player":
    # It would make the launch 3% longer, and the menu seats nobody.
    from rules.record import Player

    return Player(name, bot, animal, profile)


def _new_id() -> str:
    return os.urandom(8).hex()
