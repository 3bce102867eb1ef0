"""The moves that a seat made in a round, each with all that it had seen until then."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.cabbages.events import Dealt, Passed, Played
from rules.cabbages.moves import Move, Pass, Play
from rules.cabbages.view import View
from rules.match import Match
from rules.protocol import Event


@dataclass(frozen=True)
class Decision:
    view: View
    events: tuple[Event, ...]
    """From the round's deal until just before the move, as the seat saw them."""
    move: Pass | Play


def decisions(match: Match[Move, View], seat: int, round: int) -> Iterator[Decision]:
    """What `seat` has decided so far in round `round`, which is counted from 1."""
    seen: tuple[Event, ...] = ()
    view, current = None, 0
    deals = (
        index
        for index, events in enumerate(match.events())
        if isinstance(events[0], Dealt) and events[0].round == round
    )
    for state, events in match.history(next(deals, 0)):
        match events[0]:
            case Dealt(round=current) if current > round:
                return
            case Passed(seat=giver, cards=cards) if view and giver == seat:
                yield Decision(view, seen, Pass(seat, cards))
            case Played(play=play) if view and play.seat == seat:
                yield Decision(view, seen, play)
        if current == round:
            view = state.view(seat)
            seen += tuple(event.seen_by(seat) for event in events)
