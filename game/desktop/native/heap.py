"""Hands memory that is no longer needed back to the system."""

import ctypes
import gc
import sys

# From glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 1 << 20


def tune() -> None:
    """Left to itself, glibc keeps a heap for each thread, and backdrops leave holes in them."""
    _glibc("mallopt", _ARENA_MAX, 1)
    _glibc("mallopt", _MMAP_THRESHOLD, _MEGABYTE)
    # Cards in flight come and go in every frame, and should find their memory waiting.
    _glibc("mallopt", _TRIM_THRESHOLD, 4 * _MEGABYTE)


def trim() -> None:
    # An old scene holds its pictures in a cycle, and the collector counts objects, not bytes.
    gc.collect()
    # Unasked, glibc keeps the holes in its heap.
    _glibc("malloc_trim", 0)


def _glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
