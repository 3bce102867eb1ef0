"""The moves of Super-snap. `at` is the match time: milliseconds of play since the deal."""

from dataclasses import dataclass

from rules.cards import Card, Kind
from rules.deck import Deck
from rules.errors import Illegal
from rules.snap.options import PACES

MAX_HANDICAP = 60_000
MAX_TIME = 9_999_999_999


@dataclass(frozen=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]
    """Seat 0 first, top card first."""


@dataclass(frozen=True)
class Turn:
    """`at` is when the card's face showed."""

    seat: int
    at: int


@dataclass(frozen=True)
class Slap:
    """`at` is when the slap lands: the press plus the seat's handicap."""

    seat: int
    at: int


@dataclass(frozen=True)
class Handicap:
    """From now on this seat's slaps land `delay` milliseconds after the press."""

    seat: int
    delay: int
    at: int


@dataclass(frozen=True)
class EvenOut:
    """The table switches the option `even_us_out` in mid-match."""

    on: bool
    at: int


@dataclass(frozen=True)
class SetPace:
    """The table changes the option `pace` in mid-match, and with it the waits of S10 and S11."""

    pace: int
    at: int


@dataclass(frozen=True)
class Reshuffle:
    cards: tuple[Card, ...]
    """The pile in its new order, oldest first (S11)."""
    at: int


@dataclass(frozen=True)
class TimeUp:
    at: int


Move = Deal | Turn | Slap | Handicap | EvenOut | SetPace | Reshuffle | TimeUp


def check_form(move: Move, seats: int, deck: Deck) -> None:
    """Refuses a move that could be legal at no point of a match with these seats and this deck."""
    if not isinstance(move, Move):
        raise Illegal("snap-malformed")
    if isinstance(move, Deal):
        if not isinstance(move.hands, tuple) or len(move.hands) != seats:
            raise Illegal("snap-hand-count", rule="S1", number=seats)
        if not all(_are_cards(hand, deck) for hand in move.hands):
            raise Illegal("snap-malformed")
        if not any(move.hands):
            raise Illegal("snap-empty-deal", rule="S1")
        deck.require(card for hand in move.hands for card in hand)
        return
    if not _within(move.at, MAX_TIME) or (isinstance(move, EvenOut) and type(move.on) is not bool):
        raise Illegal("snap-malformed")
    if isinstance(move, Reshuffle) and not _are_cards(move.cards, deck):
        raise Illegal("snap-malformed")
    if isinstance(move, Turn | Slap | Handicap) and not _within(move.seat, seats - 1):
        raise Illegal("no-such-seat", number=move.seat, high=seats - 1)
    if isinstance(move, Handicap) and not _within(move.delay, MAX_HANDICAP):
        raise Illegal("snap-handicap", high=MAX_HANDICAP)
    if isinstance(move, SetPace) and not (type(move.pace) is int and move.pace in PACES):
        raise Illegal("snap-pace", rule="S13", low=PACES[0], high=PACES[-1])


def _within(value: object, highest: int) -> bool:
    return type(value) is int and 0 <= value <= highest


def _are_cards(cards: object, deck: Deck) -> bool:
    return isinstance(cards, tuple) and all(
        isinstance(card, Card) and isinstance(card.kind, Kind) and card in deck.cards
        for card in cards
    )
