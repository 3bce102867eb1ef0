"""The lessons: how they are offered, every prompt of every step, and the cheer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.desktop.navigator import screens_of
from game.desktop.scenes.lesson.dialogs import LessonDone
from game.desktop.scenes.lesson.teacher import NEXT, SKIP, Teacher
from game.games.catalog import GAMES
from game.games.lessons import lesson_for
from rules.catalog import game_named
from tools.driver import Driver
from tools.screens import Tour
from tools.seats import seat_people


def teacher(driver: Driver) -> Any:
    """That of the lesson on top, if one is."""
    guide = getattr(driver.scene, "guide", None)
    return guide if isinstance(guide, Teacher) else None


def begin(
    driver: Driver, game: str, number: int = 0, people: int = 1, **options: object
) -> Teacher[Any]:
    """A step of the lesson for so many people, with bots in any seats that the game lacks."""
    seat_people(driver, people)
    entry = GAMES[game]
    lesson = lesson_for(entry, driver.context.go.chosen(entry)[0], options)
    driver.context.scenes.push(screens_of(game).teacher.open(driver.context, lesson, number))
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
    seat_people(driver, 1)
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


def family_tour(game: str, driver: Driver) -> Iterator[str]:
    """A full table, with the last of the game's presets: how some of the steps begin."""
    *_others, preset = GAMES[game].spec.presets.values()
    count = len(begin(driver, game, 0, game_named(game).seats[-1], **preset.options).steps)
    for number in range(count):
        if number in (0, 1, 4, count - 1):
            wait_for_pointer(driver)
            yield f"step-{number + 1}"
        driver.click(SKIP)
    driver.wait(4400, 400)
    yield "cheer"


TOURS: dict[str, Tour] = {game: partial(lesson_tour, game) for game in GAMES}
TOURS |= {f"{game}-family": partial(family_tour, game) for game in GAMES}
