"""Reads decks from TOML files and from records."""

import pkgutil
import re
import tomllib
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from typing import Any

from rules.deck import Deck
from rules.errors import Unreadable
from rules.files.deck_data import deck_from_data, deck_to_data
from rules.files.deck_layout import checked_deck
from rules.files.decoding import WRONG_QUOTES, as_seen, decode, refuse_deep, too_deep
from rules.files.values import Fault, Place, Value

__all__ = ["MAX_BYTES", "deck_option", "deck_to_data", "read_deck", "standard_deck"]

MAX_BYTES = 64 * 1024
MAX_LINE_LENGTH = 2000
MAX_LINES_FOUND = 4
"""Finding a line takes many readings, so any further doubt has only its place."""

# What completes a file that is cut off at the end of a line.
_CLOSERS = ("", "]", "]}", "]}]", '"""', "'''")


@cache
def standard_deck() -> Deck:
    return read_deck(pkgutil.get_data("rules", "standard_deck.toml") or b"")


def read_deck(
    data: bytes | str, *, strict: bool = False, doubts: list[Unreadable] | None = None
) -> Deck:
    """The deck in a file's contents. Raises `Unreadable`, with a `line` where one is at fault.

    `strict` also refuses a field that seems meant to count and has no effect. Given a list of
    `doubts`, each such field is added to that and refuses nothing.
    """
    text = decode(data, MAX_BYTES)
    try:
        return _read(text.split("\n"), strict, doubts)
    except Unreadable:
        # Only now, since such characters may belong to a name in a sound file.
        if (seen := as_seen(text)) == text:
            raise
    return _read(seen.split("\n"), strict, doubts)


def deck_option(options: Mapping[str, object]) -> Deck:
    """The deck that a record's options describe, or the standard one. Raises `Unreadable`."""
    data = options.get("deck")
    if data is None:
        return standard_deck()
    return deck_from_data(Value(data, "deck", ("options", "deck")))


def _read(lines: list[str], strict: bool, doubts: list[Unreadable] | None) -> Deck:
    found: list[Fault] = []
    deck: Deck | Fault
    try:
        deck = checked_deck(Value(_parse(lines), "deck", doubts=found))
    except Fault as fault:
        deck = fault
    # A doubt comes first, as it may be why a field is missing.
    if found and strict and doubts is None:
        raise _with_line(found[0], lines)
    if isinstance(deck, Fault):
        raise _with_line(deck, lines)
    if doubts is not None:
        doubts += [_with_line(doubt, lines) for doubt in found[:MAX_LINES_FOUND]]
        doubts += found[MAX_LINES_FOUND:]
    return deck


def _with_line(fault: Fault, lines: list[str]) -> Fault:
    if fault.place:
        fault.details["line"] = _line_of(fault.place, lines)
    return fault


def _parse(lines: list[str]) -> dict[str, Any]:
    # The parser's time grows with the square of a dotted key's length.
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise Unreadable("deck-line-too-long", line=number, high=MAX_LINE_LENGTH)
    try:
        data = tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_fault(str(error), lines) from None
    except RecursionError:
        raise too_deep() from None
    refuse_deep(data)
    return data


def _syntax_fault(message: str, lines: list[str]) -> Unreadable:
    found = re.search(r"at line (\d+), column (\d+)\)$", message)
    number = int(found[1]) if found else "\n".join(lines).rstrip().count("\n") + 1
    line = lines[number - 1]
    if message.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return Unreadable("field-twice", line=number, text=line.partition("=")[0].strip())
    if found and line[int(found[2]) - 1 :].startswith(WRONG_QUOTES):
        return Unreadable("wrong-quotes", line=number)
    return Unreadable("not-toml", line=number, text=line.strip())


def _line_of(place: Place, lines: list[str]) -> int:
    """The parser keeps no positions, so this finds the fewest lines that hold the place."""
    return bisect_left(range(len(lines)), True, key=lambda count: _holds(lines[:count], place))


def _holds(lines: list[str], place: Place) -> bool:
    for closer in _CLOSERS:
        try:
            data: Any = tomllib.loads("\n".join([*lines, closer]))
            for step in place:
                data = data[step]
        except tomllib.TOMLDecodeError:
            continue
        except LookupError:
            return False
        return True
    return False
