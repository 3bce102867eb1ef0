"""The summaries on disk. Only a cache: one that is not exactly as written is ignored."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from game.statistics.summary import SeatSummary, Share, Summary
from game.storage.files.reading import read_file
from game.storage.files.writing import write_atomically
from rules.errors import Unreadable

FORMAT = 2
"""Goes up whenever a summary's fields, or the way they are worked out, change."""
MAX_BYTES = 256 * 1024 * 1024


def _path(home: Path) -> Path:
    return home / "cache" / "summaries.jsonl"


def _header(body: bytes) -> str:
    return json.dumps({"format": FORMAT, "crc32": crc32(body)})


def read_index(home: Path) -> list[Summary]:
    with suppress(Unreadable):
        header, _end, body = read_file(_path(home), MAX_BYTES).partition(b"\n")
        if header == _header(body).encode():
            # Line by line, so that the frame loop's thread gets its turns.
            return [
                Summary._make(
                    [*fields, [*map(SeatSummary._make, seats)], [*map(Share._make, shares)]]
                )
                for *fields, seats, shares in map(json.loads, body.decode().splitlines())
            ]
    return []


def write_index(home: Path, summaries: Iterable[Summary]) -> None:
    body = "".join(f"{json.dumps(summary)}\n" for summary in summaries)
    with suppress(OSError):
        write_atomically(_path(home), f"{_header(body.encode())}\n{body}")
