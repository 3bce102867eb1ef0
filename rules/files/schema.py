"""Says what a file's fields mean. Each kind of file declares a `Table`, and reads by calling it.

A kind is anything that turns a `Value` into its meaning or raises a `Fault`: one of the classes
here, or a plain function. Each file words its own refusals, so kinds are told which key to raise.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, Protocol

from rules.errors import Unreadable
from rules.files.decoding import field_name

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value, as the file spells them."""
Spelling = Callable[[str], str]
"""Gives the name that a field goes by, however it was written."""

REQUIRED = object()


class Fault(Unreadable):
    """A refusal together with the place of the value at fault."""

    place: Place = ()


class Value(NamedTuple):
    data: Any
    name: str = ""
    place: Place = ()

    def fault(self, key: str, /, **details: object) -> Fault:
        fault = Fault(key)
        fault.details, fault.place = details, self.place
        return fault

    def items(self) -> Iterator["Value"]:
        if not isinstance(self.data, list | tuple):
            raise self.fault("field-not-list", text=self.name)
        return (Value(item, self.name, (*self.place, at)) for at, item in enumerate(self.data))

    def entries(
        self, spelling: Spelling = field_name, only: Collection[str] | None = None
    ) -> dict[str, "Value"]:
        """A table's values under the names that they go by."""
        if not isinstance(self.data, Mapping):
            raise self.fault("field-not-table", text=self.name)
        entries: dict[str, Value] = {}
        for written, data in self.data.items():
            name = spelling(str(written))
            entry = Value(data, name, (*self.place, written))
            if name in entries:
                raise entry.fault("field-twice", text=name)
            if only is None or name in only:
                entries[name] = entry
        return entries


class Kind(Protocol):
    def __call__(self, value: Value, /) -> Any: ...


class Typed(NamedTuple):
    types: type | tuple[type, ...]
    refusal: str = "field-not-text"

    def __call__(self, value: Value) -> Any:
        if not isinstance(value.data, self.types):
            raise value.fault(self.refusal, text=value.name)
        return value.data


class Whole(NamedTuple):
    low: int
    high: int
    refusal: str

    def __call__(self, value: Value) -> int:
        number = value.data
        if type(number) not in (int, float) or not self.low <= number <= self.high or number % 1:
            raise value.fault(self.refusal, text=value.name, low=self.low, high=self.high)
        return int(number)


class ListOf(NamedTuple):
    kind: Kind
    high: int
    low: int = 0
    refusal: str = "list-too-long"

    def __call__(self, value: Value) -> tuple[Any, ...]:
        if isinstance(value.data, list | tuple) and not self.low <= len(value.data) <= self.high:
            raise value.fault(self.refusal, text=value.name, low=self.low, high=self.high)
        return tuple(map(self.kind, value.items()))


class Field(NamedTuple):
    kind: Kind
    default: object = REQUIRED
    """What is read if the field is left out. `None` stays `None`, and may be written as `null`."""
    lenient: bool = False
    """Whether an unusable value counts as the default."""

    def __call__(self, value: Value) -> Any:
        try:
            return None if value.data is None and self.default is None else self.kind(value)
        except Fault:
            if not self.lenient:
                raise
        return self.default


class Table(NamedTuple):
    """Reads its fields in the order given. Any other is ignored, unless a refusal is named."""

    fields: Mapping[str, Field]
    spelling: Spelling = field_name
    incomplete: str = ""
    """The refusal for what is no table, or lacks a required field."""
    unknown: str = ""
    """The refusal for any other field."""
    misspelt: str = ""
    """The refusal for another field that nearly spells one that is left out."""

    def __call__(self, table: Value) -> dict[str, Any]:
        if self.incomplete and not isinstance(table.data, Mapping):
            raise table.fault(self.incomplete)
        found = table.entries(self.spelling, None if self.unknown or self.misspelt else self.fields)
        for name, entry in found.items():
            if self.unknown and name not in self.fields:
                raise entry.fault(self.unknown, text=str(entry.place[-1]), known=list(self.fields))
        return {name: field(self._value(name, table, found)) for name, field in self.fields.items()}

    def _value(self, name: str, table: Value, found: dict[str, Value]) -> Value:
        if self.misspelt and name not in found:
            for slip in get_close_matches(name, found, n=1, cutoff=0.8):
                raise found[slip].fault(self.misspelt, text=slip, field=name)
        default = self.fields[name].default
        value = found.get(name, Value(default, name, table.place))
        if default is REQUIRED and (value.data is None or name not in found):
            raise table.fault(self.incomplete or "field-missing", text=name)
        return value


class Format(NamedTuple):
    """The version of a JSON file's format."""

    newest: int

    def __call__(self, value: Value) -> int:
        if type(value.data) is not int or value.data < 1:
            raise value.fault("format-not-whole", high=self.newest)
        if value.data > self.newest:
            raise value.fault("format-newer", number=value.data, high=self.newest)
        return value.data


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
