"""The games by name. Each is imported only when it is asked for."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from rules.errors import BrokenRecord, Unreadable
from rules.files.deck_layout import deck_doubts
from rules.match import Match
from rules.past import Past
from rules.protocol import Game
from rules.record import Player, Record

PACKAGES = {
    "cabbages": "rules.cabbages",
    "super-snap": "rules.snap",
    "koffer-packen": "rules.koffer",
}
GAME_NAMES = tuple(PACKAGES)


def game_name(written: str) -> str:
    """The name of the game written so, in any letter case. Raises `Unreadable`."""
    name = "-".join(written.lower().replace("_", " ").split())
    if name not in PACKAGES:
        raise Unreadable("unknown-game", text=written, known=tuple(PACKAGES))
    return name


def game_named(name: str) -> Game[Any, Any]:
    """Raises `Unreadable` if there is no such game."""
    game: Game[Any, Any] = import_module(PACKAGES[game_name(name)]).GAME
    return game


def open_match(record: Record, past: Past | None = None) -> Match[Any, Any]:
    """Replays a record of any game. Raises `BrokenRecord`."""
    try:
        game = game_named(record.game)
    except Unreadable as refusal:
        raise BrokenRecord(refusal) from None
    return Match(game, record, past)


def new_match(
    game: str, players: Iterable[str | Player], *, seed: int | None = None, **options: object
) -> Match[Any, Any]:
    """A match with its cards dealt. `options` are those of a record. Raises `Refusal`."""
    seated = tuple(Player(each) if isinstance(each, str) else each for each in players)
    try:
        match = open_match(Record(game_name(game), seated, options))
    except BrokenRecord as broken:
        raise broken.cause from None
    if options.get("deck") is not None:
        for doubt in deck_doubts(options["deck"]):
            raise doubt
    match.rng.seed(seed)
    match.advance()
    return match
