"""Works a match's summary out from its record."""

from datetime import datetime
from pathlib import Path
from typing import Any

from game.games.catalog import GAMES
from game.host.seats import seats_of
from game.statistics.shares import shares
from game.statistics.summary import Fault, SeatSummary, Summary
from game.storage.loading import Refused, load_match
from rules.catalog import open_match
from rules.match import Match
from rules.past import Past
from rules.record import Record


def summarise_file(
    path: Path, size: int, written_ns: int, unsaved: Record | None = None
) -> Summary | Fault:
    """With `unsaved`, that record counts and not the file's."""
    try:
        past = Past()
        match = open_match(unsaved, past) if unsaved else load_match(path, stored=True, past=past)
        return _summarise(match, path.name, size, written_ns)
    except Refused as refused:
        return Fault(path.name, str(refused))
    except Exception as error:
        # A bug that one file brings out would otherwise stop the game at every start.
        return Fault(path.name, repr(error))


def _summarise(match: Match[Any, Any], file: str, size: int, written_ns: int) -> Summary:
    record, state = match.record, match.state
    statistics = GAMES[record.game].spec.statistics
    events = [(move, event) for move, made in enumerate(match.events()) for event in made]
    written = datetime.fromtimestamp(max(0, written_ns // 10**9))
    began = datetime.fromisoformat(record.date).replace(tzinfo=None) if record.date else written
    seats = enumerate(seats_of(match.players))
    return Summary(
        file,
        size,
        written_ns,
        record.id,
        record.game,
        (began if state.over else written).isoformat(),
        began.isoformat(),
        state.over,
        statistics.progress(state.view(None), [event for _move, event in events]),
        [
            SeatSummary(seat.name, seat.animal, seat.bot, number in state.winners)
            for number, seat in seats
        ],
        list(shares(match, statistics.samples(len(match.players), events))),
    )
