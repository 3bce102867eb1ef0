"""The speech programs that are run once for each utterance."""

import re
import subprocess
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from game.desktop.aloud.speech import Words
from game.desktop.native import windows

# Keeps a console from flashing up on Windows.
_NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Call(NamedTuple):
    arguments: list[str]
    stdin: str = ""
    cancel: tuple[str, ...] = ()
    """The arguments that silence a server, which speaks on when its client is ended."""


def speech_dispatcher(words: Words) -> Call:
    options = ["--wait", "--language", words.language, f"--volume={2 * words.volume - 100}"]
    return Call([*options, "--", words.text], cancel=("--stop",))


def espeak(words: Words) -> Call:
    return Call(["-v", words.language, "-a", str(words.volume), "-b", "1", "--stdin"], words.text)


def say(words: Words) -> Call:
    language = re.escape(words.language.partition("-")[0])
    voices = re.findall(rf"^(\w.*?)\s+{language}_\w+\s+#", _mac_voices(), re.MULTILINE)
    # The list begins with novelty voices, so English is left to the system's own.
    voice = ["-v", voices[0]] if voices and language != "en" else []
    return Call([*voice, "-f", "-"], f"[[volm {words.volume / 100}]] {words.text}")


@cache
def _mac_voices() -> str:
    listing = subprocess.run(["say", "-v", "?"], capture_output=True, timeout=10, check=False)
    return listing.stdout.decode(errors="replace")


class OneShot:
    def __init__(self, call: Callable[[Words], Call], program: str) -> None:
        self._call_for, self._program = call, program
        self._call = Call([])
        self._process: subprocess.Popen[bytes] | None = None
        self._cut = False

    def prepare(self, words: Words) -> None:
        self._call, self._cut = self._call_for(words), False
        self._process = launch(self._program, *self._call.arguments)

    def begin(self, words: Words) -> None:
        """It has them already, or gets them in `finish`."""

    def finish(self) -> bool:
        assert self._process
        self._process.communicate(self._call.stdin.encode())
        if self._cut and self._call.cancel:
            launch(self._program, *self._call.cancel).communicate(timeout=5)
        return self._cut or self._process.returncode == 0

    def cut_off(self) -> None:
        self._cut = True
        self.close()

    def close(self) -> None:
        if self._process:
            with suppress(OSError):
                self._process.kill()


def launch(*command: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    with windows.system_libraries():
        return subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            creationflags=_NO_WINDOW,
        )
