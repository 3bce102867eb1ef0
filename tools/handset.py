"""A phone without a browser, which talks to a driven app through its real server."""

import json
import secrets
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from game.desktop.clock import wall_time
from tools.driver import Driver


class Handset:
    def __init__(self, driver: Driver) -> None:
        """Scans the code."""
        assert driver.context.phones.hub is not None
        self._driver, self._link = driver, driver.context.phones.hub.link
        self.id = secrets.token_hex(16)
        self.received: list[bytes] = []
        """The body of every answer."""
        self.send("look")

    def send(self, do: str, **fields: object) -> None:
        """The table has answered when this returns."""
        self.post({"do": do, **fields})
        self._driver.step()

    def post(self, body: dict[str, object]) -> None:
        self._ask("send", body=body)

    @property
    def screen(self) -> dict[str, Any]:
        screen: dict[str, Any] = json.loads(self._ask("state", seen=0))["screen"]
        return screen

    @property
    def view(self) -> dict[str, Any]:
        view: dict[str, Any] = self.screen["view"]
        return view

    def take(self, name: str) -> "Handset":
        """Taps the animal of the player with this name."""
        [key] = [player["key"] for player in self.screen["players"] if player["name"] == name]
        self.send("claim", key=key)
        return self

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
            raise ConnectionError(f"{route}: {answer.status} {self.received[-1]!r}")
        return self.received[-1]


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
