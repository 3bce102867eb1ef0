"""The players' own combinations as JSON data, for records and for keeping."""

from collections.abc import Collection, Mapping

from rules.errors import Unreadable
from rules.files.decoding import as_seen, field_name, printable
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
    }


def own_from_data(data: object) -> OwnCombination:
    """Raises `Unreadable`."""
    fields = _fields(data, ("name", "cards", "conditions", "reversible"))
    name, size, conditions = fields.get("name"), fields.get("cards"), fields.get("conditions")
    reversible = fields.get("reversible", False)
    if not (
        isinstance(name, str)
        and isinstance(size, int)
        and isinstance(conditions, list | tuple)
        and isinstance(reversible, bool)
    ):
        raise Unreadable("snap-own-shape", rule="S4")
    # One past the limit is enough for the combination to refuse itself.
    read = tuple(map(_condition, conditions[: MAX_CONDITIONS + 1]))
    # A mail program may have wrapped the line within the name.
    name = name.strip() if name.isprintable() else printable(as_seen(name))
    return OwnCombination(name, size, read, reversible)


def _fields(data: object, known: Collection[str]) -> Mapping[str, object]:
    if not isinstance(data, Mapping):
        raise Unreadable("snap-own-shape", rule="S4")
    fields: dict[str, object] = {}
    for written, value in data.items():
        name = field_name(str(written))
        if name not in known:
            raise Unreadable("snap-own-field", rule="S4", text=str(written), known=list(known))
        if name in fields:
            raise Unreadable("field-twice", text=name)
        fields[name] = value
    return fields


def _condition(data: object) -> Condition:
    fields = _fields(data, ("ask", "cards", "value"))
    word, places, value = fields.get("ask"), fields.get("cards"), fields.get("value")
    if not (
        isinstance(word, str)
        and isinstance(places, list | tuple)
        and isinstance(value, str | int | None)
    ):
        raise Unreadable("snap-own-shape", rule="S4")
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
