"""A printing of the deck: which cards it holds and what they are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rules.cards import Card
from rules.errors import Illegal, Unreadable


@dataclass(frozen=True)
class Suit:
    code: str
    name: str
    colour: str
    """As `#RRGGBB`."""


@dataclass(frozen=True)
class Deck:
    name: str
    suits: tuple[Suit, ...]
    cards: tuple[Card, ...]
    """Every card, twins included: suit by suit from low to high, then the wild cards."""
    points: Mapping[Card, int] = field(hash=False)
    """What each scoring card costs in Cabbages."""
    one_eyed: frozenset[Card]
    pictures: bool = False
    """Whether a card shows only its suit's picture, and no rank."""

    @cached_property
    def _by_code(self) -> dict[str, Card]:
        return {card.code: card for card in self.cards}

    @cached_property
    def _order(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.cards)}

    def card(self, code: str) -> Card:
        """The card written as `code`, in either letter case. ON is another name for NO (D2)."""
        written = code.upper()
        if written.startswith("ON"):
            written = "NO" + written[2:]
        if written not in self._by_code:
            raise Unreadable("unknown-card", text=code)
        return self._by_code[written]

    def suit(self, code: str) -> Suit:
        for suit in self.suits:
            if suit.code == code.upper():
                return suit
        raise Unreadable("unknown-suit", text=code)

    def sorted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """In the order of a hand (C3)."""
        return tuple(sorted(cards, key=self._order.__getitem__))

    def require(self, cards: Iterable[Card]) -> None:
        """Refuses `cards` unless one deck could supply them all."""
        for card in Counter(cards) - Counter(self.cards):
            raise Illegal("card-too-often", card=card)
