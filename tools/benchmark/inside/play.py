"""Times the frames of the game's own loop while a match is played in real time."""

import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from itertools import cycle
from random import Random
from time import perf_counter, thread_time
from typing import Any

import pygame

from game.desktop.app import FRAME_MS, SWITCH_INTERVAL, App
from game.desktop.graphics.geometry import STAGE
from game.desktop.navigator import screens_of
from game.desktop.scenes.match.play import PlayScene
from game.desktop.window import Window
from game.games.catalog import GAMES
from game.host.background import in_background
from game.storage.files import paths
from game.storage.settings import PACE
from rules.record import Player, Record
from tools.benchmark.matches import CABBAGES, KOFFER, SNAP, full_table

SIZE = 1920, 1080
PRESS_SECONDS = 0.25
TURN_KEYS = "RIGHT", "RETURN", "RIGHT", "RETURN", "DOWN", "RETURN"
# Two people turn as fast as they may, and now and then slap whatever lies there.
SNAP_KEYS = *["SPACE"] * 14, "Q", "P"
BUSIEST = {
    SNAP: full_table(SNAP, 2, options={"pace": 50, "nobody_out": True, "time_limit": 300}),
    CABBAGES: full_table(CABBAGES, 1),
    KOFFER: full_table(KOFFER, 1, "hard"),
}
HARD_BOTS = Record(CABBAGES, tuple(Player(name, "hard") for name in "ABCD"))


class TimedApp(App):
    def __init__(self, record: Record, seconds: float) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)
        self._job: Future[Any] | None = None
        super().__init__(Window(SIZE), paths.home(), rng=Random(1), background=self._think)
        self.context.settings[PACE] = "quick"
        self._record, self._seconds = record, seconds
        self._keys = cycle(SNAP_KEYS if record.game == SNAP else TURN_KEYS)
        self._drew_menu = self._pointing = False
        self._end = self._next_press = self._began = self._late = 0.0

    def step(self, paint: bool = True) -> bool:
        thinking = self._job is not None and not self._job.done()
        before, self._began = self._began, perf_counter()
        if thinking:
            self._wave()
        worked = thread_time()
        if self._drew_menu and not self._end:
            record = self._record
            self.context.go.start(record.game, record.players, record.options)
            self._end = perf_counter() + self._seconds
        painted = super().step(paint)
        worked = 1000 * (thread_time() - worked)
        took, scene = 1000 * (perf_counter() - self._began) + self._late, self.context.scenes.top
        if isinstance(scene, PlayScene):
            kinds = {"frames": True, "racing": scene.racing, "thinking": thinking}
            for kind, applies in kinds.items():
                if painted and applies:
                    self.times[kind].append(took)
                    self.times[f"{kind} work"].append(worked)
            if thinking:
                self.times["gaps"].append(1000 * (self._began - before))
        self._drew_menu = True
        self._direct()
        return painted

    def paint_ahead(self, began: float) -> None:
        """If painting ahead makes the next frame late, that counts against the next frame."""
        due = max(began + FRAME_MS, self.context.now())
        super().paint_ahead(began)
        self._late = max(0, self.context.now() - due)

    def _direct(self) -> None:
        record, now = self._record, perf_counter()
        if not self._end:
            # Players come by way of the set-up, which has the game's code loaded.
            screens_of(record.game).setup(self.context, GAMES[record.game])
        elif now > self._end:
            self.context.scenes.quit()
        elif self.context.now() < self.context.scenes.guard.all_clear:
            return
        elif now > self._next_press and not record.players[0].bot:
            self._next_press = now + PRESS_SECONDS
            press(next(self._keys))

    def _wave(self) -> None:
        """A table that waits for a bot is still, so the pointer goes on and off a button."""
        self._pointing = not self._pointing
        button = self.context.scenes.top.cursor.named("sheet")
        point = button.box.centre if button and self._pointing else STAGE.centre
        pygame.event.post(
            pygame.Event(pygame.MOUSEMOTION, pos=self.screen.viewport.to_pixels(point))
        )

    def _think(self, work: Callable[[], Any]) -> Future[Any]:
        asked, self._job = perf_counter(), in_background(work)
        if isinstance(self.context.scenes.top, PlayScene):
            answers = self.times["answers"]
            self._job.add_done_callback(lambda _: answers.append(1000 * (perf_counter() - asked)))
        return self._job


def press(name: str) -> None:
    codes = {"scancode": getattr(pygame, f"KSCAN_{name}"), "key": pygame.key.key_code(name)}
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, codes, mod=0, unicode=""))


def measure(game: str, hard_bots: bool, seconds: float) -> dict[str, list[float]]:
    """Lists of milliseconds, by what was timed."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    app = TimedApp(HARD_BOTS if hard_bots else BUSIEST[game], seconds)
    app.loop()
    app.context.disk.close()
    return app.times
