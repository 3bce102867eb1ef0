"""A phone without a browser, which talks to a driven app through its real server."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from game.desktop.clock import wall_time
from game.phones.link import Link
from tools.driver import Driver


class Refused(ConnectionError):
    """The server has turned a request down, as it may. A fault of its own is not this."""


class Caller:
    """It leaves it to others to run the table's frames."""

    def __init__(self, link: Link, phone_id: str | None = None) -> None:
        self._link, self.id = link, phone_id or secrets.token_hex(16)
        self.received: list[bytes] = []
        """The body of every answer."""

    def post(self, body: dict[str, object]) -> None:
        self._ask("send", body=body)

    def probe(self, **fields: object) -> None:
        """Asks the time, and so is heard."""
        self._ask("clock", **fields)

    @property
    def screen(self) -> dict[str, Any]:
        screen: dict[str, Any] = json.loads(self._ask("state", seen=0))["screen"]
        return screen

    @property
    def view(self) -> dict[str, Any]:
        view: dict[str, Any] = self.screen["view"]
        return view

    def _ask(self, route: str, **fields: object) -> bytes:
        url = urlsplit(self._link.url)
        headers = {"Content-Type": "application/json", "Origin": f"http://{url.netloc}"}
        connection = HTTPConnection(url.netloc, timeout=10)
        try:
            body = json.dumps({"phone": self.id, **fields})
            connection.request("POST", url.path + route, body, headers)
            answer = connection.getresponse()
            self.received.append(answer.read())
        finally:
            connection.close()
        if answer.status >= 300:
            kind = ConnectionError if answer.status == 500 else Refused
            raise kind(f"{route}: {answer.status} {self.received[-1]!r}")
        return self.received[-1]


class Handset(Caller):
    def __init__(self, driver: Driver) -> None:
        """Scans the code."""
        assert driver.context.phones.hub is not None
        super().__init__(driver.context.phones.hub.link)
        self._driver = driver
        self.send("look")

    def send(self, do: str, **fields: object) -> None:
        """The table has answered when this returns."""
        self.post({"do": do, **fields})
        self._driver.step()

    def take(self, name: str) -> "Handset":
        """Taps the animal of the player with this name."""
        [key] = [player["key"] for player in self.screen["players"] if player["name"] == name]
        self.send("claim", key=key)
        return self


@contextmanager
def phones_on_clock(milliseconds: Callable[[], float]) -> Iterator[None]:
    """The server and the hub go by a hurried clock too, so phones are missed and forgotten."""
    with (
        patch("game.desktop.app.wall_time", milliseconds),
        patch("game.phones.web.clocks.perf_counter", lambda: milliseconds() / 1000),
        patch("game.phones.web.guards.monotonic", lambda: milliseconds() / 1000),
        patch(f"{__name__}.wall_time", milliseconds),
    ):
        yield


def silence(driver: Driver, *handsets: Handset) -> None:
    """The table has not heard of these for half a minute, and of any others just now."""
    assert driver.context.phones.hub is not None
    link: Any = driver.context.phones.hub.link
    quiet = {handset.id for handset in handsets}
    link.heard = lambda: {
        phone: wall_time() - 30_000 * (phone in quiet) for phone in type(link).heard(link)
    }
    driver.step()


def switch_on(driver: Driver) -> None:
    """As `--phones` does. A driver's clock is not the phones', so none is away until told."""
    driver.context.phones.turn_on()
    silence(driver)
