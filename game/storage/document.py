"""A small JSON file of named values, with a format version."""

import json
import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from game.storage.disk import Disk
from game.storage.reading import read_file
from game.storage.writing import write_atomically
from game.text import _
from rules.errors import Unreadable
from rules.files.decoding import decode
from rules.files.json_text import parse_json
from rules.files.schema import Field, Format, Table, Value, respelt

FORMAT = 1
MAX_BYTES = 1024 * 1024
_HEADER = Table({"format": Field(Format(FORMAT))}, spelling=str)


class _Found(NamedTuple):
    path: Path
    values: dict[str, object] | None
    """`None` if there is no such file yet."""
    refused: list[tuple[Path, Unreadable]]


class Document:
    """`<name>.json` in the player's folder.

    A damaged or newer file is never touched: a numbered sibling stands in for it. Values are
    merged into the file one by one, so two running copies of the game keep each other's changes.
    Keys are lower case at every depth, and are read so however they were typed.
    """

    def __init__(self, disk: Disk, name: str) -> None:
        self._disk = disk
        self._name = name
        found = self._find()
        self.values = found.values or {}
        self._agreed = dict(self.values)
        """The values as this copy last read or wrote them."""
        self.unsaved: set[str] = set()
        """The keys whose latest value has yet to reach the file."""
        self._changing = Lock()
        for path, refusal in found.refused:
            # Only a damaged file makes the launch wait for the words of every refusal.
            from game.text.refusals import explain

            disk.notices.append(kept_notice(path.name, explain(refusal)))

    def set(self, key: str, value: object) -> None:
        """Stores JSON data under `key`; `None` removes it."""
        if self.values.get(key) != value:
            with self._changing:
                _put(self.values, key, value)
                self.unsaved.add(key)
            self._disk.writes.later((self._name, key), partial(self._store, key, value))

    def _store(self, key: str, value: object) -> None:
        path, found, _refused = self._find()
        values = dict(self._agreed) if found is None else found
        merged = _merged(self._agreed.get(key), value, values.get(key))
        _put(values, key, merged)
        data = {"format": FORMAT, **values}
        # Reading takes a bare no-break space for a plain one, but a file's name may need it.
        text = json.dumps(data, ensure_ascii=False, indent=2).replace("\xa0", "\\u00a0")
        write_atomically(path, text + "\n")
        with self._changing:
            if self.values.get(key) is value:
                _put(self.values, key, merged)
                self.unsaved.discard(key)
                value = merged
            _put(self._agreed, key, value)

    def _find(self) -> _Found:
        refused: list[tuple[Path, Unreadable]] = []
        numbers = self._numbers()
        for path in map(self._path, numbers):
            try:
                return _Found(path, self._read(path), refused)
            except Unreadable as refusal:
                refused.append((path, refusal))
        return _Found(self._path(max(numbers, default=0) + 1), None, refused)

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

    def open(self, name: str) -> Document:
        """Reads the file afresh, unless it still lags behind this copy's own changes."""
        if name not in self._open or not self._open[name].unsaved:
            self._open[name] = Document(self._disk, name)
        return self._open[name]


def kept_notice(file: str, cause: str) -> str:
    return _("{file} cannot be read, and is kept as it is. {cause}").format(file=file, cause=cause)


def _merged(before: object, ours: object, theirs: object) -> object:
    """Two copies' changes to one object, field by field. If both made it, the first one stands."""
    if theirs == before or not isinstance(ours, dict) or not isinstance(theirs, dict):
        return ours
    if not isinstance(before, dict):
        return ours | {name: value for name, value in theirs.items() if value}
    kept = {name: value for name, value in theirs.items() if name in ours or name not in before}
    changed = [name for name in ours if name not in before or ours[name] != before[name]]
    return kept | {
        name: _merged(before.get(name), ours[name], theirs.get(name)) for name in changed
    }


def _put(values: dict[str, object], key: str, value: object) -> None:
    if value is None:
        values.pop(key, None)
    else:
        values[key] = value
