"""What a seat's port shows of a race, and what it takes."""

from enum import Enum
from typing import NamedTuple

from game.games.snap.stats import Verdict
from rules.cards import Card
from rules.snap import Options


class Request(Enum):
    """Only the director turns one into a timed move."""

    SLAP = "slap"
    TURN = "turn"


class Coming(NamedTuple):
    """A card that left `seat`'s hand face down at `since`, and may show from `due` on."""

    seat: int
    since: int
    due: int


class RaceView(NamedTuple):
    """The rules' view without `snappable`, and with what is under way."""

    options: Options
    dealt: bool
    held: tuple[int, ...]
    pile: tuple[Card, ...]
    turn: int | None
    out: tuple[int, ...]
    handicaps: tuple[int, ...]
    now: int
    winners: tuple[int, ...]
    turn_asked: bool
    coming: Coming | None
    """Goes back to None without a card showing if a slap calls the turn off."""
    delayed: tuple[int, ...]
    """The people whose slaps are on their way. A bot's would give the snap away."""
    verdict: Verdict | None
