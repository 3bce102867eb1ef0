"""A Windows of its own in a folder, which lasts as long as a `with` block."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from tools.installers.bundling import need

_SETTINGS = {
    "WINEDEBUG": "-all",
    "LANG": "C.UTF-8",
    # No offer to download Mono, no entry in the Linux menu, and no dialog that waits after a crash.
    # Microsoft's C library goes first: Wine's sets no errno when a file is locked.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
    # Wine's XInput can fault when SDL unloads it.
    "SDL_XINPUT_ENABLED": "0",
}
_PATIENCE_SECONDS = 1800
_LINGER_SECONDS = 120


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix: Path, env: Mapping[str, str]) -> None:
        self.prefix = prefix
        # Wine links the Windows desktop to the home folder.
        home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME"), str(prefix / "home"))
        self.settings = {**_SETTINGS, "WINEPREFIX": str(prefix), **home, **env}

    def call(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        """Through pipes, since Python under Wine 8 cannot start with a file as a stream."""
        return subprocess.run(
            ["wine", *command],
            env=self._env,
            input="",
            stdout=PIPE,
            stderr=STDOUT,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )

    def run(self, *command: str | Path) -> None:
        """Paths are given as Windows would write them. Raises `CalledProcessError`."""
        done = self.call(*(windows_path(it) if isinstance(it, Path) else it for it in command))
        print(done.stdout, end="", file=sys.stderr, flush=True)
        done.check_returncode()

    def control(self, *command: str, check: bool = True) -> None:
        """Wine's services outlive the command, and must hold no pipe open."""
        subprocess.run(
            command, env=self._env, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, check=check
        )

    @property
    def _env(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        return kept | self.settings


@contextmanager
def booted(prefix: Path, **env: str) -> Iterator[Wine]:
    """Makes a Windows 10 in `prefix` if there is none. It has no display unless `env` names one."""
    need("wineserver", "On Debian or Ubuntu: sudo apt install wine wine64")
    wine, new = Wine(prefix, env), not prefix.exists()
    (prefix / "home").mkdir(parents=True, exist_ok=True)
    wine.control("wineserver", f"--persistent={_LINGER_SECONDS}")
    try:
        wine.control("wine", "wineboot")
        if new:
            wine.control("wine", "winecfg", "-v", "win10")
        yield wine
    finally:
        wine.control("wineserver", "--kill", check=False)
        wine.control("wineserver", "--wait")
