"""Reads a match, and brings its director up to date, away from the frame loop."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from game.desktop.scenes.frames import Notice
from game.desktop.scenes.progress import PATIENCE_SECONDS, work_then
from game.desktop.scenes.scene import Context
from game.games.catalog import GAMES, import_specs
from game.host.director import Audience, Director
from game.host.progress import Progress
from game.host.session import Session
from game.storage.loading import Refused
from game.storage.matches import MatchFolder
from game.text import N_, _
from rules.files.decoding import printable
from rules.match import Match
from rules.past import Past

T = TypeVar("T")
AnyMatch = Match[Any, Any]
AnyDirector = Director[Any, Any]

READING, KEEPING, SEATING = N_("Reading the moves"), N_("Keeping a copy"), N_("Setting the table")


def read_then(
    context: Context,
    read: Callable[[Past, Progress], T],
    show: Callable[[T], object],
    path: Path | None = None,
    past: Past | None = None,
    refused: Callable[[Refused], object] | None = None,
    patience: float = PATIENCE_SECONDS,
) -> None:
    """Runs `read` on a thread, with the one past that all its steps share, and then `show`."""
    shared = past or Past()
    if path:
        import_specs()

    def work(progress: Progress) -> T:
        progress.begin(READING)
        shared.track = progress.track
        opened = read(shared, progress)
        shared.track = iter
        return opened

    def done(job: Future[T]) -> None:
        try:
            opened = job.result()
        except Refused as refusal:
            (refused or partial(_tell_refused, context, path))(refusal)
        else:
            show(opened)

    work_then(context, work, done, patience)


def _tell_refused(context: Context, path: Path | None, refusal: Refused) -> None:
    text = f"{printable(path.name)}\n{refusal}" if path else str(refusal)
    context.scenes.push(Notice(context, _("This file cannot be opened"), text))


def caught_up(
    context: Context, match: AnyMatch, rng: Random, progress: Progress, path: Path | None = None
) -> AnyDirector:
    progress.begin(SEATING)
    director = director_of(context, match, rng, path)
    director.catch_up()
    return director


def director_of(
    context: Context, match: AnyMatch, rng: Random, path: Path | None = None
) -> AnyDirector:
    file = MatchFolder(context.disk).file(match.record, path)
    session = Session(match, rng, context.now, file.save)
    return GAMES[match.game.name].spec.director(session, Audience(context.background))


def dealt_for_show(match: AnyMatch) -> AnyDirector:
    """For a table that is only drawn. Nothing of it is saved."""
    session = Session(match, Random(0))
    director = GAMES[match.game.name].spec.director(session, Audience())
    session.play_table_move()
    return director
