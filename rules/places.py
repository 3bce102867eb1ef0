"""Every seat's place in a match, finished or not."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from rules.match import Match


def ranked(merits: Sequence[Any]) -> tuple[int, ...]:
    """1 for the greatest. Equals share a place, and the next is left out: 1, 1, 3."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def places(match: Match[Any, Any]) -> tuple[int, ...]:
    """By seat. The winners come first; if a match ended without any, all are level."""
    state, seats = match.state, range(len(match.players))
    if state.over and not state.winners:
        return (1,) * len(seats)
    merits = match.game.merits(state, chain.from_iterable(match.events()))
    return ranked([(1,) if seat in state.winners else (0, merits[seat]) for seat in seats])
