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
from tools.seats import seat_people

NAMES = (
    *("Dvořák Őry", "Σοφία", "Наташа", "小明さん", "민준", "محمد علي", "שרה 2"),
    *("प्रिया शर्मा", "น้ำผึ้ง", "Mia 🦄👍🏽", "Nguyễn ليلى", "A\U0010fffdB"),
)
FAMILY = (("Mia", 4), ("Ben", 8), ("Charlotte", 13), ("Papa", 41), ("Oma Wilhelmine", 74))


def open_line_up(driver: Driver, *animals: str) -> SetupScene:
    entry = GAMES["super-snap"]
    scene = screens_of(entry.name).setup(driver.context, entry)
    scene.seat([Chair(animal) for animal in animals or ("fox", "frog")])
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
    yield "set-up"
    _visit(driver, "who")
    yield "who"


def profiles(driver: Driver) -> Iterator[str]:
    stored = driver.context.profiles
    for animal, name in zip(ANIMALS, NAMES, strict=True):
        stored.keep(stored.of(animal)._replace(name=name))
    open_line_up(driver, *list(ANIMALS)[5:])
    yield "line-up"
    _visit(driver, "who")
    yield "who"
    _visit(driver, "edit-fox", "age-ten-more", "month-more")
    driver.touch("age")
    driver.settle()
    yield "number-board"
    _visit(driver, "done")
    driver.scene.cursor.focus = "name"
    driver.post(pygame.TEXTEDITING, text="にほん")
    driver.step()
    assert driver.scene.typing
    yield "typing"
    driver.post(pygame.TEXTINPUT, text="W" * 30)
    driver.click("name-board")
    driver.settle()
    yield "letter-board"
    _visit(driver, "alphabet-arabic")
    yield "letter-board-arabic"
    _visit(driver, "done", "move")
    yield "other-animal"
    _visit(driver, "cancel", "delete")
    yield "delete"


def enter(driver: Driver, name: str, age: int) -> None:
    """Types a new player's name and age, each followed by Enter."""
    for text in (name, str(age)):
        driver.look()
        driver.post(pygame.TEXTINPUT, text=text)
        driver.key("return")


def family(driver: Driver) -> Iterator[str]:
    _visit(driver, "who")
    yield "nobody"
    _visit(driver, "animal-rabbit")
    yield "new-player"
    enter(driver, *FAMILY[0])
    for animal, person in zip(("fox", "owl", "bear", "hen"), FAMILY[1:], strict=True):
        driver.click(f"animal-{animal}")
        enter(driver, *person)
    driver.click("animal-bear", "bot-easy", "bot-easy", "bot-hard")
    driver.settle()
    yield "with-bots"
    _visit(driver, "animal-cat")
    enter(driver, *FAMILY[3])
    driver.settle()
    yield "namesake"
    _visit(driver, "yes", "bot-easy-fewer", "bot-easy-fewer", "bot-hard-fewer", "done")
    yield "menu"
    for game in GAMES:
        _visit(driver, game)
        yield game
        driver.key("escape")
    _visit(driver, "koffer-packen", "alone")
    yield "alone"
    driver.key("escape")
    seat_people(driver, 7)
    yield "too-many"
    _visit(driver, "start")
    yield "one-sits-out"


TOURS: dict[str, Tour] = {
    "menu": menu,
    "settings": settings,
    "large-and-stark": large_and_stark,
    "profiles": profiles,
    "family": family,
}
