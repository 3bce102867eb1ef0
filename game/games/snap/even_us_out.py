"""The "even us out" switch: handicaps from how quickly each player reacts."""

from collections.abc import Mapping, Sequence
from statistics import median

from rules.snap import View
from rules.snap.moves import MAX_HANDICAP

RECENT = 15
KNOWN_WEIGHT = 3
"""A reaction time known before the match counts as this many measurements."""
HEAD_START = 0.06
"""Slow hands vary more, so their best efforts win a crowded race. Per rival after the first,
this share of the difference in speed is left to the quicker player, up to `MOST_HEAD_START`."""
MOST_HEAD_START = 0.15
CATCH_UP = 0.6
"""In a timed match, a lead of every card would cost this share of the slowest reaction.
An untimed match needs a runaway leader to end."""
PAY_BACK = 4.0
"""The same again for a windfall, as long as it is part of a lead. In a short match, the pile that
the quickest player wins before being measured would otherwise decide it."""
PAY_BACK_PILES = 2
"""Windfalls are forgotten after this many snaps for each player: a long match evens itself."""
STEP = 10


def usual_reaction(measured: Sequence[int], known: int | None) -> int | None:
    """A player's recent median, leaning at first on what was known before the match."""
    earlier = [] if known is None else [known] * KNOWN_WEIGHT
    recent = [*earlier, *measured[-RECENT:]][-RECENT:]
    return round(median(recent)) if recent else None


def even_handicaps(
    reactions: Sequence[int | None], view: View, windfalls: Mapping[int, int] | None = None
) -> dict[int, int]:
    """For each seat whose usual reaction is known, the delay that makes the race even.

    `windfalls` are the cards that each seat won while its reaction was unknown.
    """
    measured = {seat: usual for seat, usual in enumerate(reactions) if usual is not None}
    slowest = max(measured.values(), default=0)
    share = 1 - min(MOST_HEAD_START, HEAD_START * (len(reactions) - 2))
    timed = view.options.limit_ms is not None
    per_card = slowest / max(1, sum(view.held)) if timed else 0

    def lead(seat: int) -> float:
        owed = min((windfalls or {}).get(seat, 0), view.held[seat] - min(view.held))
        return CATCH_UP * view.held[seat] + PAY_BACK * owed

    delays = {
        seat: (slowest - usual) * share + lead(seat) * per_card for seat, usual in measured.items()
    }
    least = min(delays.values(), default=0)
    return {
        seat: min(MAX_HANDICAP, STEP * round((delay - least) / STEP))
        for seat, delay in delays.items()
    }
