"""The lessons: how they are offered, every prompt of every step, and the cheer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.desktop.navigator import screens_of
from game.desktop.scenes.lesson.dialogs import LessonDone
from game.desktop.scenes.lesson.teacher import NEXT, Teacher
from game.games.catalog import GAMES
from tools.driver import Driver
from tools.screens import Tour


def teacher(driver: Driver) -> Any:
    """That of the lesson on top, if one is."""
    return getattr(driver.scene, "guide", None)


def begin(driver: Driver, game: str, number: int = 0) -> Teacher[Any]:
    driver.context.scenes.push(screens_of(game).teacher.open(driver.context, number))
    driver.step()
    found: Teacher[Any] = teacher(driver)
    return found


def wait_for_pointer(driver: Driver) -> str | None:
    """The control that is pointed at next; None once a dialog is open."""

    def pointed_at() -> str | None:
        return lesson.pointed_at if (lesson := teacher(driver)) else None

    driver.wait_until(lambda: pointed_at() or not teacher(driver), frame=400)
    driver.wait(800, 400)
    return pointed_at()


def lesson_tour(game: str, driver: Driver) -> Iterator[str]:
    driver.click(game)
    yield "offer"
    driver.click("lesson")
    driver.key("escape")
    driver.settle()
    yield "paused"
    driver.click("play-on")
    shown = set()
    while not isinstance(driver.scene, LessonDone):
        target, lesson = wait_for_pointer(driver), teacher(driver)
        if target and lesson:
            kind = "outcome" if target == NEXT else target.partition("-")[0]
            name = f"step-{lesson.number + 1}-{kind}"
            if name not in shown and (kind != "stack" or not lesson.number):
                shown.add(name)
                yield name
            driver.click(target)
        elif "close" in driver.controls:
            driver.click("close")
    driver.wait(4400, 400)
    yield "cheer"
    driver.click("done")
    yield "learnt"


TOURS: dict[str, Tour] = {game: partial(lesson_tour, game) for game in GAMES}
