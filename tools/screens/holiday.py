"""Koffer packen's seaside: the arrival, and the things in use."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.games.koffer.desktop.holiday.scene import Holiday
from rules.koffer import THINGS
from rules.record import Player
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.koffer import SIX, TWO, arranged, packs


def to_the_seaside(driver: Driver, players: tuple[Player, ...], shares: Sequence[int]) -> Holiday:
    """Ends a match in which each seat has packed so many things."""
    cards, moves, first = list(THINGS[: sum(shares)]), [], 0
    for seat, share in enumerate(shares):
        moves += packs(seat, cards, cards[first : first + share])
        first += share
        if first == len(cards):
            break
        # A miss, on a card that is not barred and is not needed next.
        moves.append(f"{seat} pack {cards[first]} {len(cards) - 1 - seat % 2}")
    driver.open(arranged(players, cards, *moves))
    driver.click("play-on")
    driver.click("skip")
    assert isinstance(driver.scene, Holiday)
    return driver.scene


def holiday(driver: Driver, players: tuple[Player, ...], shares: Sequence[int]) -> Iterator[str]:
    scene = to_the_seaside(driver, players, shares)
    driver.wait(1100)
    yield "arriving"
    driver.settle()
    yield "unpacked"
    for seat, guest in enumerate(scene.party):
        for toy in guest.toys[::-1]:
            driver.click(f"toy-{seat}-{toy}")
    driver.wait(900)
    yield "playing"


TOURS: dict[str, Tour] = {
    "two": partial(holiday, players=TWO, shares=(1, 9)),
    "six": partial(holiday, players=SIX, shares=(0, 3, 5, 1, 2, 19)),
}
