"""Keeps the window and the full-screen setting in step, whichever of them changes."""

from game.desktop.window import Window
from game.storage.settings import FULL_SCREEN, Settings

# So long after the request, a window that has not grown is taken to have been overlooked.
PATIENCE_MS = 600
# Some window managers never grant it.
RETRIES = 2


class FullScreen:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._wanted = False
        self._in_space = window.in_own_space
        self._asked_at, self._retries = 0.0, 0

    def follow(self, now: float) -> None:
        """Once a frame."""
        window = self._window
        if (in_space := window.in_own_space) != self._in_space:
            self._in_space = in_space
            if in_space != self._wanted:
                self._settings[FULL_SCREEN] = in_space
        if self._settings[FULL_SCREEN] != self._wanted:
            self._wanted = not self._wanted
            self._asked_at, self._retries = now, RETRIES
            window.set_full_screen(self._wanted)
        elif self._retries and now >= self._asked_at + PATIENCE_MS:
            self._asked_at, self._retries = now, self._retries - 1
            if window.left_small and not in_space:
                window.set_full_screen(False)
                window.set_full_screen(True)
