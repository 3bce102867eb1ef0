"""Plays whole matches on a hurried clock, then resizes the window, and notes the memory."""

import os
from itertools import cycle, islice
from random import Random
from time import sleep

from game.desktop.app import App
from game.desktop.clock import STALL
from game.desktop.phone_switch import PhoneSwitch
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.window import SMALLEST, Window
from game.host.background import at_once
from game.storage.files import paths
from rules.record import Record
from tools.benchmark.inside.timed_app import FULL_HD, post_key
from tools.benchmark.matches import CABBAGES, KOFFER, SNAP, full_table
from tools.benchmark.processes import resident_mb
from tools.xvfb import wait_for

SIZE = 1280, 720
STEP_MS, MOST_STEPS, PAINT_EVERY = STALL, 5000, 20
SHORT_MATCHES = (
    full_table(SNAP, 0, options={"time_limit": 15}),
    full_table(CABBAGES, 0, "easy", {"rounds": 1}),
    full_table(KOFFER, 0, "hard", {"things": 4, "nonsense": 1}),
)


class Evening:
    def __init__(self) -> None:
        self._time = self._most = 0.0
        self._window = Window(SIZE)
        self._app = App(
            self._window,
            paths.home(),
            time_source=lambda: self._time,
            rng=Random(1),
            background=at_once,
            phones=PhoneSwitch(["127.0.0.1"], port=0),
        )
        self._context = self._app.context
        self._app.begin()

    def begin(self, record: Record) -> None:
        self._context.go.start(record.game, record.players, record.options)
        for _ in range(3):
            self._step()

    def play(self, record: Record) -> float:
        """From the deal to the results and back to the menu. Gives the most megabytes seen."""
        self._most = 0.0
        self.begin(record)
        scenes = self._context.scenes
        for step in range(MOST_STEPS):
            if isinstance(scenes.top, ResultsScene):
                break
            self._hurry()
            self._step(paint=step % PAINT_EVERY == 0)
        else:
            raise RuntimeError(f"A match of {record.game} did not end")
        self._step()
        scenes.home()
        self._step()
        return self._most

    def resize(self, size: tuple[int, int]) -> float:
        def drawn() -> bool:
            sleep(0.005)
            self._app.step()
            return self._app.screen.viewport.size == size

        self._window.resize(size)
        wait_for(drawn, "the window's new size")
        return resident_mb(os.getpid())

    def _hurry(self) -> None:
        scenes = self._context.scenes
        if not scenes.top.opaque:
            if self._context.now() >= scenes.guard.all_clear:
                post_key("RETURN")
        elif scenes.top.is_result and scenes.top.still:
            scenes.top.back()
        else:
            scenes.top.skip()

    def _step(self, paint: bool = True) -> None:
        self._time += STEP_MS
        self._app.step(paint)
        while paint and self._app.prepare():
            pass
        self._most = max(self._most, resident_mb(os.getpid()))


def measure(what: str, times: int) -> list[float]:
    """The resident megabytes for each of the `matches`, or of the `resizes`."""
    evening = Evening()
    if what == "matches":
        return [evening.play(record) for record in islice(cycle(SHORT_MATCHES), times)]
    evening.begin(full_table(CABBAGES, 1))
    # Each quarter has the same spread of sizes, and yet no size comes twice.
    quarter = times // 4
    shares = Random(1).sample([index / quarter for index in range(quarter)], quarter)
    (w, h), (most_w, most_h) = SMALLEST, FULL_HD
    sizes = [
        (round(w + share * (most_w - w - 40)) + lap, round(h + share * (most_h - h - 80)) + lap)
        for lap in range(4)
        for share in shares
    ]
    return [evening.resize(size) for size in sizes]
