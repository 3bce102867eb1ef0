"""Sound effects and the voice. Without a sound device, everything here quietly does nothing."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game.desktop.native.silence import quietly
from game.storage.resources import SOUNDS
from game.storage.settings import EFFECTS_VOLUME, MUTED, VOICE_VOLUME, Setting, Settings
from game.text.translation import language

TAKES = 3
EFFECT_CHANNELS = 4
# 12 ms of sound. The mixer wakes once for each buffer, even in silence.
BUFFER_SAMPLES = 512
# Leaves room for effects and the voice to sound together without clipping.
HEADROOM = 0.6
READING_MS_PER_LETTER = 65


def voice_language() -> str:
    return language() if (SOUNDS / "voice" / language()).is_dir() else "en"


@cache
def _by_line(code: str, table: str) -> Any:
    return json.loads((SOUNDS / "voice" / code / f"{table}.json").read_bytes())


def caption(line: str) -> str:
    """The words of a voice line."""
    return str(_by_line(voice_language(), "lines")[line])


def _speak(path: Path, volume: float) -> None:
    # As music it is decoded while it plays, and so starts at once.
    pygame.mixer.music.load(path)
    pygame.mixer.music.set_volume(volume)
    pygame.mixer.music.play()


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._last_take: dict[str, int] = {}
        self._open = False
        self._rng = Random()
        self._thread: Executor | None = None
        self._orders: deque[Future[None]] = deque()

    def start(self) -> None:
        """Opens the sound device, which is slow enough to wait until the menu is drawn."""
        with quietly(), suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, buffer=BUFFER_SAMPLES)
            pygame.mixer.set_num_channels(EFFECT_CHANNELS)
            self._open = True

    @contextmanager
    def on_a_thread(self) -> Iterator[None]:
        """Opening a clip takes about two milliseconds, which a frame is then spared."""
        with ThreadPoolExecutor(max_workers=1) as self._thread:
            try:
                yield
            finally:
                self._thread = None

    def play(self, effect: str) -> None:
        """One of the effect's takes, never the same twice running."""
        volume = self._volume(EFFECTS_VOLUME) * HEADROOM
        if not volume:
            return
        takes = [take for take in range(1, TAKES + 1) if take != self._last_take.get(effect)]
        take = self._last_take[effect] = self._rng.choice(takes)
        self._in_turn(partial(self._sound, f"{effect}-{take}", volume))

    def prepare(self, effect: str) -> None:
        """Opens the takes of an effect that must sound the moment it is played."""
        for take in range(1, TAKES + 1) if self._open else ():
            self._in_turn(partial(self._load, f"{effect}-{take}"))

    def _load(self, take: str) -> None:
        if take not in self._effects:
            self._effects[take] = pygame.mixer.Sound(SOUNDS / "effects" / f"{take}.ogg")

    def _sound(self, take: str, volume: float) -> None:
        self._load(take)
        self._effects[take].set_volume(volume)
        self._effects[take].play()

    def say(self, line: str) -> float:
        """Speaks a voice line in place of any other, and gives the milliseconds that it needs."""
        volume = self._volume(VOICE_VOLUME)
        if not volume:
            return 300 + READING_MS_PER_LETTER * len(caption(line))
        path = SOUNDS / "voice" / voice_language() / f"{line}.ogg"
        self._in_turn(partial(_speak, path, volume))
        return float(_by_line(voice_language(), "lengths")[line])

    def hush(self) -> None:
        if self._open:
            self._in_turn(pygame.mixer.music.stop)

    def toggle_mute(self) -> None:
        self._settings[MUTED] = not self._settings[MUTED]
        if self._open:
            self._in_turn(pygame.mixer.stop)
        self.hush()

    def _in_turn(self, order: Callable[[], None]) -> None:
        if self._thread is None:
            order()
            return
        while self._orders and self._orders[0].done():
            # A clip that could not be played is reported like any other fault.
            self._orders.popleft().result()
        self._orders.append(self._thread.submit(order))

    def _volume(self, setting: Setting[int]) -> float:
        silent = not self._open or self._settings[MUTED]
        return 0 if silent else self._settings[setting] / 100
