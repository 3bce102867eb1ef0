"""Brings a match to the table: a new one, a saved one, or a record from elsewhere."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.desktop.context import Context
from game.desktop.scenes.frames import Notice
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.play import PlayScene
from game.games.catalog import TABLES
from game.host.session import Session
from game.storage.decks import SUFFIX as DECK_SUFFIX
from game.storage.loading import Refused, load_match
from game.storage.matches import MatchFolder, fresh
from game.text import _
from rules.catalog import open_match
from rules.files.decoding import printable
from rules.match import Match
from rules.record import Player, Record


def start_match(
    context: Context, game: str, players: Sequence[Player], options: Mapping[str, object]
) -> None:
    match = open_match(fresh(Record(game, tuple(players), dict(options))))
    context.scenes.home(_table(context, match, resumed=False))


def resume(context: Context, path: Path) -> None:
    """Carries on with a match in the matches folder; a finished one shows its results."""
    context.disk.flush()
    if match := loaded(context, path):
        table = _table(context, match, resumed=True, path=path)
        if match.state.over:
            table.show_results()
        else:
            _paused(context, table)


def open_file(context: Context, path: str | Path) -> None:
    """Opens a record, or adds a deck. A match in play is paused first."""
    if isinstance(context.scenes.top, PlayScene):
        context.scenes.top.back()
    if Path(path).suffix.lower() == DECK_SUFFIX:
        from game.desktop.scenes.setup.deck_picker import DeckPicker

        picker = DeckPicker(context)
        context.scenes.push(picker)
        picker.add(Path(path))
    elif match := loaded(context, Path(path)):
        open_record(context, match.record)


def open_record(context: Context, record: Record) -> None:
    """Keeps a copy of a valid record and opens it, where the players last left it."""
    match = open_match(MatchFolder(context.disk).adopt(record))
    table = _table(context, match, resumed=True)
    if len(match.record.moves) == len(record.moves):
        _paused(context, table)
    else:
        _paused(context, table, partial(open_record, context, fresh(record)))


def loaded(context: Context, path: Path) -> Match[Any, Any] | None:
    """The match in a file; if there is none, the players are told why."""
    try:
        return load_match(path)
    except Refused as refused:
        title = _("This file cannot be opened")
        context.scenes.push(Notice(context, title, f"{printable(path.name)}\n{refused}"))
        return None


def _table(
    context: Context, match: Match[Any, Any], resumed: bool, path: Path | None = None
) -> PlayScene[Any, Any]:
    file = MatchFolder(context.disk).file(match.record, path)
    session = Session(match, Random(context.rng.getrandbits(128)), context.now, file.save)
    return TABLES[match.game.name].table(context, session, resumed)


def _paused(
    context: Context, table: PlayScene[Any, Any], rewind: Callable[[], None] | None = None
) -> None:
    context.scenes.home(table, PauseScene(table, rewind))
