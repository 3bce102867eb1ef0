"""The real window."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.desktop.graphics.geometry import Point
from game.desktop.graphics.pictures import svg
from game.desktop.native import sdl_window, wayland
from game.desktop.native.silence import quietly
from game.desktop.placement import STAGE_SIZE, Placement, smallest

TITLE = "Kitchen Table"
SMALLEST = STAGE_SIZE
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
# A Mac shows it in the Dock, in place of the app's own. Without it pygame's would stand there.
ICON_PIXELS = 512 if sys.platform == "darwin" else 64


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None, last: Placement | None = None) -> None:
        """Of exactly `size`, or else as near to `last` as fits the screen. Raises `NoDisplay`."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kitchen-table")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        _open_display()
        area = sdl_window.work_area()
        self.opened = Placement(size) if size else (last or Placement()).within(area.size)
        if not size and wayland.lacks_title_bar(pygame.display.get_driver()):
            # It could be neither moved nor resized.
            self.opened = self.opened._replace(maximised=True)
        self._window = pygame.Window(
            TITLE,
            self.opened.size,
            resizable=True,
            allow_high_dpi=True,
            maximized=self.opened.maximised,
        )
        # It may be moved to any of the screens.
        limits = map(smallest, [area.size, *pygame.display.get_desktop_sizes()])
        width, height = map(min, zip(self.opened.size, *limits, strict=True))
        self._window.minimum_size = width, height
        if not size and not self.opened.maximised:
            self._keep_within(area)
        self._window.get_surface()
        self._window.set_icon(svg("app-icon", (ICON_PIXELS, ICON_PIXELS)))
        self._full_screen = self._was_maximised = False
        self._windowed_size = self._window.size
        self._typing = False
        self._caret: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def _keep_within(self, area: pygame.Rect) -> None:
        """Only an open window knows the size of its title bar."""
        room = sdl_window.inside_frame(self._window, area)
        place = pygame.Rect(self._window.position, self._window.size)
        if place.colliderect(room) and not room.contains(place):
            place.size = min(place.w, room.w), min(place.h, room.h)
            self._window.size = place.size
            self._window.position = place.clamp(room).topleft
            self.opened = Placement(place.size)

    @property
    def placement(self) -> Placement | None:
        """None while it fills the screen or is minimised, which say nothing of its size."""
        if self._full_screen or sdl_window.is_minimised(self._window):
            return None
        if sdl_window.is_maximised(self._window):
            return self.opened._replace(maximised=True)
        width, height = self._window.size
        return Placement((width, height))

    @property
    def in_own_space(self) -> bool:
        """Whether a Mac shows it in full screen, be it at our request or by the green button."""
        return sys.platform == "darwin" and sdl_window.in_mac_space(self._window)

    @property
    def left_small(self) -> bool:
        """Whether it should fill the screen, and still has its earlier size."""
        unchanged = self._full_screen and self._window.size == self._windowed_size
        return unchanged and self._windowed_size not in pygame.display.get_desktop_sizes()

    @property
    def visible(self) -> bool:
        return pygame.display.get_driver() not in _UNSEEN_DRIVERS

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def to_pixels(self, point: Point) -> Point:
        """On a scaled display the pointer is reported in coarser units than pixels."""
        (pixels_x, pixels_y), (units_x, units_y) = self.surface.size, self._window.size
        return point[0] * pixels_x / units_x, point[1] * pixels_y / units_y

    def flip(self, dirty: Sequence[pygame.Rect] = ()) -> None:
        """Shows the frame. With `dirty`, nothing outside them has changed."""
        if dirty and sdl_window.show_dirty_rects(self._window, dirty):
            return
        # The window may be resized between painting and showing; its event brings a new frame.
        with suppress(pygame.error):
            self._window.flip()

    def resize(self, size: tuple[int, int]) -> None:
        """To any size, as a tiling window manager may, whatever the stated minimum."""
        self._window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self._window.size = size

    def set_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            if on:
                self._was_maximised = sdl_window.is_maximised(self._window)
                self._windowed_size = self._window.size
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                # SDL forgets this.
                if self._was_maximised:
                    self._window.maximize()

    def hold_off_screen_saver(self, held: bool) -> None:
        """The system does not count gamepads, or watching others play, as activity."""
        if held == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not held)
            if not held:
                sdl_window.release_x11_screen_saver(self._window)

    def set_typing(self, on: bool, caret: pygame.Rect | None) -> None:
        """Input methods swallow keys, so they run only while a text field wants them.

        They show their candidates beside `caret`, which is in pixels.
        """
        if on and caret and (caret != self._caret or not self._typing):
            self._caret = caret
            units = self._window.size[0] / self.surface.width
            pygame.key.set_text_input_rect([round(value * units) for value in caret])
        if on != self._typing:
            self._typing = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def close(self) -> None:
        self._window.destroy()


def _open_display() -> None:
    try:
        with quietly():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    driver = pygame.display.get_driver()
    # With no screen to be had, SDL falls back on one that nobody can see.
    if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay
    if driver == "x11":
        # Shared memory is quicker than a texture for frames drawn in software.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
