"""Plays one game in real time, from the menu to the results. Nothing is loaded beforehand."""

import os
from itertools import cycle
from time import perf_counter
from typing import Any, cast

from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.settings import PACE
from game.text.animals import ANIMALS
from tools.benchmark.inside.timed_app import Script, TimedApp
from tools.benchmark.processes import peak_resident_mb, resident_mb

# What a quick person takes over a screen, over a key, and over a celebration.
LOOK_SECONDS, PRESS_SECONDS, CHEER_SECONDS = 1.5, 0.25, 4
# Counting six suitcases takes three times as long, and repeats itself.
ENDING_SECONDS = 15
SAMPLE_SECONDS = 0.25


class Journey:
    def __init__(self, size: tuple[int, int], plan: dict[str, Any]) -> None:
        """`plan` is a `tools.benchmark.frames.Plan`, whose module would load the rules."""
        self.app = app = TimedApp(size)
        self.sizes: list[float] = []
        self._plan, self._keys = plan, cycle(plan["keys"])
        chairs = list(map(Chair, ANIMALS, plan["bots"]))
        line_up.remember(app.context.settings, chairs, app.context.profiles)
        app.context.settings[PACE] = "quick"

    def script(self) -> Script:
        sampled = 0.0
        for _frame in self._screens():
            if perf_counter() > sampled + SAMPLE_SECONDS:
                sampled = perf_counter()
                self.sizes.append(resident_mb(os.getpid()))
            yield

    def _screens(self) -> Script:
        app, plan = self.app, self._plan
        yield from app.rest(LOOK_SECONDS)
        while app.scene.cursor.focus != plan["game"]:
            yield from app.press("RIGHT")
            yield from app.rest(PRESS_SECONDS)
        yield from app.rest(PRESS_SECONDS)
        yield from app.press("RETURN")
        yield from app.rest(LOOK_SECONDS)
        app.kinds = lambda: ["frames", "racing"] if app.scene.racing else ["frames"]
        setup = cast(Any, app.scene)
        if plan["options"]:
            app.context.go.start(plan["game"], setup.players, setup.options() | plan["options"])
        else:
            setup.start()
        del setup
        yield from self._play(plan["seconds"])
        if plan["ending"]:
            yield from self._skip_to_the_end(plan["ending"])
        yield from self._finish()
        yield from app.until(lambda: app.scene.cues.idle)
        yield from app.rest(LOOK_SECONDS)

    def _play(self, seconds: float) -> Script:
        app, end = self.app, perf_counter() + seconds
        while perf_counter() < end and not self._at_results:
            yield from app.press(next(self._keys))
            yield from app.rest(PRESS_SECONDS)

    def _skip_to_the_end(self, path: str) -> Script:
        app = self.app
        # Begun anywhere else, the keys may ask for a second look instead of making the last move.
        self._keys = cycle(self._plan["keys"])
        app.context.go.open_file(path)
        yield from app.until(lambda: app.scene.is_pause and len(app.context.scenes.all) == 3)
        yield from app.rest(LOOK_SECONDS)
        yield from app.press("RETURN")

    def _finish(self) -> Script:
        """At first a key is pressed only where the game waits for one."""
        app, patience = self.app, perf_counter() + ENDING_SECONDS
        for _frame in app.until(lambda: self._at_results):
            if not app.context.scenes.visible[0].is_table:
                yield from app.rest(CHEER_SECONDS)
                yield from app.press("ESCAPE")
            elif perf_counter() > patience and app.scene.cursor.named("skip"):
                app.scene.cursor.focus = "skip"
                yield from app.press("RETURN")
            elif app.scene.still:
                yield from app.until(lambda: not app.scene.still, 2 * PRESS_SECONDS)
                if app.scene.still:
                    yield from app.press(next(self._keys) if app.scene.is_table else "RETURN")
            yield

    @property
    def _at_results(self) -> bool:
        return type(self.app.scene).__name__ == "ResultsScene"


def measure(size: list[int], plan: dict[str, Any]) -> dict[str, object]:
    journey = Journey((size[0], size[1]), plan)
    journey.app.perform(journey.script())
    memory = {"memory": max(journey.sizes), "peak": peak_resident_mb()}
    return {**journey.app.times, "longest": journey.app.longest, **memory}
