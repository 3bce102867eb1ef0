"""The pause screen and all that it leads to, with the fewest and the most players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.desktop.scenes.match.results import ResultsScene
from game.games.catalog import GAMES
from game.text.animals import ANIMALS
from rules.catalog import game_named, new_match
from rules.record import Player
from tools.driver import Driver
from tools.screens import Tour

NAMES = ("Mia", "Opa Wilhelm", "Jonas", "Mama", "Annemarie", "Lu", "Tante Rosa")


def paused(driver: Driver, game: str, seats: int, moves: int = 12, **options: object) -> None:
    """Opens a match of people that has been going for some moves."""
    players = [Player(name, None, animal) for name, animal in zip(NAMES, ANIMALS, strict=False)]
    match = new_match(game, players[:seats], seed=1, **options)
    for _move in range(moves):
        match.play(match.legal_moves()[0])
    driver.open(replace(match.record, id=f"{game}-{seats}"))


def reach_results(driver: Driver) -> None:
    """Goes on through whatever a game shows between its end and the results."""
    while not isinstance(driver.scene, ResultsScene):
        driver.settle()
        if not isinstance(driver.scene, ResultsScene):
            driver.key("return")


def interruptions(game: str, most: bool, driver: Driver) -> Iterator[str]:
    paused(driver, game, game_named(game).seats[-most])
    for name, presses in (
        ("paused", ()),
        ("adjust", ("adjust",)),
        ("stand-in", ("done", "seats", "seat-1")),
        ("restart", ("done", "restart")),
        ("finish", ("no", "finish")),
    ):
        driver.click(*presses)
        driver.settle()
        yield name
        if "even-us-out" in driver.controls:
            driver.click("even-us-out")
            driver.settle()
            yield "evened-out"
    if not most:
        driver.click("no", "settings")
        yield "settings"
        driver.click("back", "finish")
    driver.click("yes")
    reach_results(driver)
    driver.wait(4400, 400)
    yield "finished"
    driver.click("again")
    driver.settle()
    yield "back-again"


TOURS: dict[str, Tour] = {
    f"{game}-{'most' if most else 'fewest'}": partial(interruptions, game, most)
    for game in GAMES
    for most in (False, True)
}
