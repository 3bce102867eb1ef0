"""Names that run right to left, on plates, in sentences and in lists."""

from collections.abc import Iterator
from dataclasses import replace

from rules.record import Player
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.history import read_matches
from tools.screens.snap import RUN, arranged, play_on

NAMES = ("שרה (סבתא) 2", "ليلى [أ (ب)] ٣", "דוד (", "Mia (שרה)")


def right_to_left(driver: Driver) -> Iterator[str]:
    record = arranged(len(NAMES), RUN, {"time_limit": 9})
    play_on(driver, replace(record, players=tuple(map(Player, NAMES))))
    driver.wait(400)
    driver.key("q")
    driver.key("p")
    driver.wait(700)
    yield "verdict"
    driver.wait_until(lambda: not driver.scene.is_table)
    driver.settle()
    yield "results"
    driver.click("menu")
    read_matches(driver)
    driver.click("history")
    driver.settle()
    yield "history"
    profiles = driver.context.profiles
    profiles.keep(profiles.of("fox")._replace(name=NAMES[0]))
    driver.click("back", "who", "edit-fox", "delete")
    driver.settle()
    yield "question"
    driver.click("yes")
    driver.settle()
    yield "toast"


TOURS: dict[str, Tour] = {"right-to-left": right_to_left}
