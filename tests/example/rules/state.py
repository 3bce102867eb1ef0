"""A moment of a match, what can be seen of it, and what a move makes happen."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from rules.cards import Card, Kind
from rules.errors import Illegal
from rules.protocol import Event
from rules.reading import refuse_unknown, switch_option, whole_option
from tests.example.rules.moves import Deal, Move, Take

OPTION_NAMES = ("first", "short")


@dataclass(frozen=True)
class Dealt(Event):
    """It names no card. An event that holds a secret must override `seen_by`."""


@dataclass(frozen=True)
class Taken(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class View:
    row: tuple[Card | None, ...]
    """None for a card that lies face down."""
    scores: tuple[int, ...]
    turn: int | None


@dataclass(frozen=True)
class State:
    pack: tuple[Card, ...]
    """The cards that are yet to be dealt."""
    row: tuple[Card, ...]
    scores: tuple[int, ...]
    next_seat: int

    @property
    def over(self) -> bool:
        return not (self.pack or self.row)

    @property
    def winners(self) -> tuple[int, ...]:
        best = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        return tuple(best) if self.over else ()

    @property
    def turn(self) -> int | None:
        return self.next_seat if self.row else None

    @property
    def ends(self) -> list[int]:
        return sorted({0, len(self.row) - 1})

    def actors(self) -> tuple[int, ...]:
        return () if self.turn is None else (self.turn,)

    def legal(self, seat: int) -> list[Take]:
        return [Take(seat, place) for place in self.ends if seat == self.turn]

    def view(self, seat: int | None) -> View:
        row = tuple(card if place in self.ends else None for place, card in enumerate(self.row))
        return View(row, self.scores, self.turn)

    def deadline(self) -> None:
        """Nothing here runs against a clock."""

    def table_move(self, rng: Random, now: int) -> Deal | None:
        return Deal(tuple(rng.sample(self.pack, len(self.pack)))) if self.pack else None

    def apply(self, move: Move) -> tuple[Self, tuple[Event, ...]]:
        if self.over:
            raise Illegal("match-over")
        return self._deal(move.cards) if isinstance(move, Deal) else self._take(move)

    def _deal(self, cards: tuple[Card, ...]) -> tuple[Self, tuple[Event, ...]]:
        if self.row or sorted(cards) != sorted(self.pack):
            raise Illegal("either-end-wrong-deal", rule="E1")
        return replace(self, pack=(), row=cards), (Dealt(),)

    def _take(self, move: Take) -> tuple[Self, tuple[Event, ...]]:
        if self.pack:
            raise Illegal("either-end-deal-first", rule="E1")
        if move.seat != self.turn:
            raise Illegal("not-your-turn", rule="E2", seat=move.seat, other=self.turn)
        if move.place not in self.ends:
            raise Illegal("either-end-not-an-end", rule="E2", seat=move.seat)
        row, scores = list(self.row), list(self.scores)
        card = row.pop(move.place)
        scores[move.seat] += card.rank
        following = (move.seat + 1) % len(scores)
        after = replace(self, row=tuple(row), scores=tuple(scores), next_seat=following)
        return after, (Taken(move.seat, card),)


def start(seats: int, options: Mapping[str, object]) -> State:
    refuse_unknown(options, OPTION_NAMES)
    suits = "F" if switch_option(options, "short") else "FM"
    pack = tuple(Card(Kind.SUITED, suit, rank) for suit in suits for rank in range(2, 8))
    return State(pack, (), (0,) * seats, whole_option(options, "first", range(seats), 0))
