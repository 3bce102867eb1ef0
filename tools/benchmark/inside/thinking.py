"""Times the frames of a table at which hard bots think, and their answers."""

from collections.abc import Callable
from concurrent.futures import Future
from time import perf_counter
from typing import Any

import pygame

from game.desktop.graphics.geometry import STAGE
from game.host.background import in_background
from game.storage.settings import PACE
from rules.record import Player
from tools.benchmark.inside.timed_app import Script, TimedApp
from tools.benchmark.matches import CABBAGES


class Thinkers:
    def __init__(self) -> None:
        self.app = TimedApp(background=self._think)
        self.app.context.settings[PACE] = "quick"
        self.app.kinds = lambda: ["thinking"] * self._thinking
        self._job: Future[Any] | None = None
        self._thinking = self._pointing = False

    def play(self, seconds: float) -> Script:
        app = self.app
        yield from app.rest(1)
        app.context.go.start(CABBAGES, [Player(name, "hard") for name in "ABCD"], {})
        now = perf_counter()
        for _frame in app.rest(seconds):
            before, now = now, perf_counter()
            self._thinking = self._job is not None and not self._job.done()
            if self._thinking:
                app.times["gaps"].append(1000 * (now - before))
                self._wave()
            yield

    def _wave(self) -> None:
        """A table that waits for a bot is still, so the pointer goes on and off a button."""
        self._pointing = not self._pointing
        button = self.app.scene.cursor.named("sheet")
        point = button.box.centre if button and self._pointing else STAGE.centre
        pixel = self.app.screen.viewport.to_pixels(point)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel))

    def _think(self, work: Callable[[], Any]) -> Future[Any]:
        asked, job = perf_counter(), in_background(work)
        if self.app.scene.is_table:
            self._job, answers = job, self.app.times["answers"]
            job.add_done_callback(lambda _: answers.append(1000 * (perf_counter() - asked)))
        return job


def measure(seconds: float) -> dict[str, list[float]]:
    thinkers = Thinkers()
    thinkers.app.perform(thinkers.play(seconds))
    return thinkers.app.times
