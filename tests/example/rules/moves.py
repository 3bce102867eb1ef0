"""The moves, and how a record writes them: `deal 2F 7M …` and `0 take 5`."""

from dataclasses import dataclass
from typing import Any

from rules.cards import Card
from rules.deck_file import standard_deck
from rules.errors import Unreadable
from rules.reading import seat_number, whole_number


@dataclass(frozen=True)
class Deal:
    """Chance is a move too, so that a record replays without a seed."""

    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Take:
    seat: int
    place: int
    """Among the cards that are left, from 0."""


Move = Deal | Take


def read_move(text: str, state: Any) -> Move:
    match text.lower().split():
        case ["deal", *codes]:
            return Deal(tuple(map(standard_deck().card, codes)))
        case [seat, "take", place]:
            return Take(seat_number(seat, len(state.scores)), whole_number(place))
    raise Unreadable("unknown-move", text=text)


def write_move(move: Move) -> str:
    if isinstance(move, Deal):
        return " ".join(["deal", *(card.code for card in move.cards)])
    return f"{move.seat} take {move.place}"
