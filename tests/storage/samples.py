import errno
import os
from dataclasses import replace
from pathlib import Path
from random import Random

from game.host.background import at_once
from game.statistics.archive import Archive
from rules.record import Player, Record
from rules.record_file import write_record

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"

ANN, BO = Player("Ann", None, "fox", "ann"), Player("Bo", None, "frog", "bo")
# Seat 0 takes the king (2), the 2 and the 5 of Cabbages; then seat 1 the jack of Rainbows (13).
CABBAGES = Record(
    "cabbages",
    (ANN, BO, Player("Owl", "hard", "owl")),
    {"rounds": 1},
    (
        "deal 2C QR 4F / 5C JR 5F / KC 3R 9F",
        *("0 pass 2C QR 4F", "1 pass 5C JR 5F", "2 pass KC 3R 9F"),
        *("0 play KC", "1 play 2C", "2 play 5C"),
        *("0 play 9F", "1 play 4F", "2 play 5F"),
        *("0 play 3R", "1 play QR", "2 play JR"),
    ),
    "one",
    "2026-03-04T18:00:00+01:00",
)


def until(record, moves, **changes):
    return replace(record, moves=record.moves[:moves], **changes)


def store(home, record, name=None):
    path = home / "matches" / (name or f"{record.id}.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write_record(record), encoding="utf-8")
    return path


def read_all(disk, archive=None):
    archive = archive or Archive(disk, at_once)
    archive.look_again()
    while not archive.settled:
        archive.advance()
    return archive.lists


def spoiled(data):
    """A file as power cuts and failing drives leave it."""
    rng, half = Random(1), len(data) // 2
    yield from (data[:length] for length in range(0, len(data.rstrip()), len(data) // 12))
    yield bytes(len(data))
    yield data[:half] + bytes(len(data) - half)
    yield data[:half] + bytes(8) + data[half + 8 :]
    yield rng.randbytes(len(data))
    yield data + data
    yield b"[]"


def fill_disk(monkeypatch):
    def no_space(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)


def make_read_only(monkeypatch):
    """Permissions would not stop a test that runs as root."""
    real_open = os.open

    def refusing(path, flags, *rest, **named):
        if flags & os.O_CREAT:
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, flags, *rest, **named)

    def refusing_to_write(path, mode="r", *rest, **named):
        return open(path, mode, *rest, opener=refusing, **named)

    monkeypatch.setattr(os, "open", refusing)
    monkeypatch.setattr(Path, "open", refusing_to_write)
