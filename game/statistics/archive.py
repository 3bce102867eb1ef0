"""The summaries of all stored matches, brought up to date a little at a time."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.games.catalog import import_specs
from game.statistics.index import read_index, write_index
from game.statistics.summarise import summarise_file
from game.statistics.summary import Fault, Summary
from game.storage.disk import Disk
from game.storage.document import kept_notice
from game.storage.files.writing import sweep_drafts
from game.storage.matches import MatchFolder
from game.text import ngettext
from rules.files.decoding import printable

BATCH_BYTES = 100_000
FIRST_FEW, SAVE_EVERY = 10, 300


class MatchLists(NamedTuple):
    """What is known so far, newest first."""

    unfinished: list[Summary]
    finished: list[Summary]
    faults: list[Fault]
    unread: int
    """How many files are still to be read."""


class _File(NamedTuple):
    written_ns: int
    name: str
    size: int


class Archive:
    """Works only while a screen keeps calling `advance`, so a table never waits for it."""

    def __init__(self, disk: Disk, background: Callable[[Callable[[], Any]], Future[Any]]) -> None:
        self.folder = disk.home / "matches"
        self.lists: MatchLists | None = None
        """`None` until the folder has been listed."""
        self._disk = disk
        self._matches = MatchFolder(disk)
        self._background = background
        self._job: Future[MatchLists] | None = None
        self._list_again = True
        self._paused = False
        self._named: set[str] = set()
        # Only the job at work touches these.
        self._summaries: dict[str, Summary] = {}
        self._faults: dict[str, Fault] = {}
        self._unread: list[_File] = []
        self._unsaved = 0

    @property
    def settled(self) -> bool:
        return not (self._job or self._list_again or self._unread)

    def look_again(self) -> None:
        self._list_again = True

    def pause(self) -> None:
        """Ends the batch at work after the file that it is reading."""
        self._paused = True

    def advance(self) -> bool:
        """Once a frame. Says whether `lists` has changed."""
        self._paused = False
        if self._job is None and not self.settled:
            self._job = self._background(self._next_job())
        if self._job is None or not self._job.done():
            return False
        job, self._job = self._job, None
        self.lists = job.result()
        if self.settled:
            self._name_faults(self.lists.faults)
        return True

    def _next_job(self) -> Callable[[], MatchLists]:
        if self._list_again:
            self._list_again = False
            return self._list
        import_specs()
        return self._read_batch

    def _list(self) -> MatchLists:
        self._disk.flush()
        if self.lists is None:
            sweep_drafts(self._disk.home)
            self._summaries = {summary.file: summary for summary in read_index(self._disk.home)}
        known, files = self._summaries, self._files()
        self._summaries = {
            name: summary
            for written_ns, name, size in files
            if (summary := known.get(name))
            and (summary.written_ns, summary.size) == (written_ns, size)
        }
        self._unsaved += len(known) - len(self._summaries)
        self._unread = sorted(file for file in files if file.name not in self._summaries)
        # A fault may have been the drive's, so such a file is always read again.
        names = {file.name for file in self._unread}
        self._faults = {name: fault for name, fault in self._faults.items() if name in names}
        return self._sorted_lists()

    def _files(self) -> list[_File]:
        """An unsaved match takes the place of its file. No valid file has its size of 0."""
        unsaved = {path.name: file for path, file in self._matches.unsaved().items()}
        stored = [file for file in _files_in(self.folder) if file.name not in unsaved]
        return stored + [_File(file.changed_ns, name, 0) for name, file in unsaved.items()]

    def _read_batch(self) -> MatchLists:
        # Small batches at first, so that an empty list soon has something to show.
        budget = BATCH_BYTES / (1 if len(self._summaries) > FIRST_FEW else 10)
        while self._unread and budget > 0 and not self._paused:
            written_ns, name, size = self._unread.pop()
            budget -= size
            unsaved = self._matches.unsaved().get(path := self.folder / name)
            found = summarise_file(path, size, written_ns, unsaved.record if unsaved else None)
            if isinstance(found, Fault):
                self._faults[name] = found
            else:
                self._faults.pop(name, None)
                self._summaries[name] = found
                self._unsaved += 1
        return self._sorted_lists()

    def _sorted_lists(self) -> MatchLists:
        if self._unsaved >= (SAVE_EVERY if self._unread else 1) and not self._paused:
            write_index(self._disk.home, self._summaries.values())
            self._unsaved = 0
        newest = sorted(self._summaries.values(), key=lambda it: (it.when, it.written_ns))[::-1]
        return MatchLists(
            [summary for summary in newest if not summary.over],
            [summary for summary in newest if summary.over],
            sorted(self._faults.values()),
            len(self._unread),
        )

    def _name_faults(self, faults: list[Fault]) -> None:
        new = [fault for fault in faults if fault.file not in self._named]
        self._named.update(fault.file for fault in new)
        if len(new) == 1:
            self._disk.notices.append(kept_notice(printable(new[0].file), new[0].cause))
        elif new:
            message = ngettext(
                "{count} saved game could not be opened: {file}. It is kept in History.",
                "{count} saved games could not be opened, such as {file}. History keeps them.",
                len(new),
            )
            self._disk.notices.append(message.format(file=printable(new[0].file), count=len(new)))


def _files_in(folder: Path) -> list[_File]:
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    status = entry.stat()
                    files.append(_File(status.st_mtime_ns, entry.name, status.st_size))
    return files
