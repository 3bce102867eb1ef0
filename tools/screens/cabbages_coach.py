"""The coach of Cabbages: a hint, the review, and practice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.games.cabbages.desktop.table.scene import Table
from rules.cabbages import FAMILY, Phase, View
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.cabbages import arranged, play_on


def _over(view: View) -> bool:
    return view.phase is Phase.OVER


def _open_review(driver: Driver, seats: int, people: int, **options: Any) -> None:
    record = arranged(seats, people, _over, **(options | {"rounds": 1}))
    play_on(driver, replace(record, options=options | {"rounds": 2}))
    driver.settle()
    driver.click("review")
    driver.settle()


def review(seats: int, people: int, driver: Driver) -> Iterator[str]:
    _open_review(driver, seats, people)
    yield "first"
    driver.click("play-1")
    yield "second"


def play_practice(driver: Driver) -> None:
    """Follows the hints to the end of the round."""
    table = driver.scene
    assert isinstance(table, Table)
    while True:
        driver.wait_until(lambda: table.covered or table.turn)
        if table.turn is None:
            return
        driver.wait(500)
        driver.click("hint")
        driver.click(table.turn.hints.cards[0].id)
        if table.turn:
            driver.click(f"suit-{getattr(table.turn.hints.move, 'suit', None) or 'C'}")


def practice(driver: Driver) -> Iterator[str]:
    _open_review(driver, 4, 2, **FAMILY)
    yield "review"
    driver.click("practise")
    driver.wait_until(lambda: "hint" in driver.controls)
    yield "table"
    driver.key("escape")
    driver.settle()
    yield "pause"
    driver.click("play-on")
    play_practice(driver)
    driver.settle()
    yield "done"


TOURS: dict[str, Tour] = {
    "review-3": partial(review, 3, 1),
    "review-7": partial(review, 7, 7),
    "practice": practice,
}
