"""The history, the statistics, the decks and the file browser."""

from collections.abc import Iterator
from pathlib import Path

from game.desktop.scenes.files import LAST_FOLDER
from game.desktop.scenes.menu import MenuScene
from game.desktop.scenes.setup.deck_picker import DeckPicker
from game.storage.decks import write_template
from game.storage.settings import LAST_GAME
from game.text.animals import ANIMALS
from rules.record import Player
from tools.driver import Driver
from tools.sample_history import fill
from tools.screens import Tour

LONG_NAME = "Großmutter Wilhelmine-Jo"


def read_matches(driver: Driver) -> None:
    """Has the stored matches looked at again, and waits until all are read."""
    menu = driver.context.scenes.all[0]
    assert isinstance(menu, MenuScene)
    menu.archive.look_again()
    driver.wait_until(lambda: menu.archive.settled, frame=1)
    driver.step()


def own_folder(driver: Driver) -> Path:
    """A folder in which the file browser starts."""
    folder = driver.context.disk.home / "Family things"
    folder.mkdir(parents=True)
    driver.context.settings[LAST_FOLDER] = str(folder)
    return folder


def _people(driver: Driver, names: dict[str, str]) -> list[Player]:
    profiles = driver.context.profiles
    for animal, name in names.items():
        profiles.keep(profiles.of(animal)._replace(name=name))
    return [profiles.of(animal).player for animal in names]


def empty(driver: Driver) -> Iterator[str]:
    driver.click("history")
    driver.settle()
    yield "no-matches"
    driver.click("statistics")
    yield "no-statistics"


def family(driver: Driver) -> Iterator[str]:
    home = driver.context.disk.home
    people = _people(driver, {"fox": "Mia", "frog": "Grandpa", "owl": ""})
    fill(home, [*people, Player("Pig", "medium", "pig")], 24)
    (home / "matches" / "cut-short.json").write_text('{"format": 1, "game": "cab')
    (home / "matches" / "from-the-future.json").write_text('{"format": 9}')
    driver.context.settings[LAST_GAME] = "cabbages"
    own_folder(driver)
    read_matches(driver)
    yield "menu"
    driver.wait_until(lambda: not driver.context.toast.text)
    driver.click("carry-on")
    yield "unfinished"
    driver.click("finished")
    yield "finished"
    driver.click("delete-0")
    driver.settle()
    yield "delete"
    driver.click("no", "export-0")
    driver.settle()
    yield "export"
    driver.click("here")
    driver.settle()
    yield "exported"
    driver.click("ok", "faults")
    yield "unreadable"
    driver.click("statistics")
    for game in ("super-snap", "cabbages", "koffer-packen"):
        driver.click(game)
        yield game


def crowd(driver: Driver) -> Iterator[str]:
    home = driver.context.disk.home
    fill(home, _people(driver, dict.fromkeys(ANIMALS, LONG_NAME)), 75, variety=1)
    driver.click("history")
    driver.step()
    driver.click("finished")
    yield "reading"
    read_matches(driver)
    yield "finished"
    driver.click("statistics", "player-panda", "super-snap")
    yield "statistics"


def decks(driver: Driver) -> Iterator[str]:
    folder = own_folder(driver)
    text = write_template(folder).read_text(encoding="utf-8")
    ours = text.replace("Five suits", "Grandma’s box from 1994").replace("#28418F", "#116A6E")
    (folder / "ours.toml").write_text(ours.replace('"2", "3", ', ""), encoding="utf-8")
    (folder / "typo.toml").write_text(text.replace("#B82A6E", "pink"), encoding="utf-8")
    for name in ["Holidays", "Recipes", LONG_NAME * 3, *map(str, range(2015, 2027))]:
        (folder / name).mkdir()
    driver.context.scenes.push(DeckPicker(driver.context))
    driver.step()
    yield "built-in"
    driver.click("add")
    driver.settle()
    yield "browser"
    driver.click("entry-typo.toml")
    driver.settle()
    yield "fault"
    driver.click("ok", "add", "entry-ours.toml")
    for name in ("a.toml", "z.toml"):
        (driver.context.disk.home / "decks" / name).write_text(text.replace("pip =", "pip"))
    driver.click("deck-ours.toml")
    yield "own"


TOURS: dict[str, Tour] = {"empty": empty, "family": family, "crowd": crowd, "decks": decks}
