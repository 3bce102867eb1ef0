"""The moves that a seat made in a round, each with all that it had seen until then."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from rules.cabbages.events import Dealt, Passed, Played, TrickTaken
from rules.cabbages.moves import Move, Pass, Play
from rules.cabbages.trick import Trick
from rules.cabbages.view import View
from rules.match import Match
from rules.protocol import Event


@dataclass(frozen=True)
class Decision:
    view: View
    events: tuple[Event, ...]
    """From the round's deal until just before the move, as the seat saw them."""
    move: Pass | Play
    index: int = 0
    """The move's place in the record, from 0."""
    sequel: tuple[Trick, ...] = ()
    """What came of it: the round's complete tricks from this one on. No judgment may use them."""


def decisions(match: Match[Move, View], seat: int, round: int) -> Iterator[Decision]:
    """What `seat` has decided so far in round `round`, which is counted from 1."""
    deals = (at for at, events in enumerate(match.events()) if _dealt(events) == round)
    if (first := next(deals, None)) is None:
        return
    steps = list(takewhile(lambda step: _dealt(step[1]) in (0, round), match.history(first)))
    tricks = tuple(e.trick for _state, events in steps for e in events if isinstance(e, TrickTaken))
    seen: tuple[Event, ...] = ()
    view = None
    for index, (state, events) in enumerate(steps, first):
        match events[0]:
            case Passed(seat=giver, cards=cards) if view and giver == seat:
                yield Decision(view, seen, Pass(seat, cards), index, tricks)
            case Played(play=play) if view and play.seat == seat:
                yield Decision(view, seen, play, index, tricks[sum(view.tricks_taken) :])
        view = state.view(seat)
        seen += tuple(event.seen_by(seat) for event in events)


def _dealt(events: tuple[Event, ...]) -> int:
    """The round that this move began, or 0."""
    return events[0].round if isinstance(events[0], Dealt) else 0
