"""The menu's pictures, kept in a file between launches: painting them is most of a launch."""

import json
import os
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import pygame

from game import __version__
from game.desktop.graphics.cache import SurfaceCache
from game.desktop.graphics.theme import Face
from game.storage.files.writing import write_atomically
from game.storage.resources import ART, font_file

MAX_HEADER = 256 * 1024


class KeptPictures:
    """Fills `cache` with the pictures that `recall` gave, and paints only those it lacks."""

    def __init__(self, cache: SurfaceCache, pictures: Mapping[str, pygame.Surface]) -> None:
        self._cache = cache
        self._pictures = pictures
        self.complete = True

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        kept = self._pictures.get(repr(key))
        self.complete &= kept is not None
        return self._cache.get(key, lambda: kept or paint())


def recall(path: Path) -> dict[str, pygame.Surface]:
    """The pictures by the `repr` of their cache keys; none if the file is stale or damaged."""
    with suppress(OSError, ValueError, TypeError, OverflowError, RecursionError, pygame.error):
        if path.is_file():
            with path.open("rb") as file:
                return _read(file)
    return {}


def file_of(pictures: Mapping[Hashable, pygame.Surface]) -> bytes:
    """A line of JSON that lists the pictures, and then their pixels."""
    # Lettering comes with padded rows, which converting removes.
    kept = {
        repr(key): surface if surface.get_pitch() == 4 * surface.width else surface.convert_alpha()
        for key, surface in pictures.items()
    }
    listed = [(name, *surface.size, surface.get_masks()) for name, surface in kept.items()]
    header = json.dumps([_sources(), listed]).encode() + b"\n"
    # They are buffers, which pygame's types say only from Python 3.12. `raw` would copy each.
    buffers: list[Any] = [surface.get_buffer() for surface in kept.values()]
    return b"".join([header, *buffers])


def keep(path: Path, content: bytes) -> None:
    """Without the file the next launch is only slower, so a failure is no news."""
    with suppress(OSError):
        write_atomically(path, content)


def _read(file: BinaryIO) -> dict[str, pygame.Surface]:
    sources, listed = json.loads(file.readline(MAX_HEADER))
    left = os.fstat(file.fileno()).st_size - file.tell()
    if sources != _sources() or left != sum(4 * abs(w) * abs(h) for _, w, h, _ in listed):
        return {}
    pictures = {}
    for name, w, h, masks in listed:
        pictures[name] = pygame.Surface((w, h), pygame.SRCALPHA if masks[3] else 0, 32, masks)
        file.readinto(pictures[name].get_view("0"))  # type: ignore[attr-defined]
    return pictures


def _sources() -> str:
    """Changes with anything that the pictures are painted from or by."""
    fonts = [font_file(*face.value).stat() for face in Face]
    painters = (Path(__file__).parent / folder for folder in ("graphics", "lettering", "ui"))
    files = [*fonts, *(file for folder in (ART, *painters) for file in _files(folder))]
    mark = hash(tuple(sorted((file.st_mtime_ns, file.st_size) for file in files)))
    return f"{__version__} {pygame.__version__} {mark}"


def _files(folder: str | Path) -> Iterator[os.stat_result]:
    # A bundle has no folder of code.
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield entry.stat()
            elif entry.name != "__pycache__":
                yield from _files(entry.path)
