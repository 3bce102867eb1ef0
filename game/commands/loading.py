"""The records that a command is given, and what it says of those that it cannot use."""

from collections.abc import Callable, Iterable
from typing import Any

from game.commands.output import FAILED, CommandFailed, complain, print_json
from game.storage.doubts import warning
from game.storage.loading import Refused, is_stored, load_match
from game.storage.paths import home
from rules.errors import Unreadable
from rules.files.decoding import printable
from rules.match import Match
from rules.record import Record


def _load(path: str, doubts: list[Unreadable]) -> Match[Any, Any]:
    match = load_match(path, stored=is_stored(path, home()), doubts=doubts)
    for doubt in doubts:
        complain(warning(printable(path), doubt))
    return match


def record_to_open(path: str) -> tuple[Record, list[Unreadable]]:
    doubts: list[Unreadable] = []
    try:
        return _load(path, doubts).record, doubts
    except Refused as refused:
        raise CommandFailed(f"{printable(path)}: {refused}") from None


def report_each(
    paths: Iterable[str], report: Callable[[Match[Any, Any]], dict[str, object]]
) -> int:
    """Prints one JSON line for each file, and gives the exit status."""
    status = 0
    for path in paths:
        try:
            fields = report(_load(path, []))
        except Refused as refused:
            fields = {"error": refused.why, "move": refused.move}
        except Exception as error:
            # A bug that one file brings out must not cost the other files their lines.
            why = f"This file shows a bug in Kitchen Table. Please report it: {error!r}"
            fields = {"error": why, "move": None}
        print_json({"file": path, **fields})
        if "error" in fields:
            status = FAILED
    return status
