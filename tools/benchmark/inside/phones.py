"""Seven people play a long evening on phones, which drop out and are replaced."""

import json
import re
from collections import Counter
from http.client import HTTPConnection
from itertools import cycle, islice
from random import Random
from select import select
from typing import Any
from unittest.mock import patch
from urllib.parse import urlsplit

from game.desktop.scenes.phones.questions import PhoneAway
from game.phones.link import Link
from rules.record import Record
from tools.benchmark.inside.wear import Evening
from tools.benchmark.matches import CABBAGES, KOFFER, SNAP, full_table
from tools.handset import Caller, phones_on_clock
from tools.thumbs import something_on_offer

MATCHES = (
    full_table(SNAP, 7, options={"time_limit": 15}),
    full_table(CABBAGES, 7, options={"rounds": 1}),
    full_table(KOFFER, 6, options={"things": 4, "nonsense": 1}),
)
PAGE = "", "main.js", "theme.css", "fonts/display.ttf", "fonts/body.ttf"
PROBE_EVERY, GONE_FOR = 4, 20
"""In steps of the evening's clock."""


class Line:
    """A connection that is kept open, with an answer to wait for while the table goes on."""

    def __init__(self, link: Link) -> None:
        self._home = urlsplit(link.url).path
        self.connection = HTTPConnection(link.address, timeout=60)
        self.busy = False

    def ask(self, name: str, body: str | None = None) -> None:
        method, headers = "POST" if body else "GET", {"Accept-Encoding": "gzip"}
        try:
            self.connection.request(method, self._home + name, body, headers)
            self.busy = True
        except ConnectionError:
            self.connection.close()

    def answer(self) -> bytes | None:
        """Only a good one. The server closes idle lines, and has no cards once a match is over."""
        if not (self.busy and select([self.connection.sock], [], [], 0)[0]):
            return None
        self.busy = False
        try:
            response = self.connection.getresponse()
            data = response.read()
        except ConnectionError:
            self.connection.close()
            return None
        return data if response.status == 200 else None


class Browser(Caller):
    """Like the page, it keeps a poll open, and fetches each picture once."""

    def __init__(self, link: Link, name: str, phone_id: str | None = None) -> None:
        super().__init__(link, phone_id)
        self.name, self.poll, self.files = name, Line(link), Line(link)
        self._wanted, self._fetched = set(PAGE), set[str]()
        self._seen = 0
        self._shown: dict[str, Any] | None = None

    def step(self, rng: Random, counts: Counter[str]) -> None:
        self.received.clear()
        counts["files and cards fetched"] += self.files.answer() is not None
        if not self.files.busy and (wanted := self._wanted - self._fetched):
            self._fetched.add(name := min(wanted))
            self.files.ask(name)
        if data := self.poll.answer():
            state = json.loads(data)
            self._seen, self._shown = state["version"], state["screen"]
            self._wanted.update(re.findall(r"cards/[^\"]+\.png", data.decode()))
        if not self.poll.busy:
            self.poll.ask("state", json.dumps({"phone": self.id, "seen": self._seen}))
        if self._shown and (body := self._choice(self._shown, rng)):
            counts["messages"] += 1
            self.post(body)

    def close(self) -> None:
        self.poll.connection.close()
        self.files.connection.close()

    def _choice(self, screen: dict[str, Any], rng: Random) -> dict[str, Any] | None:
        if screen["kind"] == "play":
            return None if screen["paused"] else something_on_offer(screen, rng)
        own = [it["key"] for it in screen.get("players", []) if it["name"] == self.name]
        return {"do": "claim", "key": own[0]} if own else None


class EveningWithPhones(Evening):
    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()
        self._rng, self._steps = Random(1), 0
        self._browsers: list[Browser] = []
        self._gone: Browser | None = None
        self._drops_at = 0

    def time(self) -> float:
        return self._time

    def invite(self, record: Record) -> None:
        self._hub = self._context.phones.turn_on()
        self._browsers = [Browser(self._hub.link, player.name) for player in record.players]

    def play(self, record: Record) -> float:
        if self._gone is None:
            self._drops_at = self._steps + self._rng.randrange(5, 25)
        return super().play(record)

    def _hurry(self) -> None:
        """The table waits for a phone that is away, and says yes to every claim."""
        if isinstance(self._context.scenes.top, PhoneAway):
            self.counts["steps spent waiting for a phone"] += 1
        else:
            super()._hurry()

    def _step(self, paint: bool = True) -> None:
        self._steps += 1
        self._come_and_go()
        for browser in self._browsers:
            browser.step(self._rng, self.counts)
            if self._steps % PROBE_EVERY == 0:
                browser.probe(last=[self._time - 2, self._time - 1, self._time])
        super()._step(paint)

    def _come_and_go(self) -> None:
        """One phone a match goes silent. It then wakes, or a new one asks for its seat."""
        if self._steps == self._drops_at:
            self._gone = self._browsers.pop(self._rng.randrange(len(self._browsers)))
        elif self._gone and self._steps == self._drops_at + GONE_FOR:
            gone, self._gone, wakes = self._gone, None, self._rng.random() < 0.3
            gone.close()
            self.counts["phones that woke" if wakes else "phones that were replaced"] += 1
            self._browsers.append(Browser(self._hub.link, gone.name, gone.id if wakes else None))


def measure(matches: int) -> dict[str, object]:
    """The most resident megabytes in each match, and how much happened."""
    evening = EveningWithPhones()
    # The coach's review of seven hands would take half of the run.
    with phones_on_clock(evening.time), patch("rules.cabbages.bots.coach.PLAYOUTS", 64):
        evening.invite(MATCHES[0])
        sizes = [evening.play(record) for record in islice(cycle(MATCHES), matches)]
    return {"sizes": sizes, "counts": evening.counts}
