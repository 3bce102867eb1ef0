"""The pictures of cards that phones wait for. Only the frame thread may paint them."""

from collections.abc import Callable, Iterable
from typing import Any

from game.games.catalog import GAMES
from game.phones.client import PhoneClient
from game.phones.link import CardWanted
from game.text.cards import CardStyle
from rules.cards import Card
from rules.deck import Deck

Painter = Callable[[Card, Deck, CardStyle], bytes]


class CardQueue:
    def __init__(self, paint: Painter) -> None:
        self.waiting: list[CardWanted] = []
        self._paint = paint

    def serve(self, game: str | None, clients: Iterable[PhoneClient[Any]]) -> None:
        """Paints one card of a deck in play, afresh: what others have asked for shows nowhere.

        A request that was given up takes no turn, so no more wait than there are connections.
        """
        self.waiting = [wanted for wanted in self.waiting if not wanted.png.cancelled()]
        wanted = self.waiting.pop(0) if self.waiting else None
        if wanted is None or not wanted.png.set_running_or_notify_cancel():
            return
        deck = next((it.deck for it in clients if it.deck_id == wanted.deck), None)
        card = next((it for it in deck.cards if it.code == wanted.code), None) if deck else None
        if game and deck and card:
            wanted.png.set_result(self._paint(card, deck, GAMES[game].spec.card_style))
        else:
            wanted.png.set_result(None)
