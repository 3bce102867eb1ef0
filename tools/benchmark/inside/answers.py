"""Times real key presses, from the X server to the paw on the screen and to the mixer's output."""

import ctypes
import os
from array import array
from collections.abc import Callable
from functools import partial
from random import Random
from threading import Thread
from typing import Any, cast
from unittest.mock import patch

import pygame

from game.desktop.clock import wall_time
from game.desktop.pacing import IDLE_AFTER_MS
from game.storage.settings import EFFECTS_VOLUME, VOICE_VOLUME
from rules.record import Player
from tools.benchmark.inside.timed_app import Script, TimedApp, post_key
from tools.benchmark.matches import KOFFER, SNAP, full_table
from tools.x_keys import Typist

# One hundredth of the loudest sample.
AUDIBLE = 328
# A press comes at any moment of a frame and of the mixer's buffer, as a card lands or rests.
SOONEST_MS, LATEST_MS = 60, 300


class Ear:
    """Hears each buffer as the mixer hands it to the sound device."""

    def __init__(self) -> None:
        self.heard_at: float | None = None
        self._from, to = os.pipe()
        # `write` takes the arguments of SDL_mixer's hook, so the mixer never waits for Python.
        mixer, play = ctypes.CDLL(pygame.mixer.__file__), pygame.mixer.music.play
        hook = partial(mixer.Mix_SetPostMix, ctypes.CDLL(None).write, ctypes.c_void_p(to))
        hook()
        # pygame puts a hook of its own there whenever music starts.
        patch.object(pygame.mixer.music, "play", lambda: [act() for act in (play, hook)]).start()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        rate, _format, channels = cast(tuple[int, int, int], pygame.mixer.get_init())
        while True:
            data, now = os.read(self._from, 1 << 16), wall_time()
            if self.heard_at is None and data.strip(b"\0"):
                loud = (at for at, sample in enumerate(array("h", data)) if abs(sample) > AUDIBLE)
                if (first := next(loud, None)) is not None:
                    self.heard_at = now + 1000 * first / channels / rate


class Answers(TimedApp):
    def __init__(self) -> None:
        super().__init__()
        self.typist, self._rng = Typist(os.environ["DISPLAY"]), Random(1)
        self._seen: Callable[[], bool] = bool
        self._seen_at: float | None = None

    def step(self, paint: bool = True) -> bool:
        painted = super().step(paint)
        if painted and self._seen_at is None and self._seen():
            self._seen_at = wall_time()
        return painted

    def script(self, slaps: int, lines: int) -> Script:
        yield from self.rest(1)
        self._ear = Ear()
        yield from self._slaps(slaps)
        yield from self._lines(lines)

    def _slaps(self, count: int) -> Script:
        self.context.settings[VOICE_VOLUME] = 0
        options = {"pace": 50, "nobody_out": True}
        self.context.go.start(SNAP, full_table(SNAP, 7).players, options)
        table = cast(Any, self.scene)
        yield from self.until(lambda: table.starter.asking)
        table.starter.start_now()
        yield from self.until(lambda: table.racing)
        self._seen = lambda: bool(table.stage.paws.seats)
        for _slap in range(count):
            while len(table.view.pile) < table.options.fewest:
                yield from self.until(lambda: table.cues.idle and not table.stage.paws.seats)
                post_key("SPACE")
                yield from self.rest(0.02)
                yield from self.until(lambda: not table.view.coming)
            yield from self._timed("q", "slap", self._rng.uniform(SOONEST_MS, LATEST_MS))
        self._seen = bool

    def _lines(self, count: int) -> Script:
        """Each press names a thing. Every second one finds the game idling."""
        self.context.settings[VOICE_VOLUME], self.context.settings[EFFECTS_VOLUME] = 100, 0
        self.context.go.start(KOFFER, [Player("Fox"), Player("Frog")], {"first": 0})
        table = cast(Any, self.scene)
        yield from self.until(lambda: table.still and table.cursor.named("all-ready"))
        table.cursor.named("all-ready").press()
        things = table.onlooker.view.things
        for number, thing in enumerate(things[:count]):
            yield from self.until(lambda: table.still and table.cursor.named(f"thing-{things[0]}"))
            table.stage.voice.hush()
            table.cursor.focus = f"thing-{thing}"
            wait = self._rng.uniform(SOONEST_MS, LATEST_MS) + number % 2 * (IDLE_AFTER_MS + 200)
            yield from self._timed("Return", "line", wait)

    def _timed(self, key: str, what: str, after: float) -> Script:
        pygame.mixer.stop()
        self.typist.press([key], after + SOONEST_MS, 0)
        yield from self.rest(SOONEST_MS / 2000)
        self._ear.heard_at = self._seen_at = None
        yield from self.until(lambda: self._ear.heard_at)
        while not (sent := self.typist.sent()):
            yield
        for name, at in ((what, self._ear.heard_at), ("paw", self._seen_at)):
            if at is not None and at < sent[0]:
                raise RuntimeError(f"The {name} came before its press")
            if at is not None:
                self.times[name].append(at - sent[0])


def measure(slaps: int, lines: int) -> dict[str, list[float]]:
    app = Answers()
    app.perform(app.script(slaps, lines))
    app.typist.close()
    return app.times
