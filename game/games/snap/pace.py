"""How long Super-snap waits (S13)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.snap import Options, Turning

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
    self_turn: int | None
    """After this long a person's card turns itself, if it ever does."""
    slowed: bool
    """Whether a person's reactions keep the cards on show for longer."""


def verdict_time(options: Options) -> int:
    return VERDICT * options.pace // 100


def pace_for(options: Options, bots: Sequence[int], people: Sequence[int | None]) -> Pace:
    """The pace for these bots' slowest slaps and these people's usual reactions.

    Those who turn their own cards may hurry each other unless they asked to be evened out. Nobody
    waits for a bot, except other bots when no person is in the race.
    """
    unmeasured = UNMEASURED if options.even_us_out else 0
    needed = max((unmeasured if it is None else round(it * SLAP_TIME) for it in people), default=0)
    showing, unasked, self_turn = (it * options.pace // 100 for it in (SHOWING, UNASKED, SELF_TURN))
    automatic = options.turning is Turning.AUTOMATIC
    if options.even_us_out and not automatic:
        slowed = needed > showing
    else:
        slowed = needed > unasked and (automatic or bool(bots))
    showing = max(showing, needed * options.even_us_out)
    unasked = max(unasked, needed if people else max(bots, default=0))
    waits = options.wait_for_turn
    return Pace(showing, unasked, None if waits else max(self_turn, unasked), slowed)
