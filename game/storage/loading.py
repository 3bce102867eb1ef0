"""From a file's name to a replayed match, or to the reason why not."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from game.storage.files.reading import read_file
from game.text import _
from game.text.animals import ANIMALS
from game.text.refusals import explain
from rules.catalog import open_match
from rules.deck_file import deck_option
from rules.errors import BrokenRecord, Refusal, Unreadable
from rules.files.values import Value
from rules.match import Match
from rules.past import Past
from rules.record import Record
from rules.record_file import MAX_BYTES, read_record, refuse_doubtful


class Refused(Exception):
    """A file that cannot be used: why, in a player's words, and the index of the move at fault."""

    def __init__(self, why: str, move: int | None = None) -> None:
        super().__init__(why, move)
        self.why = why
        self.move = move

    def __str__(self) -> str:
        if self.move is None:
            return self.why
        return _("At move {move}, counting from 0: {why}").format(move=self.move, why=self.why)


def is_stored(path: str | Path, home: Path) -> bool:
    with suppress(OSError, ValueError):
        return Path(path).parent.samefile(home / "matches")
    return False


def load_record(path: str | Path, stored: bool, doubts: list[Unreadable]) -> Record:
    """The record, not yet replayed. Raises `Refused`."""
    try:
        record = read_record(read_file(path, MAX_BYTES), doubts=doubts)
        if not stored:
            refuse_doubtful(doubts)
    except Unreadable as refusal:
        raise Refused(explain(refusal)) from None
    except BrokenRecord as broken:
        raise Refused(explain(broken.cause), broken.move) from None
    for seat, player in enumerate(record.players):
        if player.animal and player.animal not in ANIMALS:
            animal = Value(player.animal, place=("players", seat, "animal"))
            doubts.append(animal.fault("unknown-animal", value=player.animal))
    return record


def load_match(
    path: str | Path,
    *,
    stored: bool = False,
    doubts: list[Unreadable] | None = None,
    past: Past | None = None,
) -> Match[Any, Any]:
    """Raises `Refused`. What has no effect is added to `doubts`.

    A `stored` match opens as it always did, where a new one is refused for a misspelt field.
    """
    record = load_record(path, stored, [] if doubts is None else doubts)
    return replayed(record, past)


def replayed(record: Record, past: Past | None = None) -> Match[Any, Any]:
    """Raises `Refused`."""
    try:
        return open_match(record, past)
    except BrokenRecord as broken:
        deck = None
        with suppress(Refusal):
            deck = deck_option(record.options)
        names = [player.name for player in record.players]
        raise Refused(explain(broken.cause, names, deck), broken.move) from None
