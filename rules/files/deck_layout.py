"""Finds a deck's fields that stand under the wrong heading, where they would count for nothing."""

from rules.files.deck_data import deck_spelling
from rules.files.schema import Value

_TOP = ""
_HEADINGS = {
    "ranks": _TOP,
    "one_eyed": _TOP,
    "jokers": "wild",
    "new_rules": "wild",
    "skeletons": "wild",
    "pip": "scoring",
    "court": "scoring",
}


def refuse_misplaced(data: object) -> None:
    """In TOML, a line added at the end falls under the last heading. Raises `Fault`."""
    top = Value(data)
    _check(top, _TOP)
    for heading, value in top.entries(deck_spelling, ("suits", "wild", "scoring")).items():
        for table in value.items() if isinstance(value.data, list) else [value]:
            if isinstance(table.data, dict):
                _check(table, heading)


def _check(table: Value, heading: str) -> None:
    for name, value in table.entries(deck_spelling).items():
        # Anywhere else, a number of `cards` is just a note.
        costs = name == "cards" and isinstance(value.data, dict)
        wanted = "scoring" if costs else _HEADINGS.get(name, heading)
        if wanted == heading:
            continue
        if wanted == _TOP:
            raise value.fault("deck-field-not-at-top", text=name)
        raise value.fault("deck-field-misplaced", text=name, field=wanted)
