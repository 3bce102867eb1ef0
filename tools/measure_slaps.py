"""Races real key presses on the real window: `python -m tools.measure_slaps`. Needs Xvfb."""

import argparse
import os
import sys
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

import pygame

from game.desktop.app import SWITCH_INTERVAL, App
from game.desktop.clock import wall_time
from game.desktop.input.events import Press
from game.desktop.phone_switch import PhoneSwitch
from game.desktop.ui.people import hue_of
from game.desktop.window import Window
from game.games.snap.desktop.table import Table
from game.games.snap.director import Race
from game.host.director import Audience
from game.host.session import Session
from game.storage.matches import MatchFolder, fresh
from rules.catalog import open_match
from rules.record import Player, Record
from rules.snap import Snapped
from rules.snap.pile import QUICKEST_REACTION
from tools import xvfb
from tools.percentile import percentile
from tools.race_start import getting_ready
from tools.screens.snap import ANY_TWO_CARDS
from tools.x_keys import Typist

SIZE = (1920, 1080)
KEYS = ("q", "p", "m", "x", "g", "4", "8")
# The table stamps Shift like any key, and then ignores it.
PROBE = "Shift_L"
APART, RACES_A_MATCH, LOST_AFTER = 1.0, 100, 10_000


@dataclass
class Figures:
    races: int = 0
    right_winners: int = 0
    paws: list[bool] = field(default_factory=list)
    times: dict[str, list[float]] = field(default_factory=dict)

    def add(self, name: str, *values: float) -> None:
        self.times.setdefault(name, []).extend(values)


class WatchedTable(Table):
    """The real table, noting when presses were stamped and when their frames were shown."""

    stamps: list[float]
    frames: list[float]
    slapper: int | None = None

    def on_press(self, press: Press) -> bool:
        self.stamps.append(press.stamp + wall_time() - self.context.now())
        if claim := self.keys.claims.get(press.button):
            self.slapper = claim.seat
        return super().on_press(press)

    def shown(self) -> None:
        super().shown()
        self.frames += [wall_time()] * (len(self.stamps) - len(self.frames))


class Bench(App):
    """The real app and its loop, with a script that takes one step after each frame."""

    def __init__(
        self,
        home: Path,
        typist: Typist,
        races: int,
        seconds: float,
        phones: PhoneSwitch | None = None,
    ) -> None:
        super().__init__(Window(SIZE), home, phones=phones)
        self.figures = Figures()
        self._typist, self._rng = typist, Random(1)
        self._table: WatchedTable | None = None
        self._live = False
        self._script = self._run(races, seconds)

    def step(self, paint: bool = True) -> bool:
        began, worked = wall_time(), thread_time()
        changed, table = super().step(paint), self._table
        if table and self._live and changed and len(table.view.pile) > 1:
            self.figures.add("frame, pile slappable", wall_time() - began)
            self.figures.add("frame, processor time only", 1000 * (thread_time() - worked))
        if table and table.slapper is not None:
            self.figures.paws.append(self._shows_paw(table, table.slapper))
            table.slapper = None
        if next(self._script, "done"):
            self.context.scenes.quit()
        return changed

    def _run(self, races: int, seconds: float) -> Iterator[None]:
        for race in range(races):
            if race % RACES_A_MATCH == 0:
                table = self._seat_seven({"own_combinations": ANY_TWO_CARDS})
            yield from self._hurry_to_a_snap(table)
            first = race % len(KEYS)
            second = self._rng.choice([seat for seat in range(len(KEYS)) if seat != first])
            sent = yield from self._press(table, [KEYS[first], KEYS[second]], "race")
            verdict = table.view.verdict
            self.figures.races += 1
            self.figures.add("gap between the presses", sent[1] - sent[0])
            if verdict and isinstance(verdict.event, Snapped):
                self.figures.right_winners += verdict.event.seat == first
                self.figures.add("margin shown", *(up.behind for up in verdict.runners_up))
            self.figures.add(
                "press to paw", *(a - b for a, b in zip(table.frames, sent, strict=False))
            )
        yield from self._watch_a_match(seconds)
        self._plain_loop(min(races, 200))

    def _seat_seven(self, options: dict[str, object]) -> WatchedTable:
        players = tuple(Player(f"Player {seat + 1}") for seat in range(len(KEYS)))
        options = {"nobody_out": True, "time_limit": 3600, **options}
        match = open_match(fresh(Record("super-snap", players, options)))
        file = MatchFolder(self.context.disk).file(match.record)
        session = Session(match, self._rng, self.context.now, file.save)
        table = self._table = WatchedTable(self.context, Race(session, Audience()), resumed=False)
        table.stamps, table.frames = [], []
        self.context.scenes.home(table)
        return table

    def _hurry_to_a_snap(self, table: WatchedTable) -> Iterator[None]:
        """Winds the match clock through the waits, which would make the run last half an hour."""
        yield from getting_ready(table)
        clock, race = table.director.clock, table.director
        while not table.options.find(table.view.pile):
            while (coming := table.view.coming) is None:
                clock.skip_to(race.next_wake() or 0)
                race.advance(clock.now())
            table.cues.finish()
            table.motion.skip()
            clock.skip_to(coming.due)
            yield
        table.motion.skip()
        yield
        clock.skip_to(clock.now() + QUICKEST_REACTION)

    def _press(
        self, table: WatchedTable, keys: list[str], name: str
    ) -> Generator[None, None, list[float]]:
        """Presses at a random point of a frame, and waits for the stamps."""
        while self.context.now() < self.context.scenes.guard.all_clear:
            yield
        table.stamps, table.frames = [], []
        self._typist.press(keys, self._rng.uniform(0, 1000 / 60), APART)
        while (sent := self._typist.sent()) is None:
            yield
        while len(table.frames) < len(keys):
            _give_up_on(sent)
            yield
        late = (stamp - time for stamp, time in zip(table.stamps, sent, strict=True))
        self.figures.add(f"press to stamp, {name}", *late)
        return sent

    def _watch_a_match(self, seconds: float) -> Iterator[None]:
        """A match at its own pace, in which every snap is taken after 400 ms."""
        table = self._seat_seven({"turning": "automatic"})
        yield from getting_ready(table)
        self._live, end = True, wall_time() + 1000 * seconds
        while wall_time() < end:
            view = table.view
            snap = view.options.find(view.pile) and table.director.clock.now() > view.now + 400
            yield from self._press(table, [self._rng.choice(KEYS) if snap else PROBE], "any moment")
            pause = wall_time() + self._rng.uniform(20, 120)
            while wall_time() < pause:
                yield
        self._live = False

    def _plain_loop(self, races: int) -> None:
        """The yardstick: stamps after `Clock.tick(60)`, with nothing to draw."""
        clock = pygame.Clock()
        for _race in range(races):
            self._typist.press(KEYS[:2], self._rng.uniform(0, 1000 / 60), APART)
            stamps: list[float] = []
            sent = None
            while sent is None or len(stamps) < 2:
                clock.tick(60)
                stamps += [
                    wall_time() for event in pygame.event.get() if event.type == pygame.KEYDOWN
                ]
                sent = sent or self._typist.sent()
                _give_up_on(sent)
            self.figures.add("press to stamp, tick(60)", stamps[0] - sent[0], stamps[1] - sent[1])

    def _shows_paw(self, table: WatchedTable, seat: int) -> bool:
        """Whether the window's own pixels have this player's colour where the paw belongs."""
        if seat not in table.stage.paws.seats:
            return False
        x, y = self.screen.viewport.to_pixels(table.stage.paws.pose(seat)[:2])
        seen = self.screen.window.surface.get_at((round(x), round(y)))
        wanted = pygame.Color(hue_of(table.seats[seat].animal).base)
        return all(abs(seen[channel] - wanted[channel]) < 8 for channel in range(3))


