"""Hands freed memory back to the system."""

import ctypes
import sys


def trim() -> None:
    """Unasked, glibc keeps the holes that pictures leave in its heap; see docs/speed.md."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
