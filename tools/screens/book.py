"""Every spread of the rule book, and the ways into it."""

from collections.abc import Iterator
from functools import partial

from game.desktop.navigator import screens_of
from game.games.catalog import GAMES
from game.storage.settings import REDUCED_MOTION
from tools.driver import Driver


def chapter(game: str, driver: Driver) -> Iterator[str]:
    driver.context.settings[REDUCED_MOTION] = True
    driver.click(game, "book")
    for _spread in screens_of(game).book():
        yield "spread"
        driver.key("right")


def contents(driver: Driver) -> Iterator[str]:
    yield "menu"
    driver.click("book")
    driver.choose("contents")
    driver.settle()
    yield "contents"


TOURS = {"contents": contents, **{game: partial(chapter, game) for game in GAMES}}
