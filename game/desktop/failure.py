"""Tells of a failure that the window cannot show. It must work when pygame does not."""

import ctypes
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from shutil import which
from tempfile import NamedTemporaryFile
from textwrap import fill

from game import __version__
from game.text import _
from game.text.languages import best_of, environment_locales
from game.text.translation import use_language

TITLE = "Kitchen Table"
# A script or a test has no console either, and nobody to press OK.
SHOWN_FOR_SECONDS = 45
LONGEST_CAUSE = 300
# MB_ICONERROR and MB_SETFOREGROUND, from winuser.h.
_WINDOWS_STYLE = 0x10 | 0x10000
_APPLESCRIPT = (
    "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
)


def report_failed_start(error: Exception) -> None:
    """For an error that came before the game could look after it, as in an import."""
    with suppress(Exception):
        use_language(best_of(environment_locales()))
    lines = [_("Sorry, Kitchen Table could not start."), cause_of(error)]
    details = f"{TITLE} {__version__}, Python {sys.version}\n\n"
    details += "".join(traceback.format_exception(error))
    try:
        with NamedTemporaryFile(prefix="kitchen-table-error-", suffix=".log", delete=False) as log:
            log.write(details.encode(errors="backslashreplace"))
        lines.append(_("A log for a bug report is in {file}").format(file=log.name))
    except OSError:
        lines.append(details)
    message = "\n\n".join(lines)
    with suppress(OSError):
        print(message, file=sys.stderr)
    show_box(message)


def cause_of(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:LONGEST_CAUSE]


def show_box(message: str) -> None:
    """Shows the system's message box for a while, unless a console has shown the message."""
    if (sys.stderr and sys.stderr.isatty()) or not _has_screen():
        return
    message = message.encode(errors="backslashreplace").decode().replace("\0", "")
    if sys.platform == "win32":
        timeout = int(SHOWN_FOR_SECONDS * 1000)
        ctypes.windll.user32.MessageBoxTimeoutW(None, message, TITLE, _WINDOWS_STYLE, 0, timeout)
    else:
        _for_a_while(lambda: _posix_box(message))


def _has_screen() -> bool:
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(named) or sys.platform in ("win32", "darwin")


if sys.platform != "win32":

    def _for_a_while(show: Callable[[], None]) -> None:
        """No box here can be closed from outside, so it gets a process group that can be ended."""

        def in_own_group() -> None:
            os.setpgid(0, 0)
            # A missing font or display is no further news.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            show()

        box = get_context("fork").Process(target=in_own_group)
        box.start()
        before = signal.signal(signal.SIGTERM, lambda *_details: sys.exit(1))
        try:
            box.join(SHOWN_FOR_SECONDS)
        finally:
            signal.signal(signal.SIGTERM, before)
            with suppress(OSError):
                if box.pid:
                    os.killpg(box.pid, signal.SIGKILL)
            box.kill()
            box.join()


def _posix_box(message: str) -> None:
    """The desktop's own program, or else SDL's box, or else X's."""
    for command in (
        ["osascript", "-e", _APPLESCRIPT, TITLE, message],
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error", message],
    ):
        if which(command[0]):
            subprocess.run(command, check=False)
            return
    try:
        import pygame  # Its import may be the very thing that failed.

        pygame.display.message_box(TITLE, _folded(message), "error")
    except Exception:
        options = ["-center", "-title", TITLE, "-xrm", "*wrap: word"]
        subprocess.run(["xmessage", *options, _folded(message)], check=False)


def _folded(message: str) -> str:
    """These two boxes are as wide as their longest line, and must fit a small screen."""
    return "\n".join(fill(line, 60) for line in message.splitlines() if line)
