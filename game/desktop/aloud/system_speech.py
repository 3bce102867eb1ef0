"""The system's own speech. Text reaches it as data, never as an option, markup or code."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Lock, Thread
from typing import NamedTuple

from game.desktop.aloud.speech import Words
from rules.files.decoding import printable

MAX_LETTERS = 2000
# Keeps a console from flashing up on Windows.
_NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_SAPI = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$voice = New-Object Speech.Synthesis.SpeechSynthesizer; $language = $reader.ReadLine(); "
    "try { $voice.SelectVoiceByHints('NotSet', 'NotSet', 0, "
    "[Globalization.CultureInfo]::CreateSpecificCulture($language)) } catch {}; "
    "$voice.Volume = [int]$reader.ReadLine(); $voice.Speak($reader.ReadToEnd())"
)


class Call(NamedTuple):
    arguments: list[str]
    stdin: str = ""
    cancel: tuple[str, ...] = ()
    """The arguments that silence a server, which speaks on when its client is ended."""


def plain(text: str) -> str:
    """Synthesisers take `[[...]]`, tags and control characters for commands."""
    return printable(re.sub(r"[\[\]<>]", " ", text[:MAX_LETTERS]))


def _speech_dispatcher(words: Words) -> Call:
    options = ["--wait", "--language", words.language, f"--volume={2 * words.volume - 100}"]
    return Call([*options, "--", words.text], cancel=("--stop",))


def _espeak(words: Words) -> Call:
    return Call(["-v", words.language, "-a", str(words.volume), "-b", "1", "--stdin"], words.text)


def _say(words: Words) -> Call:
    language = re.escape(words.language.partition("-")[0])
    voices = re.findall(rf"^(\w.*?)\s+{language}_\w+\s+#", _mac_voices(), re.MULTILINE)
    # The list begins with novelty voices, so English is left to the system's own.
    voice = ["-v", voices[0]] if voices and language != "en" else []
    return Call([*voice, "-f", "-"], f"[[volm {words.volume / 100}]] {words.text}")


@cache
def _mac_voices() -> str:
    listing = subprocess.run(["say", "-v", "?"], capture_output=True, timeout=10, check=False)
    return listing.stdout.decode(errors="replace")


def _sapi(words: Words) -> Call:
    arguments = ["-NoProfile", "-NonInteractive", "-Command", _SAPI]
    return Call(arguments, f"{words.language}\n{words.volume}\n{words.text}")


Engines = dict[str, Callable[[Words], Call]]
ENGINES: dict[str, Engines] = {
    "win32": {"powershell": _sapi},
    "darwin": {"say": _say},
    "linux": {"spd-say": _speech_dispatcher, "espeak-ng": _espeak, "espeak": _espeak},
}


class SystemSpeech:
    """Runs a speech program for each utterance, on a thread. If one fails, the next takes over."""

    def __init__(self, platform: str = sys.platform) -> None:
        self._engines = ENGINES.get(platform, ENGINES["linux"])
        self._programs: dict[str, str] | None = None
        self._failed: set[tuple[str, str]] = set()
        self._lock = Lock()
        self._waiting: Words | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._worker: Thread | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def available(self, language: str) -> bool:
        return bool(self._working(language))

    def start(self, words: Words) -> None:
        self.stop()
        with self._lock:
            self._waiting = words
            if self._worker is None:
                self._worker = Thread(target=self._work, daemon=True)
                self._worker.start()

    def stop(self) -> None:
        with self._lock:
            self._waiting, self._stopped = None, True
            if self._process is not None:
                with suppress(OSError):
                    self._process.kill()

    def close(self) -> None:
        self.stop()
        if worker := self._worker:
            worker.join(1)

    def _working(self, language: str) -> dict[str, str]:
        if self._programs is None:
            self._programs = {name: path for name in self._engines if (path := shutil.which(name))}
        programs = self._programs.items()
        return {name: path for name, path in programs if (name, language) not in self._failed}

    def _work(self) -> None:
        while words := self._next():
            safe = Words(plain(words.text), words.language.replace("_", "-").lower(), words.volume)
            for name, program in self._working(words.language).items():
                with suppress(OSError, ValueError, subprocess.SubprocessError):
                    if self._run(program, self._engines[name](safe)):
                        break
                self._failed.add((name, words.language))

    def _next(self) -> Words | None:
        with self._lock:
            words, self._waiting, self._stopped = self._waiting, None, False
            if words is None:
                self._worker = None
            return words

    def _run(self, program: str, call: Call) -> bool:
        """Says whether the program did its job."""
        process = _launch(program, *call.arguments)
        with self._lock:
            self._process = process
            if self._stopped:
                process.kill()
        process.communicate(call.stdin.encode())
        with self._lock:
            self._process, stopped = None, self._stopped
        if stopped and call.cancel:
            _launch(program, *call.cancel).communicate(timeout=5)
        return stopped or process.returncode == 0


def _launch(*command: str) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=_NO_WINDOW,
    )
