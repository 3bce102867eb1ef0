"""From a file's name to its contents, or to the reason why not."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rules.errors import Unreadable


class Fingerprint(NamedTuple):
    """Changes whenever a file is written or replaced."""

    size: int
    written_ns: int
    inode: int


def fingerprint(path: Path) -> Fingerprint | None:
    with suppress(OSError, ValueError):
        status = path.stat()
        return Fingerprint(status.st_size, status.st_mtime_ns, status.st_ino)
    return None


def reason(error: OSError) -> str:
    return error.strerror or type(error).__name__


def read_file(path: str | Path, limit: int) -> bytes:
    """Up to one byte past `limit`, so that a reader can refuse it. Raises `Unreadable`."""
    try:
        if Path(path).is_dir() and path != "":
            raise Unreadable("file-is-folder")
        with open(path, "rb", opener=_without_waiting) as file:
            return file.read(limit + 1)
    except (FileNotFoundError, ValueError):
        raise Unreadable("file-missing") from None
    except OSError as error:
        raise Unreadable("file-unreadable", reason=reason(error)) from None


def _without_waiting(path: str, flags: int) -> int:
    """Opening a named pipe that nobody writes to would otherwise wait for ever."""
    no_wait = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(path, flags | no_wait)
    if no_wait:
        os.set_blocking(descriptor, True)
    return descriptor
