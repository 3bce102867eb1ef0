"""Says what a file's fields mean. Each kind of file declares a `Table`, and reads by calling it.

What is plain is read as meant, what is doubtful is noted with its place, and any other field is
left for the caller to keep.
"""

from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from rules.errors import Unreadable
from rules.files import plain
from rules.files.decoding import MAX_NAME_LENGTH, field_name
from rules.files.values import Fault, Kind, Spelling, Value

REQUIRED = object()
MAX_COMPARED = 200
"""How many of a table's unknown fields are looked at for slips, so that no file takes long."""


class Field(NamedTuple):
    kind: Kind
    default: object = REQUIRED
    """What is read if the field is left out. `None` stays `None`, and may be written as `null`."""
    lenient: bool = False
    """Whether an unusable value counts as the default, and as a harmless doubt."""
    mistaken: Collection[str] = ()
    """Quite different names that people give it."""

    def __call__(self, value: Value) -> Any:
        if value.data is None and (self.default is None or self.lenient):
            return self.default
        try:
            return self.kind(value)
        except Fault as fault:
            if not self.lenient:
                raise
            value.doubt(fault, harmless=True)
        return self.default

    def takes(self, data: object) -> bool:
        try:
            return self.kind(Value(data)) is not None
        except Unreadable:
            return False


class Table(NamedTuple):
    """Reads its fields in the order given. Another that seems meant for one of them is a doubt."""

    fields: Mapping[str, Field]
    spelling: Spelling = field_name
    incomplete: str = ""
    """The refusal for what is no table, or lacks a required field."""
    unknown: str = ""
    """The refusal for any other field but a note."""
    misspelt: str = ""
    """The refusal for another field that nearly spells one that is left out."""
    excerpt: bool = False
    """Whether more fields are declared elsewhere, whose names may overlap with these."""

    def __call__(self, table: Value) -> dict[str, Any]:
        if self.incomplete and not isinstance(table.data, Mapping):
            raise table.fault(self.incomplete)
        found = table.entries(self.spelling, None if self.unknown or self.misspelt else self.fields)
        others = self.others(table)
        if self.unknown:
            for entry in others:
                raise entry.fault(self.unknown, text=entry.name, known=list(self.fields))
        return {
            name: field(self._value(name, table, found, others))
            for name, field in self.fields.items()
        }

    def extras(self, table: Value) -> dict[str, Any]:
        """The fields that are none of its own, as they are written."""
        return dict(self._unknown(table))

    def others(self, table: Value) -> list[Value]:
        """The extras that do not call themselves notes, if anyone is to hear of them."""
        if table.doubts is None and not self.unknown:
            return []
        return [
            Value(data, str(name), (*table.place, name), table.doubts)
            for name, data in islice(self._unknown(table), MAX_COMPARED)
            if len(str(name)) <= MAX_NAME_LENGTH and not plain.is_note(str(name))
        ]

    def _unknown(self, table: Value) -> Iterator[tuple[str, Any]]:
        for name, data in table.data.items():
            if name not in self.fields and self.spelling(str(name)) not in self.fields:
                yield name, data

    def _value(
        self, name: str, table: Value, found: dict[str, Value], others: list[Value]
    ) -> Value:
        if self.misspelt and name not in found:
            for slip in get_close_matches(name, found.keys() - self.fields.keys(), 1, 0.8):
                raise found[slip].fault(self.misspelt, text=slip, field=name)
        default = self.fields[name].default
        value = found.get(name, Value(default, name, table.place, table.doubts))
        given = value.data if name in found else None
        lacking = default is REQUIRED and given is None
        for other in others:
            if self._seems_meant(other, name, given):
                key = "field-twice" if field_name(other.name) == name else "field-misspelt"
                fault = other.fault(key, text=other.name, field=name)
                if lacking:
                    raise fault
                table.doubt(fault)
        if lacking and name in found and not self.incomplete:
            raise value.fault("field-null", text=name)
        if lacking:
            raise table.fault(self.incomplete or "field-missing", text=name)
        return value

    def _seems_meant(self, other: Value, name: str, given: object) -> bool:
        """The less alike the names are, the more the value must speak for it."""
        field, near = self.fields[name], plain.nearly(other.name, name)
        both_hold_more = isinstance(given, dict | list) and isinstance(other.data, dict | list)
        if field.default is REQUIRED:
            return near and (given is None or both_hold_more)
        if near and given is None and not self.excerpt:
            return True
        alike = near or plain.squashed(other.name) in map(plain.squashed, field.mistaken)
        if (given is None or both_hold_more) and not (self.excerpt or plain.is_prose(other.data)):
            alike = alike or plain.overlaps(other.name, name)
        return alike and field.takes(other.data)


def respelt(data: object) -> object:
    """For a file that is written back: all is kept, and each name is folded unless it is taken."""
    if isinstance(data, list):
        return [respelt(item) for item in data]
    if not isinstance(data, dict):
        return data
    fields: dict[str, object] = {}
    for written, value in data.items():
        name = field_name(written)
        fields[written if name in data or name in fields else name] = respelt(value)
    return fields
