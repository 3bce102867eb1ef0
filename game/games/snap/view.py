"""What a seat's port shows of a race, and what it takes."""

from enum import Enum
from typing import NamedTuple

from game.games.snap.stats import Verdict
from rules.cards import Card
from rules.errors import Illegal
from rules.snap import Options, Turning, View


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
    remote: tuple[int, ...]
    """The seats on phones."""
    resting: bool
    """In a pause or a countdown."""
    awaited: tuple[int, ...]
    """Before the first card, the people who have yet to say that they are ready."""
    self_turn: Coming | None
    """While a person may turn: since when, and when their card will leave by itself."""
    slowed: bool
    """Whether the cards show for longer for somebody's sake. It never says whose."""
    overtime: bool
    """Whether the time is up, and the next snap ends the match."""
    countdown: int
    """3, 2 or 1 before play starts or goes on, and otherwise 0."""


def why_not_turn(view: View, seat: int) -> Illegal | None:
    if view.options.turning is Turning.AUTOMATIC:
        return Illegal("snap-turns-itself")
    if view.turn is None:
        return Illegal("snap-nothing-to-turn" if view.dealt else "snap-deal-first")
    if seat != view.turn:
        return Illegal("not-your-turn", rule="S2", seat=seat, other=view.turn)
    return None
