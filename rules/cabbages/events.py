"""What happens in Cabbages. A seat sees an empty tuple in place of cards hidden from it."""

from dataclasses import dataclass, replace
from typing import Self

from rules.cabbages.house import Passing
from rules.cabbages.moves import Play
from rules.cabbages.trick import Trick
from rules.cards import Card
from rules.protocol import Event


@dataclass(frozen=True)
class Dealt(Event):
    """Round `round`, counted from 1, begins. `hands` go by seat and are sorted."""

    round: int
    dealer: int
    hand_size: int
    hands: tuple[tuple[Card, ...], ...]
    set_aside: tuple[Card, ...]
    passing: Passing = Passing.LEFT
    """With `NONE`, play starts at once."""

    def seen_by(self, seat: int | None) -> Self:
        hands = (hand if owner == seat else () for owner, hand in enumerate(self.hands))
        return replace(self, hands=tuple(hands))


@dataclass(frozen=True)
class Passed(Event):
    """`seat` laid three cards face down for `receiver`, who cannot see them yet."""

    seat: int
    receiver: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


@dataclass(frozen=True)
class Received(Event):
    """`seat` took up the cards from `giver`. The last pass brings one of these for each seat."""

    seat: int
    giver: int
    cards: tuple[Card, ...]

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=())


@dataclass(frozen=True)
class Played(Event):
    """`play` joined a trick. `to_follow` is the suit that it met; `trick` includes it."""

    play: Play
    to_follow: str | None
    trick: Trick


@dataclass(frozen=True)
class TrickTaken(Event):
    """`seat` took the complete `trick` and its points, and leads if any cards are left."""

    seat: int
    trick: Trick


@dataclass(frozen=True)
class RoundEnded(Event):
    """`points` are this round's, and `totals` include them. Both go by seat."""

    round: int
    points: tuple[int, ...]
    totals: tuple[int, ...]
    moon: int | None = None
    """The seat that shot the moon (H3). Its `points` are 0, and the others have what it took."""


@dataclass(frozen=True)
class MatchEnded(Event):
    winners: tuple[int, ...]
