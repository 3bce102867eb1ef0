"""The temporary folder that the monkey cannot leave, and the files that it drops on the window."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from game.desktop.phone_switch import PhoneSwitch
from game.desktop.scenes.files import FileBrowser
from game.games.catalog import GAMES
from game.storage.decks import write_template
from rules.catalog import game_named
from rules.record import Player, Record
from rules.record_file import write_record
from tools.sample_history import played

HOMES = ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "KITCHEN_TABLE_HOME")
NAMES = ("Ann", "Ann", "שרה", "{name} %s", "小明", "🦄", "W" * 24, "../up")
BOTS = (None, None, None, None, "easy", "medium")


@contextmanager
def pen() -> Iterator[Path]:
    """A home folder, outside which the file browser finds every folder locked.

    Phones listen on 127.0.0.1, whichever address is pressed.
    """
    with TemporaryDirectory(prefix="monkey-") as name:
        root, read, turn_on = Path(name).resolve(), FileBrowser._read, PhoneSwitch.turn_on

        def fenced(browser: FileBrowser, folder: Path) -> None:
            if not folder.resolve().is_relative_to(root):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            read(browser, folder)

        (root / "Documents").mkdir()
        with (
            patch.dict(os.environ, dict.fromkeys(HOMES, str(root))),
            patch.object(FileBrowser, "_read", fenced),
            patch.object(PhoneSwitch, "turn_on", lambda it, _at=None: turn_on(it, "127.0.0.1")),
        ):
            yield root


def something_to_drop(root: Path, rng: Random) -> Path:
    """A match at any point, a deck, one of those spoiled, a folder, or nothing at all."""
    folder = root / "Documents"
    kind = rng.choice(["match"] * 6 + ["deck", "deck", "folder", "missing"])
    if kind == "folder":
        return folder
    if kind == "missing":
        return folder / rng.choice(["gone.json", "gone.toml", "{0}\n🦄", "x" * 300])
    if kind == "deck":
        path = write_template(folder)
    else:
        path = folder / f"match-{rng.randrange(20)}.json"
        path.write_text(write_record(_match(rng)), encoding="utf-8")
    if rng.random() < 0.25:
        data = path.read_bytes()
        path.write_bytes(data[: rng.randrange(len(data))] + rng.randbytes(rng.choice([0, 9])))
    return path


def _match(rng: Random) -> Record:
    game = rng.choice(list(GAMES))
    seats = game_named(game).seats
    record = _finished(game, rng.choice([seats[0], seats[1], seats[-1]]))
    whole = len(record.moves)
    length = rng.choice([rng.randrange(4), rng.randrange(whole), whole - rng.randrange(6)])
    players = tuple(Player(rng.choice(NAMES), rng.choice(BOTS)) for _ in record.players)
    return replace(record, players=players, moves=record.moves[:length], id=None)


@cache
def _finished(game: str, seats: int) -> Record:
    return played(game, seats)
