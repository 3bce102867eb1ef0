"""The game's own loop, which notes how long its frames take while a script plays."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from math import inf
from random import Random
from time import perf_counter, thread_time
from typing import Any

import pygame

from game.desktop.app import SWITCH_INTERVAL, App
from game.desktop.pacing import FRAME_MS
from game.desktop.scenes.scene import Scene
from game.desktop.window import Window
from game.host.background import in_background
from game.storage.files import paths

FULL_HD = 1920, 1080
PATIENCE_SECONDS = 90

Script = Iterator[None]
"""Runs at the start of each frame, as part of it, up to its next `yield`."""


class TimedApp(App):
    def __init__(
        self,
        size: tuple[int, int] = FULL_HD,
        background: Callable[[Callable[[], Any]], Future[Any]] = in_background,
    ) -> None:
        sys.setswitchinterval(SWITCH_INTERVAL)
        super().__init__(Window(size), paths.home(), rng=Random(1), background=background)
        self.times: dict[str, list[float]] = defaultdict(list)
        """Milliseconds, by what was timed. Under "<kind> work" is the thread's processor time."""
        self.kinds: Callable[[], list[str]] = list
        """What a frame that has changed the picture counts as."""
        self.longest = 0.0, 0.0, ""
        """Of all frames, with their painting ahead: the time, the processor time, the screen."""
        self._script: Script = iter(())
        self._began = self._worked = self._late = 0.0

    @property
    def scene(self) -> Scene:
        return self.context.scenes.top

    def perform(self, script: Script) -> None:
        self._script = script
        self.loop()
        self.context.disk.close()

    def step(self, paint: bool = True) -> bool:
        self._began, self._worked = perf_counter(), thread_time()
        if next(self._script, "ended"):
            self.context.scenes.quit()
        painted = super().step(paint)
        took, worked = self._so_far()
        for kind in self.kinds() if painted else ():
            self.times[kind].append(took + self._late)
            self.times[f"{kind} work"].append(worked)
        return painted

    def use_spare_time(self, began: float) -> bool:
        """If that makes the next frame late, that counts against the next frame."""
        due = max(began + FRAME_MS, self.context.now())
        busy = super().use_spare_time(began)
        self._late = max(0, self.context.now() - due)
        self.longest = max(self.longest, (*self._so_far(), type(self.scene).__name__))
        return busy

    def until(self, done: Callable[[], object], seconds: float = inf) -> Script:
        """For `seconds` at most. Without them, it raises `TimeoutError` in the end."""
        began = perf_counter()
        while not done() and perf_counter() < began + seconds:
            if perf_counter() > began + PATIENCE_SECONDS:
                raise TimeoutError(f"Still waiting in {type(self.scene).__name__}")
            yield

    def rest(self, seconds: float) -> Script:
        return self.until(lambda: False, seconds)

    def press(self, name: str) -> Script:
        """Once a press cannot be taken for one that was meant for the screen before."""
        yield from self.until(lambda: self.context.now() >= self.context.scenes.guard.all_clear)
        post_key(name)
        yield

    def _so_far(self) -> tuple[float, float]:
        return 1000 * (perf_counter() - self._began), 1000 * (thread_time() - self._worked)


def post_key(name: str) -> None:
    codes = {"scancode": getattr(pygame, f"KSCAN_{name}"), "key": pygame.key.key_code(name)}
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, codes, mod=0, unicode=""))
