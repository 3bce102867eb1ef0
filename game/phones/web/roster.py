"""What the server keeps about each phone."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2s

from game.phones.web import guards
from game.phones.web.clocks import PhoneClock, now
from game.phones.web.guards import Allowance, Refusal

POLL_SECONDS = 2.0


class Phone:
    def __init__(self, visitor: str) -> None:
        self.visitor = visitor
        self.heard = now()
        self.clock = PhoneClock()
        self.requests = Allowance(guards.PHONE_REQUESTS)
        self.messages = Allowance(guards.PHONE_MESSAGES)
        self._latest = 0, "null"
        self._changed = asyncio.Event()

    def show(self, screen: Mapping[str, object]) -> bool:
        """Called on the frame thread. True if the screen is new, and `wake` is due."""
        text = json.dumps(screen, separators=(",", ":"))
        if text == self._latest[1]:
            return False
        # Unlike a count, a digest stays right when a phone is forgotten and comes back.
        self._latest = int.from_bytes(blake2s(text.encode(), digest_size=6).digest()), text
        return True

    def wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def state(self, seen: object) -> bytes:
        """Waits a while for a screen other than the one seen."""
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                while self._latest[0] in (0, seen):
                    await self._changed.wait()
        self.heard = now()
        return '{{"version":{},"screen":{}}}'.format(*self._latest).encode()


class Roster(dict[str, Phone]):
    """The server's thread adds and the frame thread removes, so each loops over a copy."""

    def admit(self, phone_id: str, visitor: str) -> Phone:
        phone = self.get(phone_id)
        if phone is None:
            own = sum(each.visitor == visitor for each in self.copy().values())
            if len(self) >= guards.MAX_PHONES or own >= guards.MAX_PHONES_A_VISITOR:
                raise Refusal(503, "too many phones")
            phone = self[phone_id] = Phone(visitor)
        phone.requests.spend()
        phone.heard = now()
        return phone
