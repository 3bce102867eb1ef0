"""Slaps that take time to reach the table, and what the table shows while it waits for them."""

from dataclasses import dataclass
from typing import NamedTuple

from game.host.session import Notice
from rules.protocol import Event
from rules.snap import CardTurned, SlapIgnored
from rules.snap.events import Agreed
from rules.snap.state import State


@dataclass(frozen=True)
class Touch:
    """A slap from a phone, which says that it came `earlier` than its stamp allows."""

    earlier: float = 0


class Waiting(NamedTuple):
    """A slap that lands `at` that time, unless a move has been made since."""

    seat: int
    at: int
    touched: int | None = None
    """For a phone's: when it says the finger touched."""


@dataclass(frozen=True)
class PawDown(Notice):
    """A slap whose verdict is yet to come. One that `reaches` the pile may decide it."""

    seat: int
    reaches: bool


@dataclass(frozen=True)
class CardShown(Notice):
    """The turn follows as a move, unless a slap from before it arrives and takes the pile."""

    turned: CardTurned


@dataclass(frozen=True)
class SlapLost(Notice):
    """It came too late to be judged by its touch, and so neither counts nor costs."""

    seat: int


def moves_cards(event: Event) -> bool:
    return not isinstance(event, SlapIgnored | Agreed | Notice)


def judged_alike(state: State, one: int, other: int) -> bool:
    """Whether presses at both times meet the same cards, and the same grace (S10)."""

    def met(press: int) -> tuple[int, int | None]:
        seen = state.pile.as_pressed(press)
        grace = None if seen.snappable else seen.spoiled_since(press - state.options.grace_ms)
        return len(seen.cards), grace

    return met(one) == met(other)
