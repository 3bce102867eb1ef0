"""What SDL can do with a window, and `pygame.Window` cannot."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import pygame

# From SDL_video.h and SDL_syswm.h.
_MINIMISED, _MAXIMISED = 0x40, 0x80
_X11, _COCOA = 2, 4
# NSWindowStyleMaskFullScreen, from NSWindow.h.
_MAC_FULL_SCREEN = 1 << 14
# From SDL_touch.h. The kinds above this one are touchpads.
_TOUCH_SCREEN = 0
_WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")


@cache
def _sdl() -> ctypes.CDLL | None:
    """The very SDL that pygame has loaded, or None where that cannot be reached."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_GetTouchDevice.restype = ctypes.c_int64
        sdl.SDL_GetTouchDeviceType.argtypes = (ctypes.c_int64,)
    except (OSError, AttributeError):
        return None
    return sdl


def _call(function: str, window: pygame.Window, *arguments: object) -> int | None:
    sdl = _sdl()
    handle = sdl.SDL_GetWindowFromID(window.id) if sdl else None
    return int(getattr(sdl, function)(ctypes.c_void_p(handle), *arguments)) if handle else None


def show_dirty_rects(window: pygame.Window, dirty: Sequence[pygame.Rect]) -> bool:
    """Says whether it worked; if not, the whole window has to be flipped."""
    numbers = (ctypes.c_int * (4 * len(dirty)))(*(side for rect in dirty for side in rect))
    return _call("SDL_UpdateWindowSurfaceRects", window, numbers, len(dirty)) == 0


def is_maximised(window: pygame.Window) -> bool:
    return bool((_call("SDL_GetWindowFlags", window) or 0) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool((_call("SDL_GetWindowFlags", window) or 0) & _MINIMISED)


def inside_frame(window: pygame.Window, outer: pygame.Rect) -> pygame.Rect:
    """What the window's title bar and borders would leave of `outer`."""
    sides = [ctypes.c_int() for _side in range(4)]
    _call("SDL_GetWindowBordersSize", window, *map(ctypes.byref, sides))
    top, left, bottom, right = (side.value for side in sides)
    return pygame.Rect(
        outer.x + left, outer.y + top, outer.w - left - right, outer.h - top - bottom
    )


def work_area() -> pygame.Rect:
    """The first screen, less the desktop's panels and docks."""
    sdl, area = _sdl(), (ctypes.c_int * 4)()
    if sdl and sdl.SDL_GetDisplayUsableBounds(0, area) == 0 and area[2] > 0 < area[3]:
        return pygame.Rect(*area)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def wait_for_event(milliseconds: int) -> bool:
    """Sleeps until an event comes, and says whether SDL can. pygame's own wait keeps looking."""
    sdl = _sdl()
    if sdl is None or pygame.display.get_driver() not in _WAKING_DRIVERS:
        return False
    sdl.SDL_WaitEventTimeout(None, milliseconds)
    return True


def has_touch_screen() -> bool:
    if (sdl := _sdl()) is None:
        return False
    devices = map(sdl.SDL_GetTouchDevice, range(sdl.SDL_GetNumTouchDevices()))
    return _TOUCH_SCREEN in map(sdl.SDL_GetTouchDeviceType, devices)


def is_touchpad(device: int) -> bool:
    """A laptop's touchpad reports fingers too, but they lie nowhere on the screen."""
    sdl = _sdl()
    return sdl is not None and sdl.SDL_GetTouchDeviceType(device) > _TOUCH_SCREEN


class _SystemInfo(ctypes.Structure):
    """SDL_SysWMinfo, as far as X11's display or Cocoa's window."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("system", ctypes.c_int),
        ("handle", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def _handle(window: pygame.Window, system: int) -> ctypes.c_void_p | None:
    info = _SystemInfo(pygame.get_sdl_version())
    found = _call("SDL_GetWindowWMInfo", window, ctypes.byref(info)) and info.system == system
    return ctypes.c_void_p(info.handle) if found else None


def release_x11_screen_saver(window: pygame.Window) -> None:
    """Where no desktop answers on D-Bus, SDL 2 suspends X's screen saver, but never resumes it."""
    if display := _handle(window, _X11):
        # Without this library SDL has suspended nothing.
        with suppress(OSError):
            ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(display, False)


@cache
def _objective_c() -> ctypes.CDLL:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.sel_registerName.restype = ctypes.c_void_p
    runtime.objc_msgSend.argtypes = (ctypes.c_void_p, ctypes.c_void_p)
    runtime.objc_msgSend.restype = ctypes.c_ulong
    return runtime


def in_mac_space(window: pygame.Window) -> bool:
    """SDL 2 sets no flag and sends no event when the green button is used, so Cocoa is asked."""
    if not (native := _handle(window, _COCOA)):
        return False
    runtime = _objective_c()
    style = runtime.objc_msgSend(native, runtime.sel_registerName(b"styleMask"))
    return bool(style & _MAC_FULL_SCREEN)
