"""The players' own combinations as JSON data, for records and for keeping."""

from itertools import islice
from typing import Any

from rules.errors import Unreadable
from rules.files import plain
from rules.files.decoding import as_seen, printable
from rules.files.schema import Field, Table
from rules.files.values import Choice, Fault, Switch, Text, Value
from rules.snap.own import MAX_CONDITIONS, RANK_VALUES, Ask, Condition, OwnCombination

_RANKS = {value.casefold(): value for value in RANK_VALUES}


def own_to_data(own: OwnCombination) -> dict[str, object]:
    conditions = [
        {"ask": condition.ask.value, "cards": list(condition.places)}
        | ({} if condition.value is None else {"value": condition.value})
        for condition in own.conditions
    ]
    return {
        "name": own.name,
        "cards": own.size,
        "conditions": conditions,
        "reversible": own.reversible,
    } | ({"bottom": True} if own.bottom else {})


def own_from_data(data: object) -> OwnCombination:
    """Raises `Unreadable`."""
    return read_own(Value(data))


def read_own(value: Value) -> OwnCombination:
    """Raises `Fault`."""
    try:
        return OwnCombination(*_COMBINATION(value).values())
    except Unreadable as refusal:
        fault = refusal if isinstance(refusal, Fault) else value.fault(refusal.key)
        fault.details, fault.rule = refusal.details, None if fault.key == "field-twice" else "S4"
        raise fault from None


def own_name(written: str) -> str:
    """A mail program may have wrapped the line within the name."""
    return written.strip() if written.isprintable() else printable(as_seen(written))


def _number(value: Value) -> Any:
    """What is no number is left for the combination to refuse."""
    number = plain.number(value.data)
    return value.data if number is None else number


def _places(value: Value) -> tuple[Any, ...]:
    return tuple(map(_number, value.items()))


def _conditions(value: Value) -> tuple[Condition, ...]:
    # One past the limit is enough for the combination to refuse itself.
    return tuple(map(_condition, islice(value.items(), MAX_CONDITIONS + 1)))


def _condition(condition: Value) -> Condition:
    ask, places, value = _CONDITION(condition).values()
    if ask is Ask.RANK:
        value = _RANKS.get(str(value).strip().casefold(), value)
    elif isinstance(value, str):
        value = value.strip().upper() if ask is Ask.SUIT else value.strip().lower()
    if ask is Ask.SUM:
        value = _number(Value(value))
    return Condition(ask, places, value)


def _table(fields: dict[str, Field]) -> Table:
    return Table(fields, incomplete="snap-own-shape", unknown="snap-own-field")


_COMBINATION = _table(
    {
        "name": Field(lambda value: own_name(Text()(value))),
        "cards": Field(_number),
        "conditions": Field(_conditions),
        "reversible": Field(Switch(), False),
        "bottom": Field(Switch(), False),
    }
)
_CONDITION = _table(
    {
        "ask": Field(Choice(list(Ask), "snap-own-ask")),
        "cards": Field(_places),
        "value": Field(lambda value: value.data, None),
    }
)
