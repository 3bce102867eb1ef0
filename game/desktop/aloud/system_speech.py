"""The system's own speech. Text reaches it as data, never as an option, markup or code."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Lock, Thread
from typing import Protocol

from game.desktop.aloud.powershell import PowerShell
from game.desktop.aloud.programs import OneShot, espeak, say, speech_dispatcher
from game.desktop.aloud.speech import Words
from rules.files.decoding import printable

MAX_LETTERS = 2000


class Engine(Protocol):
    """An utterance is `prepare`, `begin` and `finish`. Only the first and the last may wait."""

    def prepare(self, words: Words) -> None: ...

    def begin(self, words: Words) -> None: ...

    def finish(self) -> bool:
        """Says whether the program did its job."""

    def cut_off(self) -> None:
        """From any thread, after `begin`."""

    def close(self) -> None: ...


ENGINES: dict[str, dict[str, Callable[[str], Engine]]] = {
    "win32": {"powershell": PowerShell},
    "darwin": {"say": partial(OneShot, say)},
    "linux": {
        "spd-say": partial(OneShot, speech_dispatcher),
        "espeak-ng": partial(OneShot, espeak),
        "espeak": partial(OneShot, espeak),
    },
}


def plain(text: str) -> str:
    """Synthesisers take `[[...]]`, tags and control characters for commands."""
    return printable(re.sub(r"[\[\]<>]", " ", text[:MAX_LETTERS]))


class SystemSpeech:
    """Works a speech program from a thread. If one fails, the next takes over."""

    def __init__(self, platform: str = sys.platform) -> None:
        known = ENGINES.get(platform, ENGINES["linux"])
        self._engines = [make(path) for name, make in known.items() if (path := shutil.which(name))]
        self._failed: set[tuple[Engine, str]] = set()
        self._lock = Lock()
        self._waiting: Words | None = None
        self._speaking: Engine | None = None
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
            if self._speaking:
                self._speaking.cut_off()

    def close(self) -> None:
        self.stop()
        if worker := self._worker:
            worker.join(1)
        for engine in self._engines:
            engine.close()

    def _working(self, language: str) -> list[Engine]:
        return [engine for engine in self._engines if (engine, language) not in self._failed]

    def _work(self) -> None:
        while words := self._next():
            safe = Words(plain(words.text), words.language.replace("_", "-").lower(), words.volume)
            for engine in self._working(words.language):
                with suppress(OSError, ValueError, subprocess.SubprocessError):
                    if self._speak(engine, safe):
                        break
                self._failed.add((engine, words.language))

    def _next(self) -> Words | None:
        with self._lock:
            words, self._waiting, self._stopped = self._waiting, None, False
            if words is None:
                self._worker = None
            return words

    def _speak(self, engine: Engine, words: Words) -> bool:
        engine.prepare(words)
        with self._lock:
            engine.begin(words)
            self._speaking = engine
            if self._stopped:
                engine.cut_off()
        try:
            return engine.finish()
        finally:
            with self._lock:
                self._speaking = None
