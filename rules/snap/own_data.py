"""The players' own combinations as JSON data, for records and for keeping."""

from typing import Any

from rules.errors import Unreadable
from rules.files.decoding import as_seen, printable
from rules.files.schema import Fault, Field, Table, Typed, Value
from rules.snap.own import MAX_CONDITIONS, RANK_VALUES, Ask, Condition, OwnCombination

_RANKS = {value.casefold(): value for value in RANK_VALUES}
_SHAPE = "snap-own-shape"
_COMBINATION = {
    "name": Field(Typed(str, _SHAPE)),
    "cards": Field(Typed(int, _SHAPE)),
    "conditions": Field(Typed((list, tuple), _SHAPE)),
    "reversible": Field(Typed(bool, _SHAPE), False),
}
_CONDITION = {
    "ask": Field(Typed(str, _SHAPE)),
    "cards": Field(Typed((list, tuple), _SHAPE)),
    "value": Field(Typed((str, int), _SHAPE), None),
}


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
    }


def own_from_data(data: object) -> OwnCombination:
    """Raises `Unreadable`."""
    name, size, conditions, reversible = _read(_COMBINATION, data).values()
    # One past the limit is enough for the combination to refuse itself.
    read = tuple(map(_condition, conditions[: MAX_CONDITIONS + 1]))
    # A mail program may have wrapped the line within the name.
    name = name.strip() if name.isprintable() else printable(as_seen(name))
    return OwnCombination(name, size, read, reversible)


def _read(fields: dict[str, Field], data: object) -> dict[str, Any]:
    try:
        return Table(fields, incomplete=_SHAPE, unknown="snap-own-field")(Value(data))
    except Fault as fault:
        fault.rule = None if fault.key == "field-twice" else "S4"
        raise


def _condition(data: object) -> Condition:
    word, places, value = _read(_CONDITION, data).values()
    try:
        ask = Ask(word.strip().lower())
    except ValueError:
        known = [ask.value for ask in Ask]
        raise Unreadable("snap-own-ask", rule="S4", text=word, known=known) from None
    if ask is Ask.RANK:
        value = _RANKS.get(str(value).strip().casefold())
    elif isinstance(value, str):
        value = value.strip().upper() if ask is Ask.SUIT else value.strip().lower()
    return Condition(ask, tuple(places), value)
