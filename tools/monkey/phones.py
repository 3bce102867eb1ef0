"""The monkey's phones, which reach the game through its real server on 127.0.0.1."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from game.desktop.phone_switch import PhoneSwitch
from tools.handset import Caller, Refused
from tools.thumbs import something_on_offer

VERBS = "claim", "add", "pass", "play", "hint", "take-back", "next-round", "slap", "turn", "press"
FIELDS = "key", "name", "card", "cards", "suit", "button", "revision", "at"
VALUES: tuple[object, ...] = (
    *(None, True, 0, 1, -1, 0.5, 2**53, -(2**53)),
    *([], [[]], [None] * 3, {}, "fox", "card-JOKER"),
)
POLL_MS = 2000


class Phones:
    """It takes over any phone that the table knows, such as those of a tour."""

    def __init__(
        self,
        switch: Callable[[], PhoneSwitch],
        rng: Random,
        sent: Counter[str],
        texts: Sequence[str],
    ) -> None:
        self._switch, self._rng, self._sent, self._texts = switch, rng, sent, texts
        self._asleep: set[str] = set()
        self._ids: list[str] = []
        self._link: object = None
        self._polled = 0.0
        self._switches_on = rng.random() < 0.5
        self.habits: dict[Callable[[], None], float] = {
            self._scan: 2,
            self._thumb: 25,
            self._add_a_name: 1,
            self._garble: 6,
            self._leave: 0.3,
            self._lock: 0.6,
            self.wake_all: 0.6,
        }

    def stay_in_touch(self, now: float) -> None:
        if abs(now - self._polled) >= POLL_MS:
            self._polled = now
            for phone in self._awake():
                self._probe(phone)

    def wake_all(self) -> None:
        self._asleep.clear()
        for phone in self._awake():
            self._probe(phone)

    def play_on_each(self) -> None:
        for phone in self._awake():
            if (screen := self._screen(phone)) and screen["kind"] == "play":
                self._send(phone, something_on_offer(screen, self._rng))

    def _scan(self) -> None:
        switch = self._switch()
        if switch.hub or self._switches_on:
            hub = switch.hub or switch.turn_on()
            self._send(Caller(hub.link, f"{self._rng.getrandbits(128):032x}"), {})

    def _thumb(self) -> None:
        if (phone := self._any()) and (screen := self._screen(phone)):
            self._send(phone, something_on_offer(screen, self._rng))

    def _add_a_name(self) -> None:
        self._send(self._any(), {"do": "add", "name": self._rng.choice(self._texts)})

    def _garble(self) -> None:
        """A message that would do, with another verb or other values."""
        rng, phone = self._rng, self._any()
        if phone and (screen := self._screen(phone)):
            body = something_on_offer(screen, rng) or {"do": rng.choice(VERBS)}
            if rng.random() < 0.5:
                body["do"] = rng.choice(VERBS)
            for field in rng.sample(FIELDS, rng.randrange(3)):
                body[field] = rng.choice([*VALUES, rng.choice(self._texts)])
            self._send(phone, body)
            self._probe(phone, last=[rng.choice(VALUES) for _time in range(3)])

    def _leave(self) -> None:
        self._send(self._any(), {"do": "leave"})

    def _lock(self) -> None:
        if phone := self._any():
            self._sent["PhoneAway"] += 1
            self._asleep.add(phone.id)

    def _any(self) -> Caller | None:
        awake = self._awake()
        return self._rng.choice(awake) if awake else None

    def _awake(self) -> list[Caller]:
        if (hub := self._switch().hub) is None:
            return []
        if hub.link is not self._link:
            self._link, self._ids = hub.link, []
        # A tour may have told the table whom it hears. From here on it must listen.
        vars(hub.link).pop("heard", None)
        self._ids += [name for name in hub.link.heard() if name not in self._ids]
        return [Caller(hub.link, name) for name in self._ids if name not in self._asleep]

    def _screen(self, phone: Caller) -> dict[str, object] | None:
        """A phone that the table has yet to see would wait for one."""
        hub = self._switch().hub
        with suppress(Refused):
            return phone.screen if hub and phone.id in hub.phones else None
        return None

    def _send(self, phone: Caller | None, body: dict[str, object] | None) -> None:
        if phone and body is not None:
            self._sent["PhoneMessage"] += 1
            with suppress(Refused):
                phone.post(body)

    def _probe(self, phone: Caller, **fields: object) -> None:
        with suppress(Refused):
            phone.probe(**fields)
