"""A small JSON file of named values, with a format version."""

import errno
import json
import os
import re
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.disk import Disk
from game.storage.files.reading import patiently, read_file
from game.storage.files.writing import write_atomically
from game.storage.merging import Merge, by_field, fields, filled
from game.text import N_, _
from rules.errors import Unreadable
from rules.files.decoding import decode
from rules.files.json_text import parse_json
from rules.files.schema import Field, Table, respelt
from rules.files.values import Format, Value

FORMAT = 1
MAX_BYTES = 1024 * 1024
_HEADER = Table({"format": Field(Format(FORMAT))}, spelling=str)
_BEGAN_AS = "began_as"
"""In a stand-in, what a running copy still knew of the damaged file."""

Values = dict[str, Any]


class _Found(NamedTuple):
    path: Path
    values: Values | None
    """`None` if there is no such file yet."""
    refused: list[tuple[Path, Unreadable]]
    began_as: Values | None = None
    stand_ins: tuple[Path, ...] = ()
    """Those that are needed no longer. What they hold is in `values`."""
    remarks: tuple[str, ...] = ()
    tidy: bool = True
    """Whether the file holds `values` already."""


class Document:
    """`<name>.json` in the player's folder.

    A damaged or newer file is never touched: a numbered sibling stands in for it, and is merged
    into it once it is mended. A save merges this copy's changes into the file, so two running
    copies keep each other's; `values` never changes behind a screen's back.
    Keys are lower case at every depth, and are read so however they were typed.
    """

    title = N_("the settings")

    def __init__(self, disk: Disk, name: str) -> None:
        self._disk = disk
        self._name = name
        self._merges: dict[str, Merge] = {}
        found = self._find()
        self.file = found.path.name
        self.values = found.values or {}
        """Replaced at each change, since the writing thread may be reading it."""
        self._agreed = self.values
        """The values as this copy last read or saved them."""
        for path, refusal in found.refused:
            # Only a damaged file makes the launch wait for the words of every refusal.
            from game.text.refusals import explain

            disk.doubts.remark(kept_notice(path.name, explain(refusal)))
        disk.notices.extend(found.remarks)
        self._tidy = found.tidy

    @property
    def unsaved(self) -> bool:
        return self in self._disk.writes.owed

    @property
    def file_name(self) -> str:
        return self._path(1).name

    def text(self) -> str:
        return _text(self.values)

    def tidy_up(self) -> None:
        """Stores what reading has merged or mended. Reading alone changes no file."""
        if not self._tidy:
            self._tidy = True
            self._save()

    def set(self, key: str, value: object, merge: Merge = by_field) -> None:
        """Stores JSON data under `key`; `None` removes it."""
        self._merges[key] = merge
        self.update({key: value})

    def update(self, changes: Values) -> None:
        """Like `set`, for changes that must reach the file together."""
        gone = [key for key, value in changes.items() if value is None]
        values = {key: value for key, value in (self.values | changes).items() if key not in gone}
        if values != self.values:
            self.values = values
            self._save()

    def _tidied(self, values: Values, remarks: list[str]) -> Values:
        """A file's values as the game would have written them. `remarks` are for the players."""
        return values

    def _merged(self, before: Values, ours: Values, theirs: Values) -> Values:
        return fields(before, ours, theirs, self._merges)

    def _joined(self, before: Values, stand_in: Values, mended: Values) -> Values:
        """What was chosen for want of the file gives way to what the file had all along."""
        chosen = {key: mended[key] for key in mended if key in stand_in and key not in before}
        return fields(before, filled(chosen, stand_in), mended)

    def _save(self) -> None:
        """No change reaches the disk before a move that was made earlier."""
        self._disk.writes.later(self, partial(self._store, self.values), last=True)

    def _store(self, ours: Values) -> None:
        found = self._find()
        if found.values is None:
            values, began_as = ours, self._agreed if found.refused else None
        else:
            values, began_as = self._merged(self._agreed, ours, found.values), found.began_as
        text = _text(values | {_BEGAN_AS: began_as} if began_as else values)
        if len(text.encode(errors="backslashreplace")) > MAX_BYTES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        write_atomically(found.path, text)
        self._agreed = ours
        for path in found.stand_ins:
            _retire(path)

    def _find(self) -> _Found:
        refused: list[tuple[Path, Unreadable]] = []
        readable: list[tuple[Path, Values]] = []
        numbers = self._numbers()
        for path in map(self._path, numbers):
            try:
                readable.append((path, self._read(path)))
            except Unreadable as refusal:
                refused.append((path, refusal))
        if not readable:
            return _Found(self._path(max(numbers, default=0) + 1), None, refused)
        (path, stored), *stand_ins = readable
        remarks: list[str] = []
        began_as = _take_beginning(stored)
        values = self._tidied(stored, remarks)
        for _stand_in, meantime in stand_ins:
            before = self._tidied(_take_beginning(meantime), [])
            values = self._joined(before, self._tidied(meantime, []), values)
        if stand_ins:
            news = _("{file} can be read again, and now also has what was added in the meantime.")
            remarks.append(news.format(file=path.name))
        done, tidy = tuple(dict(stand_ins)), values == stored and not stand_ins
        return _Found(path, values, refused, began_as, done, tuple(remarks), tidy)

    def _path(self, number: int) -> Path:
        suffix = f"-{number}" if number > 1 else ""
        return self._disk.home / f"{self._name}{suffix}.json"

    def _numbers(self) -> list[int]:
        """A stand-in stays in use when the file that it stood in for has been deleted."""
        numbers = {1}
        with suppress(OSError):
            for path in self._disk.home.iterdir():
                if found := re.fullmatch(rf"{self._name}-([1-9][0-9]?)\.json", path.name):
                    numbers.add(int(found[1]))
        return sorted(number for number in numbers if os.path.lexists(self._path(number)))

    def _read(self, path: Path) -> dict[str, object]:
        data = respelt(parse_json(decode(read_file(path, MAX_BYTES), MAX_BYTES)))
        values = data if isinstance(data, dict) else {}
        _HEADER(Value(values))
        return {key: value for key, value in values.items() if key != "format"}


class OpenDocuments:
    """For screens that read a document each time they open."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._open: dict[str, Document] = {}

    def open(self, name: str, kind: type[Document] = Document) -> Document:
        """Reads the file afresh, unless it still lags behind this copy's own changes."""
        if name not in self._open or not self._open[name].unsaved:
            self._open[name] = kind(self._disk, name)
            self._open[name].tidy_up()
        return self._open[name]


def kept_notice(file: str, cause: str) -> str:
    return _("{file} cannot be read, and is kept as it is. {cause}").format(file=file, cause=cause)


def _text(values: Values) -> str:
    text = json.dumps({"format": FORMAT, **values}, ensure_ascii=False, indent=2)
    # Reading takes a bare no-break space for a plain one, but a file's name may need it.
    return text.replace("\xa0", "\\u00a0") + "\n"


def _take_beginning(values: Values) -> Values:
    return values.pop(_BEGAN_AS) if isinstance(values.get(_BEGAN_AS), dict) else {}


def _retire(stand_in: Path) -> None:
    """It is kept, for the sake of whatever in it gave way."""
    names = (stand_in.with_suffix(f".merged-{number}") for number in count(1))
    retired = next(name for name in names if not os.path.lexists(name))
    patiently(lambda: stand_in.rename(retired))
