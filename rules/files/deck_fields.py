"""Checked access to the values of a deck's description, each of which knows where it lies."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from rules.errors import Unreadable
from rules.files.decoding import field_name, printable

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value."""

_SPELLINGS = {"color": "colour"}


class DeckFault(Unreadable):
    """A refusal together with the place of the value at fault."""

    place: Place = ()


@dataclass(frozen=True)
class Field:
    value: object
    name: str = "deck"
    place: Place = ()

    def fault(self, key: str, /, **details: object) -> DeckFault:
        fault = DeckFault(key)
        fault.details, fault.place = details, self.place
        return fault

    @cached_property
    def entries(self) -> dict[str, "Field"]:
        """A table's values under their lower-case names."""
        if not isinstance(self.value, Mapping):
            raise self.fault("field-not-table", text=self.name)
        entries: dict[str, Field] = {}
        for written, value in self.value.items():
            name = field_name(str(written)).replace("-", "_")
            name = _SPELLINGS.get(name, name)
            entry = Field(value, name, (*self.place, written))
            if name in entries:
                raise entry.fault("field-twice", text=name)
            entries[name] = entry
        return entries

    def get(self, name: str, default: object = None) -> "Field":
        """A table's value, which must be there unless it has a default."""
        entries = self.entries
        if name in entries:
            return entries[name]
        # Unknown fields are ignored, but a slip of the pen must not quietly change the deck.
        for slip in get_close_matches(name, entries, n=1, cutoff=0.8):
            raise entries[slip].fault("deck-field-misspelt", text=slip, field=name)
        if default is None:
            raise self.fault("field-missing", text=name)
        return Field(default, name, self.place)

    def items(self, low: int, high: int) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise self.fault("field-not-list", text=self.name)
        if not low <= len(self.value) <= high:
            raise self.fault("deck-list-length", text=self.name, low=low, high=high)
        return [
            Field(item, self.name, (*self.place, index)) for index, item in enumerate(self.value)
        ]

    def text(self, limit: int) -> str:
        """A bare number counts as text, for ranks are written both ways."""
        if isinstance(self.value, bool) or not isinstance(self.value, str | int):
            raise self.fault("field-not-text", text=self.name)
        written = str(self.value).strip()
        if len(written) > limit or not (text := printable(written)):
            raise self.fault("deck-text-length", text=self.name, high=limit)
        return text

    def whole(self, low: int, high: int) -> int:
        value = self.value
        if (
            not isinstance(value, bool)
            and isinstance(value, int | float)
            and value in range(low, high + 1)
        ):
            return int(value)
        raise self.fault("deck-not-whole", text=self.name, low=low, high=high)