def _give_up_on(sent: list[float] | None) -> None:
    if sent and wall_time() > sent[0] + LOST_AFTER:
        raise TimeoutError("a key press never reached the window")


def report(figures: Figures) -> bool:
    """Prints the figures, and says whether every target was reached."""
    print(f"{'milliseconds':28}{'count':>7}{'median':>8}{'p95':>8}{'p99':>8}")
    for name, values in sorted(figures.times.items()):
        columns = "".join(f"{percentile(values, share):8.2f}" for share in (0.5, 0.95, 0.99))
        print(f"{name:28}{len(values):7}{columns}")
    ours, plain = (figures.times[f"press to stamp, {name}"] for name in ("race", "tick(60)"))
    frames = figures.times.get("frame, pile slappable", [float("inf")])
    gains = [percentile(plain, share) / percentile(ours, share) for share in (0.5, 0.95)]
    targets = {
        f"right winner in {figures.right_winners} of {figures.races} races": (
            figures.right_winners == figures.races
        ),
        "press to stamp within 1 ms at the median": median(ours) <= 1,
        "press to stamp within 4 ms at p95": percentile(ours, 0.95) <= 4,
        f"{gains[0]:.1f} and {gains[1]:.1f} times better than tick(60)": min(gains) >= 4,
        f"paw in {sum(figures.paws)} of {len(figures.paws)} next frames": all(figures.paws),
        "frame within 5 ms at the median while the pile can be slapped": median(frames) < 5,
    }
    for target, reached in targets.items():
        print(f"{'reached' if reached else 'MISSED ':8}{target}")
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return all(targets.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30, help="of a match at its own pace")
    args = parser.parse_args()
    if args.races < 1:
        parser.error("--races must be 1 or more")
    with xvfb.display(SIZE) as display, TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        sys.setswitchinterval(SWITCH_INTERVAL)
        typist = Typist(display)
        try:
            bench = Bench(Path(home), typist, args.races, args.seconds)
            bench.loop()
            bench.context.disk.flush()
        finally:
            typist.close()
            pygame.quit()
    return 0 if report(bench.figures) else 1


if __name__ == "__main__":
    raise SystemExit(main())
