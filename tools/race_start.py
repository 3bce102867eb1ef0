"""Gets a new match of Super-snap past its roll call and countdown, for tests, tours and tools."""

from collections.abc import Iterator

from game.games.snap.desktop.table import Table
from game.games.snap.view import Request
from tools.driver import Driver


def getting_ready(table: Table) -> Iterator[None]:
    """Says "ready" for everyone, wherever they sit. Step it once a frame, until the clock runs."""
    while table.countdown or not table.view.dealt:
        for seat in table.view.awaited:
            port = table.seating.ports[seat]
            port.act(Request.SLAP, port.revision)
        yield


def start_race(driver: Driver) -> None:
    """Does nothing at another game's table, or once the race is on."""
    if isinstance(table := driver.scene, Table):
        for _frame in getting_ready(table):
            driver.step(150)
            if driver.scene is not table:
                return
