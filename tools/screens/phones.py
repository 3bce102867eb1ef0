"""What the big screen shows of phones."""

from collections.abc import Iterator
from functools import partial

from game.desktop.scenes.phones.joining import HELP_AFTER_MS
from game.text.animals import animal_name
from rules.cabbages import Phase
from tools.driver import Driver
from tools.handset import Handset, silence, switch_on
from tools.screens import Tour, koffer
from tools.screens.cabbages import NAMES, arranged, play_on


def joining(newcomers: int, driver: Driver) -> Iterator[str]:
    driver.click("cabbages", "phones")
    driver.wait_until(lambda: "off" in driver.controls)
    yield "code"
    silence(driver)
    Handset(driver).take(animal_name("fox"))
    for name in NAMES[:newcomers]:
        Handset(driver).send("add", name=name)
    yield "joined"
    driver.click("done")
    yield "set-up"


def nobody_comes(driver: Driver) -> Iterator[str]:
    # A computer with several adapters, all of them its own loopback.
    driver.context.phones.only_at = [f"127.0.0.{number}" for number in (1, 2, 3, 4)]
    driver.click("super-snap", "phones")
    driver.wait(HELP_AFTER_MS + 1000, 400)
    yield "help"


def in_a_match(driver: Driver) -> Iterator[str]:
    switch_on(driver)
    play_on(driver, arranged(4, 4, lambda view: view.phase is Phase.PLAY))
    handsets = []
    for name in NAMES[:4]:
        handsets.append(Handset(driver).take(name))
        if name == NAMES[1]:
            driver.settle()
            yield "claim"
        driver.click("yes")
    silence(driver, handsets[1], handsets[2])
    driver.settle()
    yield "two-away"
    silence(driver, handsets[0])
    driver.settle()
    yield "missed"


def all_hands(driver: Driver) -> Iterator[str]:
    switch_on(driver)
    play_on(driver, arranged(7, 7, lambda view: sum(view.has_passed) == 5))
    for name in NAMES:
        Handset(driver).take(name)
        driver.click("yes")
    driver.settle()
    yield "passing"


def packing(driver: Driver) -> Iterator[str]:
    switch_on(driver)
    driver.open(koffer.arranged(koffer.TWO, koffer.SMALL, "0 ready", "1 ready", first=0))
    driver.click("play-on")
    Handset(driver).take("Fox")
    driver.click("yes")
    driver.settle()
    yield "turn"


TOURS: dict[str, Tour] = {
    "joining-3": partial(joining, 0),
    "joining-7": partial(joining, 4),
    "nobody": nobody_comes,
    "match": in_a_match,
    "all-hands": all_hands,
    "packing": packing,
}
