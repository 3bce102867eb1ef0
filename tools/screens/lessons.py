"""The lessons: how they are offered, every prompt of every step, and the cheer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.desktop.scenes.lesson.dialogs import LessonDone
from game.desktop.scenes.lesson.scene import NEXT, LessonScene
from game.games.catalog import TABLES
from tools.driver import Driver
from tools.screens import Tour


def begin(driver: Driver, game: str, number: int = 0) -> LessonScene[Any, Any]:
    lesson = TABLES[game].lesson(driver.context, number)
    driver.context.scenes.push(lesson)
    driver.step()
    return lesson


def wait_for_pointer(driver: Driver) -> str | None:
    """The control that is pointed at next; None once a dialog is open."""

    def pointed_at() -> str | None:
        return driver.scene.pointed_at if isinstance(driver.scene, LessonScene) else None

    driver.wait_until(lambda: pointed_at() or not isinstance(driver.scene, LessonScene), frame=400)
    driver.wait(800, 400)
    return pointed_at()


def _lesson(game: str, driver: Driver) -> Iterator[str]:
    driver.click(game)
    yield "offer"
    driver.click("lesson")
    driver.key("escape")
    driver.settle()
    yield "paused"
    driver.click("play-on")
    shown = set()
    while not isinstance(driver.scene, LessonDone):
        target, lesson = wait_for_pointer(driver), driver.scene
        if target and isinstance(lesson, LessonScene):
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


TOURS: dict[str, Tour] = {game: partial(_lesson, game) for game in TABLES}
