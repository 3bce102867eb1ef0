"""The player's own decks, as files in `decks/`."""

import pkgutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.storage.files.reading import Fingerprint, fingerprint, read_file
from game.storage.files.writing import delete, write_copy
from rules.deck import Deck
from rules.deck_file import MAX_BYTES, read_deck
from rules.errors import Unreadable
from rules.files.decoding import decode

SUFFIX = ".toml"


class DeckFolder:
    def __init__(self, home: Path) -> None:
        self.path = home / "decks"

    def names(self) -> list[str]:
        with suppress(OSError):
            paths = [path for path in self.path.iterdir() if path.suffix.lower() == SUFFIX]
            return sorted((path.name for path in paths), key=str.casefold)
        return []

    def load(self, name: str) -> Deck | Unreadable:
        """The file is read again only when it has changed."""
        path = self.path / Path(name).name
        return _load(path, fingerprint(path))[0]

    def doubts(self, name: str) -> list[Unreadable]:
        """What the file holds to no effect. A deck that is in use already has to stay usable."""
        path = self.path / Path(name).name
        return _load(path, fingerprint(path))[1]

    def add(self, source: Path) -> str:
        """Keeps a copy of a valid deck file, and gives its name. Raises `Unreadable`, `OSError`."""
        text = decode(read_file(source, MAX_BYTES), MAX_BYTES)
        kept = source.parent == self.path and source.name in self.names()
        read_deck(text, strict=True, doubts=[] if kept else None)
        if kept:
            return source.name
        return write_copy(self.path / f"{source.stem[:60]}{SUFFIX}", text).name

    def remove(self, name: str) -> None:
        delete(self.path / name)


def write_template(folder: Path) -> Path:
    """A copy of the built-in deck's file, to edit. Raises `OSError`."""
    text = (pkgutil.get_data("rules", "standard_deck.toml") or b"").decode()
    return write_copy(folder / f"my-deck{SUFFIX}", text)


@lru_cache(maxsize=64)
def _load(path: Path, _version: Fingerprint | None) -> tuple[Deck | Unreadable, list[Unreadable]]:
    doubts: list[Unreadable] = []
    try:
        return read_deck(read_file(path, MAX_BYTES), doubts=doubts), doubts
    except Unreadable as refusal:
        return refusal, []
