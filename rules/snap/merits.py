"""Who is ahead in Super-snap: by cards held, and without cards by who lasted longest."""

from collections.abc import Iterable
from math import inf
from typing import Any

from rules.protocol import Event, State
from rules.snap.events import CardTurned, Dealt, Reshuffled, Snapped, WrongSlap


def merits(state: State[Any, Any], events: Iterable[Event]) -> list[tuple[float, ...]]:
    """Of those whom one snap put out together, whoever turned their last card later is ahead."""
    went_out, last_held = [inf] * len(state.scores), [0] * len(state.scores)
    for number, event in enumerate(events):
        if isinstance(event, Dealt | CardTurned | Snapped | WrongSlap | Reshuffled):
            for seat, held in enumerate(event.held):
                if held:
                    went_out[seat], last_held[seat] = inf, number
        if isinstance(event, Snapped | WrongSlap):
            for seat in event.went_out:
                went_out[seat] = min(went_out[seat], number)
    return [
        (held,) if held else (0, went_out[seat], last_held[seat])
        for seat, held in enumerate(state.scores)
    ]
