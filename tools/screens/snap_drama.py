"""Super-snap's drama: the start, touch, celebrations, last chances, the end, and crowded strips."""

from collections.abc import Iterator
from functools import partial

from rules.record import Player
from rules.snap import OWN_EXAMPLES, PICTURE_SNAP, Ask, Condition, OwnCombination, own_to_data
from tools.driver import Driver
from tools.race_start import start_race
from tools.screens import Tour
from tools.screens.snap import NAMES, RUN, arranged, play_on

LONG_PILE = "2C 9R KF 5M 9B QC 3R 8F JM 4B 10C 2R KB 7C"
"""It ends in no snap, and `RUN` may follow it."""


def _new_match(driver: Driver, seats: int, options: dict[str, object]) -> None:
    driver.context.go.start("super-snap", tuple(map(Player, NAMES[:seats])), options)
    driver.step()


def opening(seats: int, driver: Driver) -> Iterator[str]:
    _new_match(driver, seats, {"time_limit": 300})
    driver.wait(1200)
    driver.key("q")
    driver.wait(600)
    yield "roll-call"
    driver.wait(4000, 400)
    yield "start-anyway"
    driver.touch("ready-1")
    driver.wait(600)
    yield "pads"
    start_race(driver)
    driver.wait(2200, 200)
    yield "about-to-turn-itself"


def pictures(driver: Driver) -> Iterator[str]:
    _new_match(driver, 5, dict(PICTURE_SNAP))
    driver.touch("stack-0")
    start_race(driver)
    table = driver.scene
    driver.wait_until(lambda: len(table.view.pile) > 1, frame=200)  # type: ignore[attr-defined]
    driver.wait(200)
    yield "gentle-pace"


def celebrations(seats: int, driver: Driver) -> Iterator[str]:
    for name, cards in (("snap", 0), ("big-snap", 5), ("super-snap", 14)):
        play_on(driver, arranged(seats, " ".join([*LONG_PILE.split()[:cards], RUN])))
        driver.wait(300)
        if cards == 14:
            yield "thick-pile"
        driver.key("g" if seats == 7 and cards else "p")
        driver.wait(380, 40)
        yield name
    driver.wait(2600, 200)
    yield "leader"


def last_moments(driver: Driver) -> Iterator[str]:
    options = {"time_limit": 9, "overtime": True, "wait_for_turn": True}
    play_on(driver, arranged(4, f"KB {RUN}", options, spare=2))
    driver.wait(1300)
    yield "last-chance-and-last-seconds"
    driver.wait(4000, 400)
    yield "overtime"
    driver.key("q", "m")
    driver.wait(500)
    yield "photo-finish"
    driver.wait(2000)
    yield "last-snap"
    play_on(driver, arranged(4, RUN, {"time_limit": 5}))
    driver.wait(300)
    driver.key("q", "m")
    driver.wait_until(lambda: "slow-motion" in driver.controls, frame=300)
    driver.click("slow-motion")
    driver.wait(6000, 300)
    yield "closest-race"


def crowded_strips(driver: Driver) -> Iterator[str]:
    ends = OwnCombination("Full circle", 2, (Condition(Ask.SAME_RANK, (1, 2)),), bottom=True)
    sums = [
        OwnCombination(f"Sum of {total}", 3, (Condition(Ask.SUM, (1, 2, 3), total),))
        for total in range(4, 30)
    ]
    for name, own in (("two-rows", []), ("three-rows", sums)):
        listed = [own_to_data(each) for each in (ends, *OWN_EXAMPLES, *own)]
        play_on(driver, arranged(4, "KB 7C JOKER 9M NO4 QR", {"own_combinations": listed}))
        yield name


TOURS: dict[str, Tour] = {
    "pictures": pictures,
    "last-moments": last_moments,
    "crowded-strips": crowded_strips,
    **{
        f"{tour.__name__}-{seats}": partial(tour, seats)
        for tour in (opening, celebrations)
        for seats in (2, 7)
    },
}
