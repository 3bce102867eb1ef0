"""Every match, finished or not, as a record in `matches/`."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.storage.disk import Disk
from game.storage.loading import Refused, load_match
from game.storage.reading import fingerprint
from game.storage.writing import write_atomically, write_copy
from rules.catalog import game_named
from rules.protocol import State
from rules.record import Record
from rules.record_file import write_record


def fresh(record: Record) -> Record:
    """`record` as a match of its own that begins now."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return replace(record, id=os.urandom(12).hex(), date=now)


def export(record: Record, folder: Path) -> Path:
    """A copy named after the game and the day, never after a player. Raises `OSError`."""
    day = f"-{datetime.fromisoformat(record.date).date()}" if record.date else ""
    return write_copy(folder / f"{record.game}{day}.json", write_record(record))


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:24]


class MatchFolder:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.path = disk.home / "matches"

    def path_for(self, record: Record) -> Path:
        """An id may be anybody's text, so only its digest goes into the name."""
        return self.path / f"{record.game}-{_digest(record.id or '')}.json"

    def file(self, record: Record, path: Path | None = None) -> "MatchFile":
        return MatchFile(self, record, path or self.path_for(record))

    def adopt(self, record: Record) -> Record:
        """Keeps a valid record from elsewhere, and gives its match, which may have gone further.

        The same record always gives the same match, however its moves are spelt, and never one
        that is kept here already with other moves or other rules.
        """
        self.disk.flush()
        respelt = _respelt(record)
        record = replace(respelt, id=record.id or self._id_for(record, respelt))
        while os.path.lexists(self.path_for(record)):
            with suppress(Refused):
                kept = load_match(self.path_for(record)).record
                clean = _respelt(kept)
                played_on = _leads_to(record, clean) and clean.moves != record.moves
                # Here, a seat may also have changed hands since the last move.
                so_far = clean.seat_changes[: len(record.seat_changes)]
                if played_on or replace(clean, seat_changes=so_far, phones=record.phones) == record:
                    return kept
                if _leads_to(clean, record):
                    break
            record = replace(record, id=_digest(write_record(record)))
        self.file(record).save(record)
        self.disk.flush()
        return record

    def _id_for(self, record: Record, respelt: Record) -> str:
        """Earlier versions took the digest of the moves as they were spelt."""
        as_spelt = _digest(write_record(record))
        if os.path.lexists(self.path_for(replace(record, id=as_spelt))):
            return as_spelt
        return _digest(write_record(respelt))


def _start(record: Record) -> State[Any, Any]:
    return game_named(record.game).start(len(record.players), record.options)


def _respelt(record: Record) -> Record:
    """With each move as the game writes it."""
    game, start = game_named(record.game), _start(record)
    moves = (game.write_move(game.read_move(text, start)) for text in record.moves)
    return replace(record, moves=tuple(moves))


def _leads_to(earlier: Record, later: Record) -> bool:
    same_table = _start(earlier) == _start(later)
    return same_table and later.moves[: len(earlier.moves)] == earlier.moves


class MatchFile:
    """Keeps one match up to date. If someone else changes its file, it moves to a new one."""

    def __init__(self, folder: MatchFolder, record: Record, path: Path) -> None:
        self.path = path
        self.record = record
        self._folder = folder
        self._seen = fingerprint(path)
        self._written = record if self._seen else None
        self._new_id: str | None = None
        folder.disk.latest_match = self

    @property
    def saved(self) -> bool:
        return self._written is self.record

    def text(self) -> str:
        return write_record(self.record)

    def save(self, record: Record) -> None:
        self.record = record
        self._folder.disk.writes.later(self, self._write)

    def _write(self) -> None:
        record = self.record
        if fingerprint(self.path) not in (self._seen, None):
            fork = fresh(record)
            self._new_id, self.path = fork.id, self._folder.path_for(fork)
        write_atomically(self.path, write_record(replace(record, id=self._new_id or record.id)))
        self._seen, self._written = fingerprint(self.path), record
