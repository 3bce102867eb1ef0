"""Hushes C libraries, which complain on standard error about devices that are simply not there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quietly() -> Iterator[None]:
    try:
        kept = os.dup(2)
    except OSError:
        # A windowed bundle has no standard error to hush.
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
