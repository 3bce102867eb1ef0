"""Shows only the changed parts of a window, which SDL can do and `pygame.Window` cannot."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame


@cache
def _sdl() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded, or None where that cannot be reached."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int
    except (OSError, AttributeError):
        return None
    return sdl


def show_dirty_rects(window: pygame.Window, dirty: Sequence[pygame.Rect]) -> bool:
    """Says whether it worked; if not, the whole window has to be flipped."""
    sdl = _sdl()
    handle = sdl.SDL_GetWindowFromID(window.id) if sdl else None
    if sdl is None or not handle:
        return False
    numbers = (ctypes.c_int * (4 * len(dirty)))(*(side for rect in dirty for side in rect))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(dirty)) == 0)
