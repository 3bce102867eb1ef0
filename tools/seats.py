"""Puts players in their seats for a test or a tour, as Who is playing? would."""

from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.text.animals import ANIMALS
from tools.driver import Driver


def seat(driver: Driver, *who: str) -> None:
    """Each is an animal, or a bot such as `owl:easy`."""
    chairs = [Chair(*each.split(":")) for each in who]
    line_up.remember(driver.context.settings, chairs, driver.context.profiles)
    driver.scene.on_front()
    driver.scene.refresh()
    driver.step()


def seat_people(driver: Driver, count: int) -> None:
    seat(driver, *list(ANIMALS)[:count])
