"""Every match, finished or not, as a record in `matches/`."""

import errno
import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from time import time_ns
from typing import Any

from game.games.catalog import GAMES
from game.storage.disk import Disk
from game.storage.files.reading import fingerprint
from game.storage.files.writing import delete, write_atomically, write_copy
from game.storage.loading import Refused, is_stored, load_match
from game.text import _
from rules.catalog import game_named, open_match
from rules.errors import Unreadable
from rules.match import Match
from rules.past import Past, Track
from rules.protocol import State
from rules.record import Record
from rules.record_file import MAX_BYTES, MAX_MOVE_LENGTH, MAX_MOVES, without_extras, write_record


def fresh(record: Record) -> Record:
    """`record` as a match of its own that begins now."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return replace(record, id=os.urandom(12).hex(), date=now)


def export(record: Record, folder: Path) -> Path:
    """A copy named after the game and the day, never after a player. Raises `OSError`."""
    return write_copy(folder / _export_name(record), record_text(record))


def record_text(record: Record) -> str:
    """Raises `OSError` rather than give a file that could not be opened again."""
    text = write_record(record)
    if (
        max(len(record.moves), len(record.seat_changes)) > MAX_MOVES
        or max(map(len, record.moves), default=0) > MAX_MOVE_LENGTH
        or len(text.encode()) > MAX_BYTES
    ):
        raise OSError(errno.EFBIG, _("the match is too long for a record"))
    return text


def _export_name(record: Record) -> str:
    day = f"-{datetime.fromisoformat(record.date).date()}" if record.date else ""
    return f"{record.game}{day}.json"


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:24]


def _content_id(record: Record) -> str:
    """A note makes no other match of it."""
    return _digest(write_record(without_extras(record)))


class MatchFolder:
    """Where a file lags behind its match, the moves in memory count."""

    def __init__(self, disk: Disk, past: Past | None = None) -> None:
        """What `past` knows of a match that is read here is not played again."""
        self.disk = disk
        self._past = past
        self.path = disk.home / "matches"

    def path_for(self, record: Record) -> Path:
        """An id may be anybody's text, so only its digest goes into the name."""
        return self.path / f"{record.game}-{_digest(record.id or '')}.json"

    def file(self, record: Record, path: Path | None = None) -> "MatchFile":
        path = path or self.path_for(record)
        self.disk.latest_match = file = self.unsaved().get(path) or MatchFile(self, record, path)
        return file

    def path_in_play(self, record: Record) -> Path | None:
        """The file to which this match is being saved, which need not be the one for its id."""
        file = self.disk.latest_match
        if isinstance(file, MatchFile) and file.record.moves == record.moves:
            self.disk.flush()
            return file.path
        return None

    def unsaved(self) -> dict[Path, "MatchFile"]:
        return {it.path: it for it in self.disk.writes.owed if isinstance(it, MatchFile)}

    def load(self, path: Path) -> Match[Any, Any]:
        """Any record's file. The players are told what has no effect in it. Raises `Refused`."""
        if file := self.unsaved().get(path):
            return open_match(file.record, self._past)
        doubts: list[Unreadable] = []
        match = load_match(
            path, stored=is_stored(path, self.disk.home), doubts=doubts, past=self._past
        )
        self.disk.doubts.tell(path.name, doubts)
        return match

    def delete(self, path: Path) -> None:
        """Raises `OSError`."""
        if file := self.unsaved().get(path):
            self.disk.writes.cancel(file)
            self.disk.flush()
        # A read-only drive refuses to delete even what it does not hold.
        if os.path.lexists(path):
            delete(path)

    def _kept(self, path: Path) -> Record:
        file = self.unsaved().get(path)
        return file.record if file else load_match(path, stored=True, past=self._past).record

    def kept_at(self, record: Record) -> Path | None:
        return self.path_for(record) if self._holds(record) else None

    def _holds(self, record: Record) -> bool:
        path = self.path_for(record)
        return path in self.unsaved() or os.path.lexists(path)

    def adopt(self, record: Record) -> Record:
        """Keeps a valid record from elsewhere, and gives its match, which may have gone further.

        The same record always gives the same match, however its moves are spelt, and never one
        that is kept here already with other moves or other rules.
        """
        self.disk.flush()
        track = self._past.track if self._past else iter
        respelt = _respelt(record, track)
        record = replace(respelt, id=record.id or self._id_for(record, respelt))
        while self._holds(record):
            with suppress(Refused):
                kept = self._kept(self.path_for(record))
                clean = kept if kept.moves == record.moves else _respelt(kept, track)
                played_on = _leads_to(record, clean) and not _leads_to(clean, record)
                # Here, a seat may also have changed hands since the last move.
                so_far = clean.seat_changes[: len(record.seat_changes)]
                if played_on or replace(clean, seat_changes=so_far, phones=record.phones) == record:
                    return kept
                if _leads_to(clean, record):
                    break
            record = replace(record, id=_content_id(record))
        self.file(record).save(record)
        self.disk.flush()
        return record

    def _id_for(self, record: Record, respelt: Record) -> str:
        """Earlier versions took the digest of the moves as they were spelt."""
        as_spelt = _content_id(record)
        if os.path.lexists(self.path_for(replace(record, id=as_spelt))):
            return as_spelt
        return _content_id(respelt)


def _start(record: Record) -> State[Any, Any]:
    return game_named(record.game).start(len(record.players), record.options)


def _respelt(record: Record, track: Track) -> Record:
    """With each move as the game writes it."""
    game, start = game_named(record.game), _start(record)
    moves = (game.write_move(game.read_move(text, start)) for text in track(record.moves))
    return replace(record, moves=tuple(moves))


def _leads_to(earlier: Record, later: Record) -> bool:
    if earlier.finished_early and not (later.finished_early and later.moves == earlier.moves):
        return False
    same_table = _start(earlier) == _start(later)
    return same_table and later.moves[: len(earlier.moves)] == earlier.moves


class MatchFile:
    """Keeps one match up to date. If someone else changes its file, it moves to a new one."""

    def __init__(self, folder: MatchFolder, record: Record, path: Path) -> None:
        self.path = path
        self.changed_ns = time_ns()
        self._record = record
        self._folder = folder
        self._seen = fingerprint(path)
        self._new_id: str | None = None

    @property
    def record(self) -> Record:
        return replace(self._record, id=self._new_id) if self._new_id else self._record

    @property
    def saved(self) -> bool:
        return self._seen is not None and self not in self._folder.disk.writes.owed

    @property
    def title(self) -> str:
        return GAMES[self._record.game].title

    @property
    def file_name(self) -> str:
        return _export_name(self._record)

    def text(self) -> str:
        return record_text(self.record)

    def save(self, record: Record) -> None:
        self._record, self.changed_ns = record, time_ns()
        self._folder.disk.writes.later(self, self._write)

    def _write(self) -> None:
        if fingerprint(self.path) not in (self._seen, None):
            fork = fresh(self._record)
            self._new_id, self.path = fork.id, self._folder.path_for(fork)
        write_atomically(self.path, self.text())
        self._seen = fingerprint(self.path)
