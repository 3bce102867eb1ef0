"""A value in a file, with its place, and the kinds of value that every file shares.

A kind is anything that turns a `Value` into its meaning or raises a `Fault`: one of the classes
here, or a plain function. Each file words its own refusals, so kinds are told which key to raise.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple, Protocol

from rules.errors import Unreadable
from rules.files import plain
from rules.files.decoding import field_name

Place = tuple[str | int, ...]
"""The keys and indices that lead to a value, as the file spells them."""
Spelling = Callable[[str], str]
"""Gives the name that a field goes by, however it was written."""

MAX_DOUBTS = 100
MAX_USABLE = 1000


class Fault(Unreadable):
    """A refusal, or a doubt, together with the place of the value at fault."""

    place: Place = ()
    harmless = False
    """Whether the file is fit for use all the same, even if it is new."""


class Value(NamedTuple):
    data: Any
    name: str = ""
    place: Place = ()
    doubts: list[Fault] | None = None
    """Gathers what the file's reader passed over, though someone may have meant it to count."""

    def fault(self, key: str, /, **details: object) -> Fault:
        fault = Fault(key)
        fault.details, fault.place = details, self.place
        return fault

    def doubt(self, fault: Fault, *, harmless: bool = False) -> None:
        """Notes the first doubt about each place."""
        fault.harmless = harmless
        if self.doubts is None or any(fault.place == known.place for known in self.doubts):
            return
        if sum(known.harmless == harmless for known in self.doubts) < MAX_DOUBTS:
            self.doubts.append(fault)

    def items(self) -> Iterator["Value"]:
        if not isinstance(self.data, list | tuple):
            raise self.fault("field-not-list", text=self.name, value=self.data)
        name, place, doubts = self[1:]
        return (Value(item, name, (*place, at), doubts) for at, item in enumerate(self.data))

    def entries(
        self, spelling: Spelling = field_name, only: Collection[str] | None = None
    ) -> dict[str, "Value"]:
        """A table's values under the names that they go by."""
        if not isinstance(self.data, Mapping):
            raise self.fault("field-not-table", text=self.name, value=self.data)
        entries: dict[str, Value] = {}
        for written, data in self.data.items():
            name = spelling(str(written))
            entry = Value(data, name, (*self.place, written), self.doubts)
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
            raise value.fault(self.refusal, text=value.name, value=value.data)
        return value.data


class Text(NamedTuple):
    """A bare whole number counts as its digits."""

    refusal: str = "field-not-text"

    def __call__(self, value: Value) -> str:
        return str(value.data if type(value.data) is int else Typed(str, self.refusal)(value))


class Whole(NamedTuple):
    low: int
    high: int
    refusal: str = "field-not-whole"

    def __call__(self, value: Value) -> int:
        low, high, number = self.low, self.high, plain.number(value.data)
        if not isinstance(number, int) or not low <= number <= high:
            raise value.fault(self.refusal, text=value.name, value=value.data, low=low, high=high)
        return number


class Switch(NamedTuple):
    refusal: str = "field-not-switch"

    def __call__(self, value: Value) -> bool:
        if (on := plain.switch(value.data)) is None:
            raise value.fault(self.refusal, text=value.name, value=value.data)
        return on


class Choice(NamedTuple):
    """One of some words, in any letter case and with any or no dashes, or one of some numbers."""

    among: Collection[Any]
    refusal: str = "field-not-choice"

    def __call__(self, value: Value) -> Any:
        word = plain.squashed(value.data) if isinstance(value.data, str) else None
        number = plain.number(value.data)
        for choice in self.among:
            if plain.squashed(choice) == word if isinstance(choice, str) else choice == number:
                return choice
        known = [choice for choice in self.among if choice != ""]
        raise value.fault(self.refusal, text=value.name, value=value.data, known=known)


def day(value: Value) -> date:
    found = plain.days(str(value.data)) if type(value.data) in (str, int) else []
    if len(found) > 1:
        raise value.fault("date-ambiguous", value=value.data, one=found[0], two=found[1])
    if not found:
        raise value.fault("date-unreadable", value=value.data)
    return found[0]


class ListOf(NamedTuple):
    kind: Kind
    high: int
    low: int = 0
    refusal: str = "list-too-long"

    def __call__(self, value: Value) -> tuple[Any, ...]:
        if isinstance(value.data, list | tuple) and not self.low <= len(value.data) <= self.high:
            raise value.fault(self.refusal, text=value.name, low=self.low, high=self.high)
        return tuple(map(self.kind, value.items()))


class Usable(NamedTuple):
    """Those entries of a list that can be read. Each of the others is a harmless doubt."""

    kind: Kind

    def __call__(self, value: Value) -> list[Any]:
        usable = []
        for item in ListOf(lambda item: item, MAX_USABLE)(value):
            try:
                usable.append(self.kind(item))
            except Fault as fault:
                value.doubt(fault, harmless=True)
        return usable


class Format(NamedTuple):
    """The version of a file's format."""

    newest: int

    def __call__(self, value: Value) -> int:
        number = plain.number(value.data)
        if not isinstance(number, int) or number < 1:
            raise value.fault("format-not-whole", high=self.newest, value=value.data)
        if number > self.newest:
            raise value.fault("format-newer", number=number, high=self.newest)
        return number
