"""Plays a running `kitchen-table` from outside: xdotool presses, and saved files tell."""

import json
import os
import re
import subprocess
import sysconfig
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from tools.xvfb import PATIENCE_SECONDS, wait_for

T = TypeVar("T")

# Seconds in which a person takes in a new screen, and a result. The game ignores quicker presses.
LOOK, LONG_LOOK = 0.6, 2.3

PROGRAM = Path(
    os.environ.get("KITCHEN_TABLE_PROGRAM") or Path(sysconfig.get_path("scripts"), "kitchen-table")
).absolute()


def bare_environment(folder: Path) -> dict[str, str]:
    """No Python on the path, no display, and nothing of the user's."""
    return {
        "PATH": str(folder),
        "HOME": str(folder),
        "KITCHEN_TABLE_HOME": str(folder / "home"),
        "LANG": "C.UTF-8",
    }


def run_command(folder: Path, *words: str | Path, **env: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [PROGRAM, *words],
        cwd=folder,
        env=bare_environment(folder) | env,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        check=False,
    )


class RealWindow:
    """The program on a display with a window manager. Its files are kept in `folder`."""

    def __init__(
        self,
        display: str,
        folder: Path,
        words: Sequence[str | Path],
        env: Mapping[str, str],
        within: Sequence[str] = (),
    ) -> None:
        """`within` is a command that turns into the program, such as `nsenter`."""
        self.home = folder / "home"
        self._display = display
        self._out, self._errors = folder / "output.txt", folder / "errors.txt"
        self._id = ""
        own = {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy", **env}
        with self._out.open("wb") as out, self._errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [*within, PROGRAM, *words],
                cwd=folder,
                env=bare_environment(folder) | own,
                stdout=out,
                stderr=errors,
            )

    @property
    def printed(self) -> str:
        return self._out.read_text(encoding="utf-8", errors="replace")

    @property
    def output(self) -> str:
        """Standard output, and then standard error."""
        return self.printed + self._errors.read_text(encoding="utf-8", errors="replace")

    @property
    def matches(self) -> list[Path]:
        return list(self.home.glob("matches/*.json"))

    @property
    def settings(self) -> dict[str, Any]:
        path = self.home / "settings.json"
        return dict(json.loads(path.read_bytes())) if path.exists() else {}

    @property
    def size(self) -> tuple[int, int]:
        lines = self._xdotool("getwindowgeometry", "--shell", self._id).split()
        fields = dict(line.split("=") for line in lines)
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    @property
    def corner(self) -> tuple[int, int]:
        """Where its top left pixel is on the screen."""
        report = self._ask("xwininfo", "-id", self._id)
        left, top = map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", report))
        return left, top

    @property
    def maximised(self) -> bool:
        return "MAXIMIZED_VERT" in self._ask("xprop", "-id", self._id, "_NET_WM_STATE")

    def toggle_maximised(self) -> None:
        """A double click on the title bar."""
        x, y = self.corner
        self._xdotool("mousemove", str(x + 200), str(y - 8), "click", "--repeat", "2", "1")

    def wait(self, probe: Callable[[], T | None], what: str) -> T:
        """Like `wait_for`, but fails at once if the program has ended or crashed."""

        def while_alive() -> T | None:
            if self.process.poll() is not None or any(self.home.glob("logs/*.log")):
                logs = [path.read_text(encoding="utf-8") for path in self.home.glob("logs/*.log")]
                raise RuntimeError("\n".join([f"It ended before {what}.", self.output, *logs]))
            return probe()

        return wait_for(while_alive, what)

    def wait_until_open(self) -> None:
        def focused() -> str | None:
            window = self._xdotool("getwindowfocus")
            owner = window and self._xdotool("getwindowpid", window)
            return window if owner == str(self.process.pid) else None

        self._id = self.wait(focused, "the window had the focus")
        self.press()

    def press(self, *keys: str, look: float = LOOK) -> None:
        """Returns once the keys have been acted on, and any move that they made is saved.

        The mute key follows them. Input is handled in order and files are written in order, so
        when that setting has been saved, so has all before it. A second press sets it back.
        """
        sleep(look if keys else 0)
        for _ in range(2):
            before = self.settings.get("muted", False)
            self._xdotool("key", *keys, "F9")
            keys = ()
            self._wait_for_mute(not before)

    def press_once(self, *keys: str) -> None:
        """Does not wait, and so leaves alone what is being read aloud."""
        sleep(LOOK)
        self._xdotool("key", *keys)

    def press_until(
        self, done: Callable[[], object], bursts: Iterable[str], what: str, look: float = LOOK
    ) -> None:
        """Goes round `bursts`, each a few keys with spaces between them."""
        coming = cycle(bursts)

        def try_once() -> bool:
            if not done():
                self.press(*next(coming).split(), look=look)
            return bool(done())

        self.wait(try_once, what)

    def click(self, x: int, y: int) -> None:
        sleep(LOOK)
        self._xdotool("mousemove", "--window", self._id, str(x), str(y), "click", "1")
        self.press()

    def click_to_quit(self, x: int, y: int) -> int:
        """Gives the exit status."""
        sleep(LOOK)
        self._xdotool("mousemove", "--window", self._id, str(x), str(y), "click", "1")
        return self.process.wait(PATIENCE_SECONDS)

    def resize(self, size: tuple[int, int]) -> None:
        self._xdotool("windowmove", self._id, "0", "0", "windowsize", self._id, *map(str, size))

    def close(self) -> int:
        """As the window manager's close button does. Gives the exit status."""
        self._xdotool("key", "alt+F4")
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def _wait_for_mute(self, muted: bool) -> None:
        self.wait(lambda: self.settings.get("muted", False) == muted, "the keys were handled")

    def _xdotool(self, *words: str) -> str:
        return self._ask("xdotool", *words)

    def _ask(self, *command: str) -> str:
        env = os.environ | {"DISPLAY": self._display}
        done = subprocess.run(
            command, env=env, capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        return done.stdout.strip()
