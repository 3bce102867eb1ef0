"""How long Super-snap waits (S13)."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.snap import Options

SHOWING, UNASKED, SELF_TURN, VERDICT = 700, 1000, 3000, 1000
FLIGHT = 120
"""For how long a card travels face down."""
SLAP_TIME = 1.6
"""A person is left this many times their usual reaction to slap."""
UNMEASURED = 2000
"""The time that "even us out" leaves a person until they have answered a snap."""


@dataclass(frozen=True)
class Pace:
    """Milliseconds. None of them depends on what the cards show, which would give snaps away."""

    showing: int
    """A card shows for at least this long."""
    unasked: int
    """It shows for this long when the next is turned by a bot or automatically."""
    self_turn: int
    """After this long a person's card turns itself."""
    slowed: bool
    """Whether "even us out" has lengthened `showing` for a person."""


def verdict_time(options: Options) -> int:
    return VERDICT * options.pace // 100


def pace_for(options: Options, bots: Iterable[int], people: Iterable[int | None]) -> Pace:
    """The pace that leaves time for these bots' slowest slaps and these people's usual reactions.

    People who turn their own cards may hurry each other unless they asked to be evened out.
    """
    unmeasured = UNMEASURED if options.even_us_out else 0
    slowest_person = max(
        (unmeasured if usual is None else round(usual * SLAP_TIME) for usual in people), default=0
    )
    showing = max(SHOWING * options.pace // 100, *bots, slowest_person * options.even_us_out)
    unasked = max(UNASKED * options.pace // 100, showing, slowest_person)
    self_turn = max(SELF_TURN * options.pace // 100, unasked)
    slowed = options.even_us_out and slowest_person > SHOWING * options.pace // 100
    return Pace(showing, unasked, self_turn, slowed)
