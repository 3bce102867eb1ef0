"""Awards, crowns, the Cup and stickers, with the fewest and the most players."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.desktop.scenes.evening.store import open_evening, open_stickers
from game.desktop.scenes.match.results import ResultsScene
from game.games.awarding import every_award
from game.games.catalog import GAMES
from game.storage.evening.cup import Cup
from game.storage.evening.results import Finisher, Result
from game.storage.settings import REDUCED_MOTION
from game.text.animals import ANIMALS
from rules.record import Player, Record
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.history import LONG_NAME
from tools.screens.pause import NAMES
from tools.screens.snap import RUN, arranged
from tools.seats import seat_people

CUP = tuple(GAMES)


def family(driver: Driver, count: int) -> list[Player]:
    """Names and seats them."""
    profiles, names = driver.context.profiles, (*NAMES[:4], LONG_NAME, *NAMES[5:])[:count]
    for animal, name in zip(ANIMALS, names, strict=False):
        profiles.keep(profiles.of(animal)._replace(name=name))
    seat_people(driver, count)
    return [profiles.of(animal).player for animal in list(ANIMALS)[:count]]


def race(players: Sequence[Player], name: str, slap: int = 4420) -> Record:
    """The second seat has won a snap, all the others came late, and time is nearly up."""
    late = [seat for seat in range(len(players)) if seat != 1]
    moves = [f"1 slap @{slap}", *(f"{seat} slap @{4477 + 10 * seat}" for seat in late)]
    record = arranged(len(players), RUN, {"time_limit": 6}, moves)
    return replace(record, players=tuple(players), id=name)


def finish(driver: Driver, record: Record | None = None) -> None:
    """Ends this match from its pause, or else the one in play."""
    if record:
        driver.open(record)
    else:
        driver.click("pause")
    driver.click("finish", "yes")
    while not isinstance(driver.scene, ResultsScene):
        driver.step(100)
        if "onward" in driver.controls:
            driver.click("onward")


def _won_by(driver: Driver, players: Sequence[Player], game: str, winner: int) -> Result:
    places = [(at - winner) % len(players) + 1 for at in range(len(players))]
    seats = (Finisher(it, place, place == 1) for it, place in zip(players, places, strict=True))
    return Result(f"{game}-{winner}", game, open_evening(driver.context).now(), tuple(seats))


def crown_each(driver: Driver, players: Sequence[Player]) -> None:
    for winner in range(len(players)):
        open_evening(driver.context).add(_won_by(driver, players, CUP[0], winner))


def awards(count: int, driver: Driver) -> Iterator[str]:
    players = family(driver, count)
    crown_each(driver, players)
    finish(driver, race(players, "earlier", slap=4460))
    # Confetti would cover the words.
    driver.context.settings[REDUCED_MOTION] = True
    finish(driver, race(players, "later"))
    yield "winner"
    driver.settle()
    yield "awards"
    driver.click("more")
    yield "scores"
    driver.click("back", "award-0")
    yield "first-stickers"
    driver.click("back", "menu")
    driver.step()
    yield "menu"
    for key in list(every_award())[: 5 * count]:
        open_stickers(driver.context).give(driver.context.profiles.of("fox").id, key)
    driver.click("evening")
    yield "this-evening"
    driver.click("stickers-fox")
    yield "stickers"


def cup(count: int, driver: Driver) -> Iterator[str]:
    driver.click("evening")
    yield "no-crowns"
    players = family(driver, count)
    driver.click("back", "cup")
    yield "choice"
    driver.click("kind-three")
    yield "best-of-three"
    played = tuple(_won_by(driver, players, game, at) for at, game in enumerate(CUP[:2]))
    open_evening(driver.context).keep_cup(Cup(CUP, played=played))
    driver.click("back", "cup")
    driver.settle()
    yield "standing"
    driver.click("who")
    seat_people(driver, count - 1)
    driver.click("back")
    yield "one-sits-out"
    driver.click("play")
    yield "set-up"
    driver.click("back", "cup")
    driver.click("end")
    driver.settle()
    yield "question"
    driver.click("yes")
    driver.wait(6000, 400)
    yield "podium"


TOURS: dict[str, Tour] = {
    f"{tour.__name__}-{count}": partial(tour, count) for tour in (awards, cup) for count in (2, 7)
}
