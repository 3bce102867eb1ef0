"""Hands freed memory back to the system. docs/speed.md has what happens without each call."""

import ctypes
import sys

# From glibc's malloc.h.
_ARENA_MAX = -8


def share_between_threads() -> None:
    """Left to itself, glibc keeps a heap for each thread, and each of them gets holes."""
    _glibc("mallopt", _ARENA_MAX, 1)


def trim() -> None:
    """Unasked, glibc keeps the holes that freed pictures leave in its heap."""
    _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
