"""Finds a deck's fields that stand under the wrong heading, where they would count for nothing."""

from contextlib import suppress

from rules.deck import Deck
from rules.files import plain
from rules.files.deck_data import deck_from_data, deck_spelling
from rules.files.values import Fault, Value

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


def checked_deck(top: Value) -> Deck:
    """The deck, with every doubt about it noted. Raises `Fault`.

    In TOML, a line added at the end falls under the last heading.
    """
    tables = _tables(top)
    for heading, table in tables:
        _doubt_headings(table, heading)
    deck = deck_from_data(top)
    for _heading, table in tables:
        _doubt_costs(table, deck)
    return deck


def deck_doubts(option: object) -> list[Fault]:
    """About a record's deck. The game says so if that cannot be used at all."""
    doubts: list[Fault] = []
    with suppress(Fault):
        checked_deck(Value(option, "deck", ("options", "deck"), doubts))
    return doubts


def _tables(top: Value) -> list[tuple[str, Value]]:
    """Any other heading may be a note, but not in a deck that has no [wild] beside it."""
    tables, entries = [(_TOP, top)], top.entries(deck_spelling)
    for heading, value in entries.items():
        if heading in ("suits", "wild", "scoring") or not (
            "wild" in entries or plain.is_note(heading) or plain.overlaps(heading, "wild")
        ):
            listed = value.items() if isinstance(value.data, list) else [value]
            tables += [(heading, table) for table in listed if isinstance(table.data, dict)]
    return tables


def _fields(table: Value) -> list[tuple[str, Value]]:
    """As written, so a name may come twice."""
    return [(deck_spelling(name), value) for name, value in table.entries(str).items()]


def _doubt_headings(table: Value, heading: str) -> None:
    for name, value in _fields(table):
        # Anywhere else, a number of `cards` is just a note.
        costs = name == "cards" and isinstance(value.data, dict)
        wanted = "scoring" if costs else _HEADINGS.get(name, heading)
        if wanted == heading:
            continue
        if wanted == _TOP:
            value.doubt(value.fault("deck-field-not-at-top", text=name))
        else:
            value.doubt(value.fault("deck-field-misplaced", text=name, field=wanted))


def _doubt_costs(table: Value, deck: Deck) -> None:
    """A card's code with a number, here or in a table that is not `cards`."""
    codes = {card.code for card in deck.cards}
    for name, value in _fields(table):
        inner = isinstance(value.data, dict) and name != "cards" and not plain.is_note(name)
        for code, cost in _fields(value) if inner else [(name, value)]:
            if code.upper() in codes and plain.number(cost.data) is not None:
                cost.doubt(cost.fault("deck-cost-misplaced", text=cost.name))
