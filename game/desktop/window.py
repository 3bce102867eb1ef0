"""The real window."""

import os
from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.desktop.graphics.geometry import STAGE, Point
from game.desktop.graphics.pictures import svg
from game.desktop.native.dirty_rects import show_dirty_rects
from game.desktop.native.silence import quietly

TITLE = "Kitchen Table"
SMALLEST = int(STAGE.w), int(STAGE.h)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Raises `NoDisplay`."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kitchen-table")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            with quietly():
                pygame.display.init()
            driver = pygame.display.get_driver()
            # With no screen to be had, SDL falls back on one that nobody can see.
            if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplay
            if driver == "x11":
                # Shared memory is quicker than a texture for frames drawn in software.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self._window = pygame.Window(
                TITLE, size or _comfortable_size(), resizable=True, allow_high_dpi=True
            )
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplay from error
        self._window.minimum_size = SMALLEST
        self._window.set_icon(svg("app-icon", (64, 64)))
        self._full_screen = False
        self._typing = False
        self._caret: pygame.Rect | None = None
        pygame.key.stop_text_input()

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
        if dirty and show_dirty_rects(self._window, dirty):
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
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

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


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(
        1,
        min(width / STAGE.w, height / STAGE.h) * 2 / 3,
        min(4 / 3, (height - 90) / STAGE.h, width / STAGE.w),
    )
    return round(STAGE.w * scale), round(STAGE.h * scale)
