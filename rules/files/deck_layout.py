"""Finds a deck's fields that stand under the wrong heading, where they would count for nothing."""

from rules.files.deck_fields import Field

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
    """In TOML, a line added at the end falls under the last heading. Raises `DeckFault`."""
    top = Field(data)
    _check(top, _TOP)
    for heading in ("suits", "wild", "scoring"):
        if field := top.entries.get(heading):
            value = field.value
            for table in field.items(0, len(value)) if isinstance(value, list) else [field]:
                _check(table, heading)


def _check(table: Field, heading: str) -> None:
    if not isinstance(table.value, dict):
        return
    for name, field in table.entries.items():
        # Anywhere else, a number of `cards` is just a note.
        costs = name == "cards" and isinstance(field.value, dict)
        wanted = "scoring" if costs else _HEADINGS.get(name, heading)
        if wanted == heading:
            continue
        if wanted == _TOP:
            raise field.fault("deck-field-not-at-top", text=name)
        raise field.fault("deck-field-misplaced", text=name, field=wanted)
