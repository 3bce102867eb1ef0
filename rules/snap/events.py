"""What happens in Super-snap. Every event is public: none names a card that was not face up.

Times are match times in milliseconds. A `reaction` runs from the showing of the card that
completed a combination to the press, so it leaves the handicap out. `held` is the size of each
hand afterwards, and `turn` the seat that turns next, if any holds a card.
"""

from dataclasses import dataclass
from enum import StrEnum

from rules.cards import Card
from rules.protocol import Event
from rules.snap.combinations import Found


class Miss(StrEnum):
    """Why a slap was wrong: the nearest thing to a snap that the pile held."""

    TOO_EARLY = "too-early"
    """A guess: the card that made the snap had not shown for 100 ms at the press (S10)."""
    TOO_LATE = "too-late"
    """The top card had buried the snap."""
    SWITCHED_OFF = "switched-off"
    JUMBLED = "jumbled"
    """A `run` or `odd-even` out of order."""
    ROUND_THE_CORNER = "round-the-corner"
    """King, ace, 2, either way."""
    JOKER_INTERRUPTS = "joker-interrupts"
    WRONG_ORDER = "wrong-order"
    """A New Rule and then a NO."""
    SKELETON_COUNT = "skeleton-count"
    """A NO beside a 2, 4 or 6 that does not match its skeletons."""
    ONE_SHORT = "one-short"
    """Two of a suit, or four different suits."""
    NOTHING = "nothing"


@dataclass(frozen=True)
class NearMiss:
    reason: Miss
    cards: tuple[Card, ...]
    """The cards to point at, oldest first."""
    combination: str | None = None
    """The combination that it nearly was."""


class Harmless(StrEnum):
    """Why a slap did nothing."""

    OUT = "out"
    """The player is out (S7)."""
    TOO_FEW = "too-few"
    """The press met no card, or a single one that is no snap (S9)."""
    BEATEN = "beaten"
    """As `TOO_FEW`, but it is this seat's first slap at the pile that another has just won."""
    JUST_SPOILED = "just-spoiled"
    """The hand was on its way down when a card spoiled the snap (S10)."""


@dataclass(frozen=True)
class Share:
    """One card going under a hand. `card` is None if it goes face down and unseen."""

    seat: int
    card: Card | None


@dataclass(frozen=True)
class Dealt(Event):
    held: tuple[int, ...]
    turn: int | None


@dataclass(frozen=True)
class CardTurned(Event):
    seat: int
    at: int
    card: Card
    held: tuple[int, ...]
    turn: int | None


@dataclass(frozen=True)
class Snapped(Event):
    """`seat` won `pile` (oldest first) and turns next (S5)."""

    seat: int
    at: int
    found: tuple[Found, ...]
    reaction: int
    pile: tuple[Card, ...]
    unseen: int
    """How many top cards came too late to count (S10); the deciding cards lie under them."""
    went_out: tuple[int, ...]
    held: tuple[int, ...]


@dataclass(frozen=True)
class WrongSlap(Event):
    """`pile` was shared out, one of `shares` after another, among all but `seat` (S6)."""

    seat: int
    at: int
    miss: NearMiss
    reaction: int | None
    """Only for a slap that was too late."""
    pile: tuple[Card, ...]
    unseen: int
    """How many top cards came too late to count (S10)."""
    penalty: int
    """How many cards the slapper added face down, by house rule. They are the last `shares`."""
    shares: tuple[Share, ...]
    went_out: tuple[int, ...]
    came_back: tuple[int, ...]
    held: tuple[int, ...]
    turn: int | None


@dataclass(frozen=True)
class SlapIgnored(Event):
    seat: int
    at: int
    why: Harmless
    reaction: int | None = None
    """For a slap that answered a real snap: `BEATEN` or `JUST_SPOILED`."""
    behind: int | None = None
    """For `BEATEN`: how long after the winner's slap this one landed."""


@dataclass(frozen=True)
class HandicapSet(Event):
    seat: int
    at: int
    delay: int


@dataclass(frozen=True)
class EvenOutSet(Event):
    on: bool
    at: int


@dataclass(frozen=True)
class PaceSet(Event):
    pace: int
    at: int


Agreed = HandicapSet | EvenOutSet | PaceSet
"""The events that move no card."""


@dataclass(frozen=True)
class Reshuffled(Event):
    """Nobody snapped, so the pile was shuffled and shared face down (S11)."""

    at: int
    shares: tuple[Share, ...]
    held: tuple[int, ...]
    turn: int | None


@dataclass(frozen=True)
class MatchEnded(Event):
    at: int
    winners: tuple[int, ...]
    on_time: bool
    """Whether the time limit ended it (S12), rather than one player holding every card."""
    held: tuple[int, ...]
    last_snap: bool = False
    """Whether a snap in overtime ended it, so that no pile was left over."""
