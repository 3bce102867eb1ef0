"""The window's size, small screens, suspends and the screen saver."""

import ctypes
import signal
from ctypes.util import find_library
from time import sleep

import pytest

from game.desktop.clock import SUSPEND
from tests.real_window.saved import Saved
from tests.real_window.test_window import PACKING


def in_reach(window, screen):
    (left, top), (width, height) = window.corner, window.size
    return left >= 0 and top >= 10 and left + width <= screen[0] and top + height <= screen[1]


def test_it_comes_back_at_the_size_at_which_it_was_closed(launch):
    window = launch()
    window.resize((1400, 700))
    window.wait(lambda: window.size == (1400, 700), "it was resized")
    window.press()
    assert window.close() == 0
    assert launch().size == (1400, 700)


def test_it_comes_back_maximised_and_still_knows_its_other_size(launch):
    window = launch(settings={"window_width": 1100, "window_height": 600})
    window.toggle_maximised()
    window.wait(lambda: window.settings.get("window_maximised"), "it was stored as maximised")
    size = window.size
    window.press("F11")
    window.wait(lambda: window.size == (1600, 900), "it filled the screen")
    window.press("F11")
    window.wait(lambda: window.size == size, "it had its old size")
    assert window.close() == 0
    window = launch()
    assert (window.maximised, window.size) == (True, size)
    window.toggle_maximised()
    window.wait(lambda: window.size == (1100, 600), "it had its other size")


@pytest.mark.parametrize("screen", [(640, 360), (800, 480), (1024, 600), (1366, 768)])
@pytest.mark.parametrize("last", [(0, 0), (2400, 1300)])
def test_it_fits_the_screen_with_its_title_bar(launch, screen, last):
    window = launch(settings={"window_width": last[0], "window_height": last[1]})
    assert in_reach(window, screen)
    width, height = window.size
    assert height > 0.85 * screen[1]
    scale = min(width / 960, height / 540)
    # Quit, at the right of the menu's bottom row.
    x, y = round(width / 2 + 377 * scale), round(height / 2 + 221 * scale)
    assert (window.click_to_quit(x, y), window.output) == (0, "")
    assert (window.settings["window_width"], window.settings["window_height"]) == last


@pytest.mark.parametrize(("seconds", "paused"), [(1, False), (SUSPEND / 1000 + 1, True)])
def test_a_suspend_pauses_the_match_and_a_stall_does_not(launch, seconds, paused):
    window = launch(PACKING)
    match = Saved(window)
    window.press("Return")
    window.process.send_signal(signal.SIGSTOP)
    sleep(seconds)
    window.process.send_signal(signal.SIGCONT)
    window.press()
    window.press("k", "Return")
    assert match.count("pack") == (1 if paused else 2)


class ScreenSaver:
    """X's own, set to come on after a second."""

    def __init__(self, display):
        self._x, self._saver = (ctypes.CDLL(find_library(name)) for name in ("X11", "Xss"))
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XDefaultRootWindow.restype = ctypes.c_ulong
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._x.XSetScreenSaver(self._display, 1, 0, 1, 1)
        self._x.XFlush(self._display)

    @property
    def on(self):
        # An XScreenSaverInfo begins with a window and then the state.
        info, root = (ctypes.c_ulong * 8)(), self._x.XDefaultRootWindow(self._display)
        self._saver.XScreenSaverQueryInfo(self._display, ctypes.c_ulong(root), info)
        return info[1] & 0xFF == 1

    def close(self):
        self._x.XCloseDisplay(self._display)


@pytest.fixture
def saver(display):
    if not find_library("Xss"):
        pytest.skip("needs libXss")
    saver = ScreenSaver(display)
    yield saver
    saver.close()


def test_the_screen_saver_comes_on_at_the_menu(launch, saver):
    launch().wait(lambda: saver.on, "the screen saver came on")


def test_the_screen_saver_waits_until_the_match_is_paused(launch, saver):
    window = launch(PACKING)
    window.press("Return")
    sleep(3)
    assert not saver.on
    window.press("Escape")
    window.wait(lambda: saver.on, "the screen saver came on")
