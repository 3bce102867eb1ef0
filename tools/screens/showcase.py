"""The pictures in the README, which `tools.readme_pictures` keeps in `docs/pictures/`."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.record import Player
from tools.driver import Driver
from tools.screens import Tour, cabbages, koffer, snap

ANIMALS = tuple(map(Player, ("Fox", "Frog", "Owl", "Pig")))


def story(driver: Driver, watch: Callable[[float], None]) -> Iterator[str]:
    """`watch` lets the milliseconds pass that belong in the animation."""
    driver.hover("super-snap")
    watch(1500)
    snap.play_on(driver, replace(snap.arranged(4, snap.RUN), players=ANIMALS))
    watch(420)
    driver.key("q", "p")
    watch(720)
    yield "super-snap"
    watch(1200)
    players = (ANIMALS[0], *(replace(player, bot="medium") for player in ANIMALS[1:]))
    trick = cabbages.arranged(4, 1, cabbages.last_to_play, seed=2)
    cabbages.play_on(driver, replace(trick, players=players))
    driver.settle()
    yield "cabbages"
    watch(600)
    driver.key("return")
    watch(2400)
    driver.open(koffer.arranged(ANIMALS[:3], koffer.SMALL, "0 ready", "1 ready", "2 ready"))
    driver.click("play-on", "thing-kite")
    watch(900)
    driver.click(f"place-{koffer.SMALL.index('kite')}")
    watch(720)
    yield "koffer-packen"
    watch(2400)


def readme(driver: Driver) -> Iterator[str]:
    return story(driver, lambda milliseconds: driver.wait(milliseconds, 60))


TOURS: dict[str, Tour] = {"readme": readme}
