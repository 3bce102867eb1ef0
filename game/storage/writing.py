"""Writes files whole or not at all."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import sleep, time

from game.storage.reading import read_file
from rules.errors import Unreadable

ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, text: str | bytes) -> None:
    """Whenever the program or the power is cut, `path` holds either the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode(errors="backslashreplace") if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(path)
        except PermissionError:
            # Windows refuses for as long as another program is reading the file.
            sleep(0.1)
            draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name lasts only once the folder is synced, which Windows and some drives refuse.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_copy(wanted: Path, text: str) -> Path:
    """Replaces no file: takes a numbered name, unless one holds `text`. Raises `OSError`."""
    data = text.encode("utf-8", "backslashreplace")
    for number in count(1):
        path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
        if not os.path.lexists(path):
            write_atomically(path, text)
            break
        with suppress(Unreadable):
            if read_file(path, len(data)) == data:
                break
    return path


def sweep_drafts(home: Path) -> None:
    """Removes what killed programs left half written. A young draft may be a running copy's."""
    for folder in (home, home / "matches", home / "decks", home / "cache"):
        with suppress(OSError):
            for draft in folder.glob(".*.[0-9]*.tmp"):
                if time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
                    draft.unlink()
