"""What one seat, or an onlooker, sees of a game of Cabbages."""

from dataclasses import dataclass, field
from enum import Enum

from rules.cabbages.house import HouseRules, Passing
from rules.cabbages.moves import Play
from rules.cabbages.trick import Trick
from rules.cards import Card, Kind
from rules.deck import Deck


class Phase(Enum):
    DEAL = "deal"
    """Before the first round, or between two."""
    PASS = "pass"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True)
class View:
    """Tuples of numbers and switches go by seat. An onlooker's `seat` is `None`, with no cards.

    Between rounds, the fields still describe the round that has just ended.
    """

    seat: int | None
    deck: Deck = field(repr=False)
    phase: Phase
    round: int
    """Counted from 1; 0 before the first deal."""
    rounds: int
    """The most that there will be. Playing to a score (H1), it is 10,000 unless agreed."""
    dealer: int
    turn: int | None
    """The seat to play a card, if any."""
    hand: tuple[Card, ...]
    """Sorted (C3). Passed cards leave at once; those coming in join when all have passed."""
    hand_sizes: tuple[int, ...]
    playable: tuple[Card, ...]
    """The part of `hand` that may be played now; empty on another seat's turn."""
    has_passed: tuple[bool, ...]
    passed: tuple[Card, ...]
    received: tuple[Card, ...]
    """Empty until all have passed. Like `passed`, it keeps cards that were played since."""
    trick: Trick
    last_trick: Trick | None
    """The latest complete trick of this round."""
    tricks_taken: tuple[int, ...]
    set_aside: tuple[Card, ...]
    round_points: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]
    """The points of each finished round."""
    totals: tuple[int, ...]
    """All points taken so far, this round's included."""
    winners: tuple[int, ...]
    house: HouseRules = field(default_factory=HouseRules)
    moon: int | None = None
    """The seat that shot the moon in the round that has just ended (H3)."""
    gone: tuple[Card, ...] = ()
    """The cards of this round's finished tricks, in the order of play."""

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def opener(self) -> int:
        """The seat that leads the round's first trick."""
        return (self.dealer + 1) % self.seats

    @property
    def passing(self) -> Passing:
        return self.house.passing(self.round, self.seats)

    def receiver(self, giver: int) -> int:
        """The seat that `giver` passes to in this round."""
        return (giver + self.passing.step(self.seats)) % self.seats

    def giver(self, receiver: int) -> int:
        return (receiver - self.passing.step(self.seats)) % self.seats

    def plays(self) -> tuple[Play, ...]:
        """The plays that differ in effect: twins count once, a New Rule once for each suit."""
        if self.seat is None:
            return ()
        suits = [None] if self.trick.on_led else [suit.code for suit in self.deck.suits]
        return tuple(
            Play(self.seat, card, suit)
            for card in dict.fromkeys(self.playable)
            for suit in (suits if card.kind is Kind.NEW_RULE else [None])
        )
