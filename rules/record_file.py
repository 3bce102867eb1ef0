"""Records as JSON files."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any

from rules.catalog import game_name, game_named
from rules.errors import BrokenRecord, Unreadable
from rules.files import plain
from rules.files.decoding import INVISIBLE, MAX_NAME_LENGTH, decode, field_name, printable
from rules.files.json_text import parse_json
from rules.files.record_layout import doubt_stray_options, read_options
from rules.files.schema import Field, Table
from rules.files.values import Fault, Format, ListOf, Switch, Text, Typed, Value, Whole, day
from rules.record import BOT_LEVELS, FORMAT, Player, Record, SeatChange

MAX_BYTES = 16 * 1024 * 1024
MAX_PLAYERS = 100
MAX_MOVES = 500_000
MAX_MOVE_LENGTH = 10_000
MAX_DOUBTED_CHANGES = 1000
"""Looking for slips is slow, and nobody types more seat changes than this."""
LEVELS = ("random", *BOT_LEVELS)

_encode = json.JSONEncoder(ensure_ascii=False).encode


def read_record(data: bytes | str, *, doubts: list[Unreadable] | None = None) -> Record:
    """The record in a file's contents, not yet replayed. Raises `BrokenRecord`.

    Given a list of `doubts`, a field that has no effect is added to that and refuses nothing.
    """
    found: list[Fault] = []
    try:
        record = _record(Value(parse_json(decode(data, MAX_BYTES)), doubts=found))
    except Unreadable as refusal:
        raise BrokenRecord(refusal) from None
    if doubts is None:
        refuse_doubtful(found)
    else:
        doubts += found
    return record


def refuse_doubtful(doubts: Iterable[Unreadable]) -> None:
    """Raises `BrokenRecord` for a doubt that could change the match."""
    for doubt in doubts:
        if not (isinstance(doubt, Fault) and doubt.harmless):
            raise BrokenRecord(doubt)


def write_record(record: Record) -> str:
    """The text of a record's file: a player or a move to a line."""
    players = [_data(player) for player in record.players]
    changes = [_data(each) | {"player": _data(each.player)} for each in record.seat_changes]
    header = {"format": FORMAT, "game": record.game, "id": record.id, "date": record.date}
    fields = _with_extras(header, record).items()
    lines = [f"{_encode(name)}: {_encode(value)}" for name, value in fields]
    lines.append(f'"players": {_column(players)}')
    if changes:
        lines.append(f'"seat_changes": {_column(changes)}')
    if record.phones:
        lines.append(f'"phones": {_encode(record.phones)}')
    if record.finished_early:
        lines.append('"finished_early": true')
    lines.append(f'"options": {_encode(dict(record.options))}')
    lines.append(f'"moves": {_column(record.moves)}')
    text = "{\n  " + ",\n  ".join(lines) + "\n}\n"
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is JSON's too.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def without_extras(record: Record) -> Record:
    players = tuple(replace(player, extras={}) for player in record.players)
    changes = tuple(
        replace(change, player=replace(change.player, extras={}), extras={})
        for change in record.seat_changes
    )
    return replace(record, players=players, seat_changes=changes, extras={})


def _data(part: Player | SeatChange) -> dict[str, object]:
    return _with_extras(vars(part) | {"extras": None}, part)


def _with_extras(fields: dict[str, Any], part: Record | Player | SeatChange) -> dict[str, object]:
    given = {name: value for name, value in fields.items() if value is not None}
    return given | {name: value for name, value in part.extras.items() if name not in given}


def _column(items: Collection[object]) -> str:
    return "[\n    " + ",\n    ".join(map(_encode, items)) + "\n  ]" if items else "[]"


def _record(file: Value) -> Record:
    if not isinstance(file.data, dict) or not file.entries(only=_RECORD.fields):
        raise Unreadable("not-a-record")
    fields = _RECORD(file)
    game, moves = fields["game"], fields["moves"]
    doubt_stray_options(_RECORD.others(file), game, at_top=True)
    players = tuple(_player(value, game) for value in fields["players"])
    changes = _seat_changes(fields["seat_changes"] or (), game, len(players), len(moves))
    options = read_options(fields["options"], game) if fields["options"] else {}
    extras = _extras(_RECORD, file, fields)
    listed = fields["phones"] if isinstance(fields["phones"], list) else ()
    phones = tuple(seat for seat in range(len(players)) if seat in listed)
    labels = fields["id"], fields["date"]
    early = fields["finished_early"]
    return Record(game, players, options, moves, *labels, changes, extras, phones, early)


