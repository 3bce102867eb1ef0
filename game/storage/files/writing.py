"""Writes files whole or not at all."""

import errno
import os
import stat
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import time

from game.storage.files.reading import patiently, read_file
from rules.errors import Unreadable

if sys.platform != "win32":
    import fcntl

ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, text: str | bytes) -> None:
    """Whenever the program or the power is cut, `path` holds either the old text or the new.

    A link stays a link, and the file keeps its permissions.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        # A link may lead to a device, which renaming would do away with.
        number = errno.EISDIR if stat.S_ISDIR(old.st_mode) else errno.EINVAL
        raise OSError(number, os.strerror(number), str(path))
    draft = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            if old:
                _take_after(old, draft)
            file.write(text.encode(errors="backslashreplace") if isinstance(text, str) else text)
            file.flush()
            _sync(file.fileno())
        patiently(lambda: draft.replace(path))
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


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        # There fsync lets the drive store the new name before the text. Some drives lack this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _take_after(old: os.stat_result, draft: Path) -> None:
    """As far as the drive and our rights allow. Windows hands a folder's rights down by itself."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(old.st_mode))


def delete(path: Path) -> None:
    """Raises `OSError`."""
    patiently(lambda: path.unlink(missing_ok=True))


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
