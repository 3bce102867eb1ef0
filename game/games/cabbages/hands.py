"""The cards of a hand, with twins told apart."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.cabbages import Phase, View
from rules.cards import Card
from rules.deck import Deck

FEARED_FROM = 10


class Held(NamedTuple):
    """A card in the hand. `twin` tells equal cards apart."""

    card: Card
    twin: int

    @property
    def id(self) -> str:
        return f"card-{self.card.code}" + (f"-{self.twin + 1}" if self.twin else "")


def held(cards: Iterable[Card]) -> list[Held]:
    seen: Counter[Card] = Counter()
    result = []
    for card in cards:
        result.append(Held(card, seen[card]))
        seen[card] += 1
    return result


def feared(deck: Deck) -> Card | None:
    """The Jack of Rainbows, or whichever one card of another deck costs far the most."""
    costly = [card for card, points in deck.points.items() if points >= FEARED_FROM]
    return costly[0] if len(costly) == 1 else None


def received(view: View) -> list[Held]:
    """The cards that came with the pass. They are marked until the first trick is over."""
    return held(view.received) if view.phase is Phase.PLAY and view.last_trick is None else []
