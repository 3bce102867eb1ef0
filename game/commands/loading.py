"""The records that a command is given, and what it says of those that it cannot use."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from game.commands.output import FAILED, CommandFailed, complain, print_json
from game.storage.doubts import warning
from game.storage.files.paths import home
from game.storage.loading import Refused, is_stored, load_match, load_record, replayed
from rules.errors import Unreadable
from rules.files.decoding import printable
from rules.match import Match
from rules.record import Record

SHORT_RECORD = 2000
"""Up to so many moves are checked before a window opens. More are checked in it, with progress."""


def _warn(path: str, doubts: list[Unreadable]) -> None:
    for doubt in doubts:
        complain(warning(printable(path), doubt))


def _load(path: str) -> Match[Any, Any]:
    doubts: list[Unreadable] = []
    match = load_match(path, stored=is_stored(path, home()), doubts=doubts)
    _warn(path, doubts)
    return match


@contextmanager
def record_to_open(path: str) -> Iterator[tuple[Record, list[Unreadable]]]:
    """The command fails alike whether the record is refused here or within the block."""
    doubts: list[Unreadable] = []
    try:
        record = load_record(path, is_stored(path, home()), doubts)
        if len(record.moves) <= SHORT_RECORD:
            replayed(record)
        _warn(path, doubts)
        yield record, doubts
    except Refused as refused:
        raise CommandFailed(f"{printable(path)}: {refused}") from None


def report_each(
    paths: Iterable[str], report: Callable[[Match[Any, Any]], dict[str, object]]
) -> int:
    """Prints one JSON line for each file, and gives the exit status."""
    status = 0
    for path in paths:
        try:
            fields = report(_load(path))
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
