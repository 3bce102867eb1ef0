"""The family's players. Each is an animal, and each animal is at most one player."""

import os
from collections.abc import Callable, Mapping
from copy import deepcopy
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from game.storage.disk import Disk
from game.storage.roster import Roster, earlier_ids
from game.text.animals import ANIMALS, animal_name
from rules.files.decoding import printable
from rules.files.schema import Fault, Field, Table, Typed, Value, Whole

if TYPE_CHECKING:
    from rules.record import Player

MAX_NAME_LENGTH = 24
AGES = range(2, 121)
MONTHS = range(1, 13)
_PROFILE = Table(
    {
        "id": Field(Typed(str)),
        "name": Field(Typed(str), "", lenient=True),
        "age_from": Field(lambda value: value.data, None),
        "birth_month": Field(Whole(MONTHS[0], MONTHS[-1], "option-not-whole"), None, lenient=True),
        "habits": Field(Typed(dict, "field-not-table"), {}, lenient=True),
    },
    # The document has folded the names already, and keeps a second spelling beside ours.
    spelling=str,
)


class Profile(NamedTuple):
    id: str
    animal: str
    name: str = ""
    age: int | None = None
    habits: Mapping[str, object] = {}
    """What the games remember for this player, such as a slap key: JSON data that they check."""
    birth_month: int | None = None
    """When the age goes up; without it, that is each year on the day on which it was entered."""
    earlier_ids: tuple[str, ...] = ()
    """Under which the same person was made a second time, and may have played."""

    @property
    def shown_name(self) -> str:
        return self.name or animal_name(self.animal)

    @property
    def player(self) -> "Player":
        # It would make the launch 3% longer, and the menu seats nobody.
        from rules.record import Player

        return Player(self.shown_name, animal=self.animal, profile=self.id)

    def with_habit(self, key: str, value: object) -> "Profile":
        return self._replace(habits={**self.habits, key: value})


class Profiles:
    def __init__(self, disk: Disk, today: Callable[[], date] = date.today) -> None:
        self._today = today
        self._document = Roster(disk, "profiles")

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
        try:
            fields = _PROFILE(Value(self._document.values.get(animal)))
        except Fault:
            return None
        name, age = tidy_name(fields["name"]), self._age(fields["age_from"])
        habits, ids = fields["habits"], earlier_ids(self._document.values[animal])
        return Profile(fields["id"], animal, name, age, habits, fields["birth_month"], ids)

    def keep(self, profile: Profile) -> None:
        if present := self.with_id(profile.id):
            profile = profile._replace(id=present.id, animal=present.animal)
        data = {
            **(self._document.values[present.animal] if present else {}),
            "id": profile.id,
            "name": tidy_name(profile.name),
            "age_from": self._age_from(profile),
            "birth_month": profile.birth_month,
            "habits": deepcopy(dict(profile.habits)),
        }
        self._document.set(profile.animal, data)

    def swap(self, one: str, other: str) -> None:
        """The players of two animals trade them, and keep all else."""
        first, second = (self._document.values.get(animal) for animal in (one, other))
        self._document.update({other: first, one: second})

    def delete(self, animal: str) -> None:
        self._document.set(animal, None)

    def _age(self, age_from: object) -> int | None:
        try:
            start, today = date.fromisoformat(str(age_from)), self._today()
        except ValueError:
            return None
        years = today.year - start.year - ((today.month, today.day) < (start.month, start.day))
        return max(AGES[0], min(AGES[-1], years))

    def _age_from(self, profile: Profile) -> object:
        """Ages are kept as the day from which to count the years, so that they stay true."""
        before, data = self.stored(profile.animal), self._document.values.get(profile.animal)
        if profile.age is None:
            # A date that cannot be read stays, for whoever typed it to mend.
            unread = before and before.age is None
            return data.get("age_from") if unread and isinstance(data, dict) else None
        same = before and (before.age, before.birth_month) == (profile.age, profile.birth_month)
        if same and isinstance(data, dict):
            return data["age_from"]
        today = self._today()
        month, day = (profile.birth_month, 1) if profile.birth_month else (today.month, today.day)
        year = today.year - profile.age - (month > today.month)
        return date(year, month, min(day, 28)).isoformat()


def _new_id() -> str:
    return os.urandom(8).hex()


def tidy_name(name: str) -> str:
    return printable(name)[:MAX_NAME_LENGTH].strip()
