"""Hands freed memory back to the system. The page on speed tells what each call is for."""

import ctypes
import sys

# From glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
# Larger than most cards in flight, which are made anew in every frame.
_LARGE_BYTES = 1 << 20


def share_between_threads() -> None:
    """Left to itself, glibc keeps a heap for each thread, and each of them gets holes."""
    _glibc("mallopt", _ARENA_MAX, 1)


def keep_large_pictures_apart() -> None:
    """Each is then given back as it is freed. In the heap it would leave a hole."""
    _glibc("mallopt", _MMAP_THRESHOLD, _LARGE_BYTES)
    # Fixing the one limit fixes this one too, so low that the heap would shrink in every frame.
    _glibc("mallopt", _TRIM_THRESHOLD, 8 * _LARGE_BYTES)


def trim() -> None:
    """Unasked, glibc keeps the holes that freed pictures leave in its heap."""
    _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
