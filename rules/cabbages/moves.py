"""The moves of Cabbages."""

from dataclasses import dataclass

from rules.cards import Card

PASS_SIZE = 3


@dataclass(frozen=True)
class Deal:
    """The table starts a round. `hands` go by seat."""

    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Pass:
    """`seat` gives three cards to its left (C4), or where the house rules say (H2)."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Play:
    """`suit` is the letter of the suit that a New Rule names (C7); other cards have none."""

    seat: int
    card: Card
    suit: str | None = None


Move = Deal | Pass | Play
