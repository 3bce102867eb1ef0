"""The screens around the games."""

from collections.abc import Iterator

import pygame

from game.desktop.navigator import screens_of
from game.desktop.scenes.setup.page import SetupScene
from game.games.catalog import GAMES
from game.storage.family.line_up import Chair
from game.storage.settings import HIGH_CONTRAST, TEXT_SIZE
from game.text.animals import ANIMALS
from tools.driver import Driver
from tools.screens import Tour

NAMES = (
    *("Dvořák Őry", "Σοφία", "Наташа", "小明さん", "민준", "محمد علي", "שרה 2"),
    *("प्रिया शर्मा", "น้ำผึ้ง", "Mia 🦄👍🏽", "Nguyễn ليلى", "A\U0010fffdB"),
)


def open_line_up(driver: Driver, *animals: str) -> SetupScene:
    entry = GAMES["super-snap"]
    scene = screens_of(entry.name).setup(driver.context, entry)
    if animals:
        scene.seat([Chair(animal) for animal in animals])
    driver.context.scenes.push(scene)
    driver.step()
    return scene


def _visit(driver: Driver, *control_ids: str) -> None:
    for control_id in control_ids:
        driver.choose(control_id)
        driver.settle()


def menu(driver: Driver) -> Iterator[str]:
    yield "first-run"


def settings(driver: Driver) -> Iterator[str]:
    _visit(driver, "settings")
    yield "settings"
    _visit(driver, "language")
    yield "language"
    _visit(driver, "done", "credits")
    yield "credits"
    _visit(driver, "back", "keys")
    yield "keys"
    _visit(driver, "key-mute")
    driver.key("up")
    yield "key-refused"
    driver.key("m", "escape")
    driver.speech.installed = False
    _visit(driver, "read_aloud")
    yield "no-speech"


def large_and_stark(driver: Driver) -> Iterator[str]:
    driver.context.settings[TEXT_SIZE] = TEXT_SIZE.choices[-1]
    driver.context.settings[HIGH_CONTRAST] = True
    driver.key("right")
    yield "menu"
    _visit(driver, "settings")
    yield "settings"
    driver.key("escape")
    open_line_up(driver)
    _visit(driver, "seat-0")
    yield "seat"


def profiles(driver: Driver) -> Iterator[str]:
    stored = driver.context.profiles
    for animal, name in zip(ANIMALS, NAMES, strict=True):
        stored.keep(stored.of(animal)._replace(name=name))
    open_line_up(driver, *list(ANIMALS)[5:])
    yield "line-up"
    _visit(driver, "seat-0")
    yield "seat"
    _visit(driver, "animal-fox", "profile", "age-ten-more", "month-more")
    driver.click("name")
    driver.post(pygame.TEXTEDITING, text="にほん")
    driver.step()
    assert driver.scene.typing
    yield "typing"
    driver.post(pygame.TEXTINPUT, text="W" * 30)
    _visit(driver, "name-board")
    yield "letter-board"
    _visit(driver, "alphabet-arabic")
    yield "letter-board-arabic"
    _visit(driver, "done", "move")
    yield "other-animal"
    _visit(driver, "cancel", "delete")
    yield "delete"


TOURS: dict[str, Tour] = {
    "menu": menu,
    "settings": settings,
    "large-and-stark": large_and_stark,
    "profiles": profiles,
}
