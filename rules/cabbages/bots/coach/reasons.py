"""What can be said for one move against another."""

from dataclasses import dataclass
from enum import Enum

from rules.cabbages.moves import Play
from rules.cards import Card


class Why(Enum):
    """Cards are "out" while a rival holds them. A bomb is a card like the Jack of Rainbows."""

    # Facts that are true of the better play, and not of the `other`.
    SHEDS_POINTS = "sheds-points"
    """The card is worth `points`, and someone else is sure to take it."""
    DISCARDS = "discards"
    """The card is worth `points`, and someone else is winning, though a New Rule may turn that."""
    DUCKS = "ducks"
    """It stays under `card`, which is of the same suit and is winning, and is sure to lose."""
    ESCAPES = "escapes"
    """A New Rule that cannot win the trick."""
    CANNOT_WIN = "cannot-win"
    """Someone else is sure to take the trick."""
    STAYS_BEHIND = "stays-behind"
    """Someone else is winning after it."""
    TAKES_EMPTY_TRICK = "takes-empty-trick"
    """It is the last card of a trick without points, and wins it. The other takes `than`."""
    TAKES_FEWER = "takes-fewer"
    """It is the last card, and takes `points` where the other takes `than`."""
    STAKES_LESS = "stakes-less"
    """The other puts `points` into a trick that it may win; this card puts in fewer."""
    AVOIDS_BOMB = "avoids-bomb"
    """The bomb `card` is out, and could follow suit under the other but not under this."""
    AVOIDS_VOID = "avoids-void"
    """`seat`, who is still to play, has shown a void in `suit`, which the other asks for."""
    HANDS_ON_LEAD = "hands-on-lead"
    """A New Rule is led and names `suit`: `count` cards that are out beat it, against `than`."""
    LEADS_LOWEST = "leads-lowest"
    """Cards of `suit` are out, and all of them are higher."""
    LEADS_LOW = "leads-low"
    """A lead that `count` cards that are out can beat, against `than`."""
    STAYS_LOW = "stays-low"
    """The same for a later card, while some have yet to play."""
    HARD_TO_DUCK = "hard-to-duck"
    """Only `count` cards that are out can follow suit under it, against `than`."""
    WELL_FOLLOWED = "well-followed"
    """It asks for `suit`, of which `count` cards are out, against `than`."""
    HUNTS_BOMB = "hunts-bomb"
    """It leads the suit of the bomb `card`, which is out, from below."""
    SPENDS_JOKER = "spends-joker"
    """A Joker goes while the trick holds few points."""
    SPENDS_CATCHER = "spends-catcher"
    """It outranks the bomb `card`, which is out."""
    SPENDS_HIGH_CARD = "spends-high-card"
    """It outranks `count` cards that are out, against `than`, and no smaller a share of them."""
    SPENDS_LONE_SUIT = "spends-lone-suit"
    """No card of its `suit` is out, so it would win whenever it was led."""
    MAKES_VOID = "makes-void"
    """The play or the pass leaves the hand without `suit`."""
    NEARS_VOID = "nears-void"
    """It leaves one card of `suit`, where the other leaves more of its own."""
    KEEPS_NEW_RULE = "keeps-new-rule"
    """It leaves a New Rule in the hand."""
    KEEPS_GUARD = "keeps-guard"
    """The hand holds the bomb `card`, and keeps the other cards of its suit."""
    KEEPS_LOW_CARD = "keeps-low-card"
    """It keeps the other, the hand's lowest of its suit, which is easier to lose with."""

    # What the imagined deals say is at stake.
    SHOOTS_MOON = "shoots-moon"
    """It takes every point in `count` deals of 100."""
    STOPS_MOON = "stops-moon"
    """A rival then shoots the moon in `count` deals of 100, against `than`."""
    FOR_THE_MATCH = "for-the-match"
    """It saves no points, but wins the match in `count` deals of 100, against `than`."""
    RISKS_LESS = "risks-less"
    """The seat then takes the bomb `card` in `count` deals of 100, against `than`."""
    FEWEST_POINTS = "fewest-points"
    """It saves about `points` against the other, or against a usual pass."""
    HARDLY_MATTERS = "hardly-matters"
    """Less than a point is at stake."""

    # Only for hints.
    ONLY_CARD = "only-card"
    """No other card may be played."""
    NO_POINTS_LEFT = "no-points-left"
    """Every point of the round has been taken."""
    PASSES_POINTS = "passes-points"
    """The passed cards are worth `points`."""
    PASSES_HIGH_CARDS = "passes-high-cards"
    """At least two of the passed cards are court cards, aces or Jokers."""


@dataclass(frozen=True)
class Reason:
    """`why` says which of the details are filled in. `suit` is a suit's letter."""

    why: Why
    suit: str | None = None
    card: Card | None = None
    points: int = 0
    count: int = 0
    than: int = 0
    seat: int | None = None
    other: Play | None = None
    """The play that this one is set against."""
