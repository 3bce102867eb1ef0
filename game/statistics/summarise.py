"""Works a match's summary out from its record."""

from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.games.snap.stats import RaceStats
from game.host.seats import seats_of
from game.statistics.summary import Fault, SeatSummary, Summary
from game.storage.loading import Refused, load_match
from rules import cabbages, koffer, snap
from rules.match import Match
from rules.protocol import Event


class _Figures(NamedTuple):
    progress: list[int]
    samples: list[list[int]]


def summarise_file(path: Path, size: int, written_ns: int) -> Summary | Fault:
    try:
        return _summarise(load_match(path), path.name, size, written_ns)
    except Refused as refused:
        return Fault(path.name, str(refused))
    except Exception as error:
        # A bug that one file brings out would otherwise stop the game at every start.
        return Fault(path.name, repr(error))


def _summarise(match: Match[Any, Any], file: str, size: int, written_ns: int) -> Summary:
    record, state = match.record, match.state
    events = (event for _state, events in match.history() for event in events)
    figures = _FIGURES[record.game](state.view(None), events)
    written = datetime.fromtimestamp(max(0, written_ns // 10**9))
    began = datetime.fromisoformat(record.date).replace(tzinfo=None) if record.date else written
    seats = [
        SeatSummary(*seat, player.profile, number in state.winners, figures.samples[number])
        for number, (seat, player) in enumerate(
            zip(seats_of(record.players), record.players, strict=True)
        )
    ]
    return Summary(
        file,
        size,
        written_ns,
        record.id,
        record.game,
        (began if state.over else written).isoformat(),
        began.isoformat(),
        state.over,
        figures.progress,
        seats,
    )


def _snap(view: snap.View, events: Iterable[Event]) -> _Figures:
    stats = RaceStats(len(view.held), events)
    return _Figures([stats.cards_turned], [player.reactions for player in stats.players])


def _cabbages(view: cabbages.View, _events: Iterable[Event]) -> _Figures:
    points = [[row[seat] for row in view.sheet] for seat in range(view.seats)]
    return _Figures([max(1, view.round), view.rounds], points)


def _koffer(view: koffer.View, events: Iterable[Event]) -> _Figures:
    lengths: list[list[int]] = [[] for _seat in view.suitcase_sizes]
    for event in events:
        if isinstance(event, koffer.RecitalEnded) and event.flawless:
            lengths[event.seat].append(event.recited)
    return _Figures([sum(view.suitcase_sizes)], lengths)


_FIGURES: dict[str, Callable[[Any, Iterable[Event]], _Figures]] = {
    "super-snap": _snap,
    "cabbages": _cabbages,
    "koffer-packen": _koffer,
}
