"""What the fields of a player in `profiles.json` mean."""

from datetime import date
from typing import Any

from game.storage.family.roster import WAITING
from game.text.animals import ANIMALS
from rules.files import plain
from rules.files.decoding import printable
from rules.files.schema import Field, Table
from rules.files.values import Text, Typed, Value, Whole, day

MAX_NAME_LENGTH = 24
AGES = range(2, 121)
MONTHS = range(1, 13)


def read_profile(player: Value, today: date) -> dict[str, Any]:
    """The fields of a `Profile`. One that cannot be used is a doubt, and counts as left out."""
    fields = _PROFILE(player)
    start = fields.pop("age_from")
    age = start and today.year - start.year - ((today.month, today.day) < (start.month, start.day))
    if start and not 0 <= age <= AGES[-1] + 1:
        typed = player.entries(str)["age_from"]
        used = AGES[0] if age < 0 else AGES[-1]
        player.doubt(typed.fault("age-impossible", value=typed.data, used=used))
    for other in _PROFILE.others(player):
        if not start and other.name in ("age", "alter") and plain.number(other.data):
            other.doubt(other.fault("age-as-number", value=other.data))
    return fields | {"age": max(AGES[0], min(AGES[-1], age)) if start else None}


def doubt_strangers(file: Value) -> None:
    """A player under a name that is no animal, and an animal that holds no player."""
    for name, value in file.entries(str).items():
        if name in ANIMALS and not isinstance(value.data, dict | None):
            value.doubt(value.fault("field-not-table", text=name, value=value.data))
        elif name in ANIMALS or name.startswith(WAITING) or plain.is_note(name):
            continue
        elif isinstance(value.data, dict) and value.data.keys() & _PROFILE.fields.keys():
            value.doubt(value.fault("player-not-animal", text=name, known=list(ANIMALS)))


def tidy_name(name: str) -> str:
    """Cut between whole characters, so that a family emoji loses no member."""
    if len(name := printable(name)) <= MAX_NAME_LENGTH:
        return name
    # This is slow to import, and the menu should not wait for it.
    import regex

    ends = (found.end() for found in regex.finditer(r"\X", name[: 2 * MAX_NAME_LENGTH]))
    return name[: max((end for end in ends if end <= MAX_NAME_LENGTH), default=0)].strip()


def _name(value: Value) -> str:
    whole = printable(Text()(value))
    if (name := tidy_name(whole)) != whole:
        value.doubt(value.fault("name-cut", value=whole, high=MAX_NAME_LENGTH, used=name))
    return name


def _month(value: Value) -> int:
    named = plain.month(value.data) if isinstance(value.data, str) else None
    return named or Whole(MONTHS[0], MONTHS[-1])(value)


_BIRTHDAY = ("birthday", "birth_date", "date_of_birth", "born", "age", "geburtstag")
_PROFILE = Table(
    {
        "id": Field(Text()),
        "name": Field(_name, "", lenient=True),
        "age_from": Field(day, None, lenient=True, mistaken=_BIRTHDAY),
        "birth_month": Field(_month, None, lenient=True),
        "habits": Field(Typed(dict, "field-not-table"), {}, lenient=True),
    },
    # The document has folded the names already, and keeps a second spelling beside ours.
    spelling=str,
)