def _seat_changes(
    listed: Collection[Value], game: str, seats: int, moves: int
) -> tuple[SeatChange, ...]:
    if listed and not seats:
        allowed = game_named(game).seats
        raise Unreadable("player-count", number=seats, low=allowed[0], high=allowed[-1])
    table = Table(
        {
            "move": Field(Whole(0, moves, "seat-change-move")),
            "seat": Field(Whole(0, seats - 1, "seat-change-seat")),
            "player": Field(lambda value: _player(value, game)),
        },
        incomplete="seat-change-shape",
    )
    changes = []
    for count, change in enumerate(listed):
        value = change if count < MAX_DOUBTED_CHANGES else change._replace(doubts=None)
        changes.append(SeatChange(**table(value), extras=table.extras(value)))
        for other in table.others(value):
            if field_name(other.name) in _PLAYER.fields:
                other.doubt(other.fault("field-misplaced", text=other.name, field="player"))
    return tuple(sorted(changes, key=lambda change: change.move))


def _player(value: Value, game: str) -> Player:
    fields = _PLAYER(value)
    doubt_stray_options(_PLAYER.others(value), game)
    return Player(**fields, extras=_extras(_PLAYER, value, fields))


def _extras(table: Table, value: Value, read: dict[str, Any]) -> dict[str, object]:
    """The unknown fields, and the labels that could not be used."""
    unused = [name for name, field in table.fields.items() if field.lenient and not read[name]]
    labels = value.entries(only=unused).items()
    return table.extras(value) | {name: label.data for name, label in labels if label.data}


def _name(value: Value) -> str:
    name = Text()(value)
    if len(name.strip()) > MAX_NAME_LENGTH:
        raise value.fault("name-too-long", text=name, high=MAX_NAME_LENGTH)
    return printable(name)


def _level(value: Value) -> str | None:
    if value.data is False:
        return None
    written = value.data if isinstance(value.data, str) else _encode(value.data)
    if (level := plain.squashed(written)) and level not in LEVELS:
        raise value.fault("unknown-level", text=written, known=LEVELS)
    return level or None


def _move(value: Value) -> str:
    text, index = value.data, int(value.place[-1])
    if not isinstance(text, str):
        raise BrokenRecord(Unreadable("move-not-text"), index)
    if len(text) > MAX_MOVE_LENGTH:
        raise BrokenRecord(Unreadable("move-too-long", high=MAX_MOVE_LENGTH), index)
    return text if text.isascii() else INVISIBLE.sub("", text)


def _label(value: Value) -> str | None:
    text = Text()(value)
    if len(text) > MAX_NAME_LENGTH:
        raise value.fault("name-too-long", text=text, high=MAX_NAME_LENGTH)
    return printable(text) or None


def _date(value: Value) -> str | None:
    if text := _label(value):
        try:
            datetime.fromisoformat(text)
        except ValueError:
            return day(value).isoformat()
    return text


def _later(value: Value) -> Value:
    """For what is read once the game is known, and the seats and the moves have been counted."""
    return value


def _options(value: Value) -> Value:
    Typed(dict, "field-not-table")(value)
    return value


# The lenient fields are labels, which cannot change the match.
_PLAYER = Table(
    {
        "name": Field(_name),
        "bot": Field(_level, None, mistaken=("level", "difficulty", "bot_level", "computer", "ai")),
        "animal": Field(lambda value: (it := _label(value)) and it.lower(), None, lenient=True),
        "profile": Field(_label, None, lenient=True),
    },
    incomplete="player-without-name",
)
_RECORD = Table(
    {
        "format": Field(Format(FORMAT)),
        "game": Field(lambda value: game_name(Typed(str)(value))),
        "players": Field(ListOf(_later, MAX_PLAYERS)),
        "options": Field(_options, None, mistaken=("opts", "rules", "settings", "config")),
        "moves": Field(ListOf(_move, MAX_MOVES)),
        "seat_changes": Field(ListOf(_later, MAX_MOVES), None),
        "phones": Field(lambda value: value.data, None),
        "finished_early": Field(Switch(), False),
        "id": Field(_label, None, lenient=True),
        "date": Field(_date, None, lenient=True),
    }
)
