"""One monkey, from one stop of one tour, in a home of its own."""

import traceback
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.storage.settings import (
    FULL_SCREEN,
    HIGH_CONTRAST,
    LANGUAGE,
    PACE,
    REDUCED_MOTION,
    TEXT_SIZE,
)
from game.text.languages import available
from game.text.translation import use_language
from tools.driver import Driver
from tools.handset import phones_on_clock
from tools.monkey import checks
from tools.monkey.hands import Hands
from tools.monkey.pen import pen
from tools.screens import Tour, all_tours

SIZE = 320, 180
GAPS = (0, 1, 16, 16, 16, 50, 120, 250, 390, 390)
STALLS = (401, 5000, 8 * 3600_000)
# A prime above any tour's length, so that a few laps spread over the whole tour.
STRIDE = 47
PAINTED_SHARE = 0.06
# Drawing is slow with more pixels than these, or with too few for the cache, so it is kept short.
QUICK_PIXELS = range(100 * 100, 500 * 300)


@dataclass
class Outcome:
    start: str
    events: Counter[str] = field(default_factory=Counter)
    frames: Counter[str] = field(default_factory=Counter)
    """How many frames of input each kind of scene was sent."""
    checked: Counter[str] = field(default_factory=Counter)
    failure: str | None = None


def scene_name(kind: type) -> str:
    return f"{kind.__module__.removeprefix('game.')}.{kind.__name__}"


def starts(prefix: str = "") -> dict[str, Tour]:
    menu: dict[str, Tour] = {"menu": lambda driver: iter(["menu"])}
    return (menu if "menu".startswith(prefix) else {}) | all_tours(prefix)


def run_episode(seed: int, tour: str, lap: int, events: int) -> Outcome:
    """Each lap starts from another stop of the tour."""
    stop = abs(seed + lap * STRIDE)
    while True:
        with pen() as root, _hurried():
            episode = _Episode(root, Random(f"{seed} {tour} {lap}"), tour)
            try:
                with checks.saving_never_fails(), phones_on_clock(episode.time):
                    if episode.walk_to(stop % _lengths.get(tour, stop + 1)):
                        episode.play(events)
                        return episode.outcome
            except Exception:
                return episode.failed()
            finally:
                episode.close()


@contextmanager
def _hurried() -> Iterator[None]:
    """Bots and the coach look less far ahead, and a small window has a large one's cache."""
    with (
        patch("rules.cabbages.bots.search.PLAYOUTS", 64),
        patch("rules.cabbages.bots.coach.PLAYOUTS", 64),
        patch("game.desktop.screen.CACHE_WINDOWS", 24),
    ):
        yield


_lengths: dict[str, int] = {}
"""The number of stops of each tour that has been followed to its end."""


class _Episode:
    def __init__(self, root: Path, rng: Random, tour: str) -> None:
        self.outcome = Outcome(tour)
        self._root, self._rng, self._tour = root, rng, tour
        self._trail: deque[str] = deque(maxlen=8)
        self._driver = self._launch()
        self._hands = Hands(self._driver, rng, root)

    def time(self) -> float:
        return self._driver.time

    def walk_to(self, stop: int) -> bool:
        """Says whether the tour has that many stops."""
        shots = list(islice(starts(self._tour)[self._tour](self._driver), stop + 1))
        if len(shots) <= stop:
            _lengths[self._tour] = len(shots)
            return False
        self.outcome.start = f"{self._tour} at {shots[-1]}"
        return True

    def play(self, events: int) -> None:
        spoiled = checks.refused_records(self._driver)
        self._vary()
        while self._hands.sent.total() < events:
            self._frame()
        self.outcome.events = self._hands.sent.copy()
        self._hands.let_go()
        self._step(0)
        self._rest()
        self._look()
        checks.match_can_go_on(self._driver, self._hands)
        checks.menu_can_be_reached(self._driver)
        for path, why in checks.refused_records(self._driver).items():
            if path not in spoiled:
                raise checks.Fault(f"a saved match does not replay: {why}")

    def failed(self) -> Outcome:
        stack = " > ".join(scene_name(type(scene)) for scene in self._driver.context.scenes.all)
        self.outcome.events = self._hands.sent
        self.outcome.failure = "\n".join([*self._trail, stack, traceback.format_exc()])
        return self.outcome

    def close(self) -> None:
        self._driver.close()
        self._driver.context.disk.close()
        pygame.mixer.quit()
        use_language("en")

    def _launch(self) -> Driver:
        return Driver(self._root / "game", SIZE, self._rng.getrandbits(32))

    def _vary(self) -> None:
        rng, context = self._rng, self._driver.context
        if rng.random() < 0.5:
            context.settings[LANGUAGE] = rng.choice(available())
            context.settings[TEXT_SIZE] = rng.choice(TEXT_SIZE.choices)
            context.settings[PACE] = rng.choice(PACE.choices)
            context.settings[REDUCED_MOTION] = rng.random() < 0.4
            context.settings[HIGH_CONTRAST] = rng.random() < 0.3
        if rng.random() < 0.2:
            context.audio.start()
        for pad in range(rng.randrange(3)):
            self._driver.post(pygame.JOYDEVICEADDED, device_index=pad)
        self._driver.scene.refresh()
        self._step(0)

    def _frame(self) -> None:
        rng, scene = self._rng, scene_name(type(self._driver.scene))
        self.outcome.frames[scene] += 1
        self._trail.append(f"event {self._hands.sent.total()} on {scene}: {self._hands.fidget()}")
        self._step(rng.choice(STALLS if rng.random() < 0.01 else GAPS))
        if rng.random() < 0.03:
            self._rest()
        width, height = self._driver.window.surface.size
        if width * height not in QUICK_PIXELS and rng.random() < 0.4:
            self._look()
            self._driver.window.set_full_screen(False)
            self._driver.context.settings[FULL_SCREEN] = False
            self._driver.resize(SIZE)
        elif rng.random() < PAINTED_SHARE:
            self._look()

    def _step(self, milliseconds: float) -> None:
        """Whoever quits the game starts it again."""
        self._driver.step(milliseconds)
        if not self._driver.context.scenes.running:
            self.close()
            self._driver = self._hands.driver = self._launch()
        self.outcome.checked["still tables"] += checks.table_in_step(self._driver)
        self.outcome.checked["tables with phones"] += checks.seats_agree_with_phones(self._driver)

    def _rest(self) -> None:
        """Hands off until all is still, which with bots at the table may be never."""
        for _frame in range(40):
            self._step(390)
            if self._driver.scene.still:
                return

    def _look(self) -> None:
        checks.frame_equals_repaint(self._driver)
        self._driver.paint_ahead()
        checks.frame_is_up_to_date(self._driver)
        self.outcome.checked["painted frames"] += 1
