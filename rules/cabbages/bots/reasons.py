"""Says what a move achieves. A reason is given only if it is true of what the seat can see."""

from dataclasses import dataclass
from enum import Enum

from rules.cabbages.bots.knowledge import Knowledge
from rules.cabbages.moves import Pass, Play
from rules.cards import JACK, Card, Kind


class Why(Enum):
    ONLY_CARD = "only-card"
    """No other card may be played."""
    NO_POINTS_LEFT = "no-points-left"
    """Every point of the round has been taken."""
    SHEDS_POINTS = "sheds-points"
    """The card is worth `points`, and someone else is sure to take it."""
    TAKES_EMPTY_TRICK = "takes-empty-trick"
    """It is the last card of a trick without points, and wins it."""
    SPENDS_JOKER = "spends-joker"
    """A Joker goes while the trick holds no points."""
    ESCAPES = "escapes"
    """A New Rule that cannot win the trick."""
    HANDS_ON_LEAD = "hands-on-lead"
    """A New Rule is led, naming `suit`, of which rivals hold some."""
    MAKES_VOID = "makes-void"
    """The play or the pass leaves the hand without `suit`."""
    DUCKS = "ducks"
    """It stays under `card`, which is of the same suit and is winning."""
    DISCARDS = "discards"
    """The hand holds none of `suit`, which is in force, so this card may go."""
    CANNOT_WIN = "cannot-win"
    """Someone else is sure to take the trick."""
    LEADS_LOWEST = "leads-lowest"
    """Rivals hold cards of `suit`, and all of them are higher."""
    LEADS_LOW = "leads-low"
    """Rivals hold more higher cards of `suit` than lower ones."""
    SPENDS_HIGH_CARD = "spends-high-card"
    """The hand's highest of `suit` goes while the trick holds no points; it beats most others."""
    STAYS_LOW = "stays-low"
    """The hand's lowest of `suit`; rivals hold higher ones, and some have yet to play."""
    PASSES_POINTS = "passes-points"
    """The passed cards are worth `points`."""
    PASSES_HIGH_CARDS = "passes-high-cards"
    """At least two of the passed cards are court cards, aces or Jokers."""
    FEWEST_POINTS = "fewest-points"
    """Nothing simpler applies: no move did better in the deals that the coach imagined."""


@dataclass(frozen=True)
class Reason:
    """`why` says which of the details is filled in. `suit` is a suit's letter."""

    why: Why
    suit: str | None = None
    card: Card | None = None
    points: int = 0


def explain(knowledge: Knowledge, move: Pass | Play) -> Reason:
    if isinstance(move, Pass):
        found = _for_pass(knowledge, move)
    elif len(knowledge.view.plays()) == 1:
        found = Reason(Why.ONLY_CARD)
    elif not knowledge.points_left:
        found = Reason(Why.NO_POINTS_LEFT)
    else:
        found = _for_outcome(knowledge, move) or _for_rank(knowledge, move.card)
    return found or Reason(Why.FEWEST_POINTS)


def _for_pass(knowledge: Knowledge, move: Pass) -> Reason | None:
    view = knowledge.view
    kept = {card.suit for card in view.hand if card not in move.cards}
    for card in move.cards:
        if card.suit and card.suit not in kept:
            return Reason(Why.MAKES_VOID, suit=card.suit)
    points = sum(view.deck.points.get(card, 0) for card in move.cards)
    high = sum(
        (card.rank >= JACK and not card.wild) or card.kind is Kind.JOKER for card in move.cards
    )
    if high >= 2 and points <= 2:
        return Reason(Why.PASSES_HIGH_CARDS)
    return Reason(Why.PASSES_POINTS, points=points) if points else None


def _for_outcome(knowledge: Knowledge, play: Play) -> Reason | None:
    view, card = knowledge.view, play.card
    points = view.deck.points.get(card, 0)
    before, after = view.trick, view.trick.after(play, points)
    safe = _sure_to_lose(knowledge, play)
    if safe and points:
        return Reason(Why.SHEDS_POINTS, points=points)
    if len(after.plays) == view.seats and not safe and not after.points:
        return Reason(Why.TAKES_EMPTY_TRICK)
    if card.kind is Kind.JOKER and not after.points:
        return Reason(Why.SPENDS_JOKER)
    if card.kind is Kind.NEW_RULE:
        if not before.plays and any(other.suit == play.suit for other in _unseen(knowledge)):
            return Reason(Why.HANDS_ON_LEAD, suit=play.suit)
        return Reason(Why.ESCAPES) if safe else None
    if card.suit and sum(own.suit == card.suit for own in view.hand) == 1:
        return Reason(Why.MAKES_VOID, suit=card.suit)
    if card.suit and before.winning and before.winning.card.suit == card.suit and safe:
        return Reason(Why.DUCKS, card=before.winning.card)
    if before.suit not in (None, card.suit) and card.kind is not Kind.JOKER:
        return Reason(Why.DISCARDS, suit=before.suit)
    return Reason(Why.CANNOT_WIN) if safe else None


def _for_rank(knowledge: Knowledge, card: Card) -> Reason | None:
    if card.wild:
        return None
    view = knowledge.view
    own = [other.rank for other in view.hand if other.suit == card.suit]
    rivals = [other.rank for other in _unseen(knowledge) if other.suit == card.suit]
    higher = sum(rank > card.rank for rank in rivals)
    lower = len(rivals) - higher
    if not view.trick.plays and higher > lower:
        return Reason(Why.LEADS_LOW if lower else Why.LEADS_LOWEST, suit=card.suit)
    points = view.trick.points + view.deck.points.get(card, 0)
    if card.rank == max(own) and lower > higher and not points:
        return Reason(Why.SPENDS_HIGH_CARD, suit=card.suit)
    if card.rank == min(own) and higher and len(view.trick.plays) < view.seats - 1:
        return Reason(Why.STAYS_LOW, suit=card.suit)
    return None


def _sure_to_lose(knowledge: Knowledge, play: Play) -> bool:
    """A later New Rule can hand the trick to a discard, by naming its suit (C10)."""
    view, card = knowledge.view, play.card
    trick = view.trick.after(play, 0)
    if trick.winner == play.seat:
        return False
    if card.wild or trick.on_led or len(trick.plays) == view.seats:
        return True
    return all(other.kind is not Kind.NEW_RULE for other in _unseen(knowledge)) or any(
        other.kind is Kind.JOKER or (other.suit == card.suit and other.rank > card.rank)
        for other in (earlier.card for earlier in trick.plays)
    )


def _unseen(knowledge: Knowledge) -> list[Card]:
    return [knowledge.pack.cards[card] for card in knowledge.unseen]
