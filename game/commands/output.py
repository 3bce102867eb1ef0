"""What the commands print, on any terminal or pipe."""

import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TextIO

from game.storage.files.reading import reason

PROGRAM = "kitchen-table"
FAILED, MISUSED = 1, 2


class CommandFailed(Exception):
    """Ends the command with one line on standard error."""

    def __init__(self, message: str, status: int = FAILED) -> None:
        super().__init__(message)
        self.status = status


def print_json(fields: Mapping[str, object]) -> None:
    """Writes letters as they are where the output is UTF-8, and as JSON escapes elsewhere."""
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().replace("-", "") == "utf8"
    line = json.dumps(fields, ensure_ascii=not unicode)
    # A file's name may hold lone surrogates, and Python escapes those just as JSON does.
    print_result(line.encode("utf-8", "backslashreplace").decode("utf-8") + "\n")


def print_result(text: str) -> None:
    """Raises `BrokenPipeError` or `CommandFailed`."""
    try:
        _write(sys.stdout, text)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandFailed(f"The result cannot be written: {reason(error)}.") from None


def complain(message: str) -> None:
    print_error(f"{PROGRAM}: {message}\n")


def print_error(text: str) -> None:
    """If standard error fails too, the exit status is all that can be said."""
    with suppress(OSError):
        _write(sys.stderr, text)


def _write(stream: TextIO | None, text: str) -> None:
    # A program that was started without a console has no streams.
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more on its way out, and would report the failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
