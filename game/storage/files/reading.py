"""From a file's name to its contents, or to the reason why not."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from typing import NamedTuple, TypeVar

from rules.errors import Unreadable

HELD_SECONDS = 1.5
T = TypeVar("T")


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


def patiently(act: Callable[[], T]) -> T:
    """Windows denies access for as long as another program, such as a scanner, holds the file."""
    until = monotonic() + HELD_SECONDS
    while monotonic() < until:
        with suppress(PermissionError):
            return act()
        sleep(0.05)
    return act()


def read_file(path: str | Path, limit: int) -> bytes:
    """Up to one byte past `limit`, so that a reader can refuse it. Raises `Unreadable`."""

    def read() -> bytes:
        with open(path, "rb", opener=_without_waiting) as file:
            return file.read(limit + 1)

    try:
        if Path(path).is_dir() and path != "":
            raise Unreadable("file-is-folder")
        # A file that is not ours to read is not worth waiting for.
        return patiently(read) if os.access(path, os.R_OK) else read()
    except (FileNotFoundError, ValueError):
        raise Unreadable("file-missing") from None
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            # No file can have such a name, as when a pattern has matched nothing.
            raise Unreadable("file-missing") from None
        raise Unreadable("file-unreadable", reason=reason(error)) from None


def _without_waiting(path: str, flags: int) -> int:
    """Opening a named pipe that nobody writes to would otherwise wait for ever."""
    no_wait = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(path, flags | no_wait)
    if no_wait:
        os.set_blocking(descriptor, True)
    return descriptor
