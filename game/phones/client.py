"""A game's part of a phone: its seat's port as data for the page, and taps as answers."""

import json
from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, Generic
from zlib import crc32

from game.host.director import Audience
from game.host.ports import Port, SeenT
from game.host.seats import Seat, seats_of
from game.text.translation import language
from rules.cards import Card
from rules.deck import Deck
from rules.deck_file import deck_to_data


class PhoneClient(ABC, Generic[SeenT]):
    """A game's `phone/client.py` names its own `Client`. It knows no more than its port does."""

    deck: Deck | None = None
    """The deck in use, if its cards are shown or named."""

    def __init__(self, port: Port[SeenT], audience: Audience) -> None:
        assert port.seat is not None
        self.port, self.seat, self.audience = port, port.seat, audience

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """JSON data for the game's `page.js`, in the present language."""

    @abstractmethod
    def receive(self, body: dict[str, Any], stamp: float | None) -> None:
        """Acts on a message, which may hold anything. Raises `Illegal`.

        `stamp` is when the finger touched, on the table's clock.
        """

    def touch(self, body: dict[str, Any], stamp: float, doubted: float) -> bool:
        """For a game of speed. It sees each message first, even in a pause, and may take it.

        The phone says that the touch was `doubted` milliseconds before `stamp`. Raises `Illegal`.
        """
        return False

    def update(self) -> bool:
        """Once a frame. Says whether `view` has changed, though the match has not."""
        return False

    @property
    def needed(self) -> bool:
        """Whether the match cannot fairly go on without this player."""
        return bool(self.port.prompt.offers)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.port.snapshot().players)

    @cached_property
    def deck_id(self) -> str:
        """Browsers keep pictures by it, so it changes with the deck, the game and the language."""
        deck = self.deck and deck_to_data(self.deck)
        described = json.dumps([type(self).__module__, language(), deck])
        return f"{crc32(described.encode()):08x}"

    def picture(self, card: Card) -> str:
        return f"cards/{self.deck_id}/{card.code}.png"
