"""The replay viewer on each table, and the slow motion."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.desktop.scenes.replay.viewer import ReplayScene
from rules.koffer import NonsenseTurned
from rules.record import Player, Record
from tools.driver import Driver
from tools.sample_history import played
from tools.screens import Tour
from tools.screens.snap import NAMES, RUN, arranged


def family_match(game: str, seats: int) -> Record:
    return replace(played(game, seats), players=tuple(map(Player, NAMES[:seats])))


def close_race(seats: int) -> Record:
    """Seat 0 presses first, but its handicap lets seat 1 win. A wrong slap follows."""
    others = [f"{seat} slap @{4400 + 37 * seat}" for seat in range(2, min(6, seats))]
    race = ["0 handicap 150 @4000", "1 slap @4412", "0 slap @4437", *others]
    wrong = ["1 turn @7000", f"{2 % seats} turn @8000", "1 slap @8350", "0 slap @8600"]
    return arranged(seats, RUN, then=[*race, *wrong])


def watching(driver: Driver, record: Record) -> ReplayScene[Any]:
    """Opens the viewer, paused at the start."""
    driver.context.go.watch(record)
    driver.key("home")
    assert isinstance(driver.scene, ReplayScene)
    return driver.scene


def cabbages(seats: int, driver: Driver) -> Iterator[str]:
    viewer = watching(driver, family_match("cabbages", seats))
    viewer.seek(seats + 1)
    driver.step()
    yield "open-hands"
    driver.key("pagedown", "pagedown")
    yield "trick"
    viewer.seek(viewer.end - 3 * seats - 1)
    driver.step()
    yield "last-tricks"


def unfinished(driver: Driver) -> Iterator[str]:
    record = family_match("cabbages", 4)
    watching(driver, replace(record, moves=record.moves[:11]))
    driver.key("end")
    yield "hands-hidden"
    watching(driver, replace(record, moves=()))
    yield "no-moves"


def snap(seats: int, driver: Driver) -> Iterator[str]:
    watching(driver, close_race(seats))
    driver.key("pagedown", "right")
    yield "verdict"
    driver.click("slow-motion")
    driver.wait(3900)
    yield "paws-coming"
    driver.key("end")
    yield "photo-finish"
    driver.key("pagedown", "end")
    yield "wrong-slap"


def koffer(seats: int, driver: Driver) -> Iterator[str]:
    viewer = watching(driver, family_match("koffer-packen", seats))
    driver.key("pagedown")
    driver.click("see-through")
    yield "see-through"
    turned = viewer.timeline.positions(NonsenseTurned)
    viewer.seek(next(at for at in turned if viewer.timeline.state(at).position.recital))
    driver.step()
    yield "recital"
    driver.click("step-on")
    driver.wait(900)
    yield "acting"
    driver.key("end")
    yield "end"


TOURS: dict[str, Tour] = {
    "cabbages-3": partial(cabbages, 3),
    "cabbages-7": partial(cabbages, 7),
    "unfinished": unfinished,
    "snap-2": partial(snap, 2),
    "snap-7": partial(snap, 7),
    "koffer-2": partial(koffer, 2),
    "koffer-6": partial(koffer, 6),
}
