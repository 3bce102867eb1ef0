"""Records as JSON files."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime

from rules.catalog import game_name, game_named
from rules.errors import BrokenRecord, Unreadable
from rules.files.decoding import INVISIBLE, MAX_NAME_LENGTH, decode, field_name, printable
from rules.files.json_text import parse_json
from rules.files.schema import Field, Format, ListOf, Table, Typed, Value, Whole
from rules.record import BOT_LEVELS, FORMAT, Player, Record, SeatChange

MAX_BYTES = 16 * 1024 * 1024
MAX_PLAYERS = 100
MAX_MOVES = 500_000
MAX_MOVE_LENGTH = 10_000
LEVELS = ("random", *BOT_LEVELS)

_encode = json.JSONEncoder(ensure_ascii=False).encode


def read_record(data: bytes | str) -> Record:
    """The record in a file's contents, not yet replayed. Raises `BrokenRecord`."""
    try:
        return _record(Value(parse_json(decode(data, MAX_BYTES))))
    except Unreadable as refusal:
        raise BrokenRecord(refusal) from None


def write_record(record: Record) -> str:
    """The text of a record's file: a player or a move to a line."""
    players = [_player_data(player) for player in record.players]
    changes = [vars(each) | {"player": _player_data(each.player)} for each in record.seat_changes]
    header = {"format": FORMAT, "game": record.game, "id": record.id, "date": record.date}
    lines = [f'"{name}": {_encode(value)}' for name, value in header.items() if value is not None]
    lines.append(f'"players": {_column(players)}')
    if changes:
        lines.append(f'"seat_changes": {_column(changes)}')
    if record.phones:
        lines.append(f'"phones": {_encode(record.phones)}')
    lines.append(f'"options": {_encode(dict(record.options))}')
    lines.append(f'"moves": {_column(record.moves)}')
    text = "{\n  " + ",\n  ".join(lines) + "\n}\n"
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is JSON's too.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def _player_data(player: Player) -> dict[str, object]:
    return {name: value for name, value in vars(player).items() if value is not None}


def _column(items: Collection[object]) -> str:
    return "[\n    " + ",\n    ".join(map(_encode, items)) + "\n  ]" if items else "[]"


def _record(file: Value) -> Record:
    if not isinstance(file.data, dict) or not file.entries(only=_RECORD.fields):
        raise Unreadable("not-a-record")
    fields = _RECORD(file)
    game, players, moves = fields["game"], fields["players"], fields["moves"]
    changes = _seat_changes(fields["seat_changes"] or (), len(players), len(moves))
    options = _options(fields["options"] or {}, game)
    listed = fields["phones"] if isinstance(fields["phones"], list) else ()
    phones = tuple(seat for seat in range(len(players)) if seat in listed)
    return Record(game, players, options, moves, fields["id"], fields["date"], changes, phones)


def _seat_changes(listed: Iterable[Value], seats: int, moves: int) -> tuple[SeatChange, ...]:
    change = Table(
        {
            "move": Field(Whole(0, moves, "seat-change-move")),
            "seat": Field(Whole(0, seats - 1, "seat-change-seat")),
            "player": Field(_player),
        },
        incomplete="seat-change-shape",
    )
    changes = (SeatChange(**change(value)) for value in listed)
    return tuple(sorted(changes, key=lambda change: change.move))


def _options(entries: dict[str, Value], game_title: str) -> dict[str, object]:
    """Names an unknown option as the file spells it, which the folded record no longer can."""
    for name, entry in entries.items():
        if (written := entry.place[-1]) != name:
            game = game_named(game_title)
            try:
                game.start(game.seats[0], {name: None})
            except Unreadable as refusal:
                if refusal.key == "unknown-option":
                    refusal.details["text"] = written
                    raise
    return {name: entry.data for name, entry in entries.items()}


def _player(value: Value) -> Player:
    return Player(**_PLAYER(value))


def _name(value: Value) -> str:
    name = Typed(str, "player-without-name")(value)
    if len(name.strip()) > MAX_NAME_LENGTH:
        raise value.fault("name-too-long", text=name, high=MAX_NAME_LENGTH)
    return printable(name)


def _level(value: Value) -> str | None:
    if value.data is False:
        return None
    level = field_name(value.data) if isinstance(value.data, str) else _encode(value.data)
    if level and level not in LEVELS:
        raise value.fault("unknown-level", text=level, known=LEVELS)
    return level or None


def _move(value: Value) -> str:
    text, index = value.data, int(value.place[-1])
    if not isinstance(text, str):
        raise BrokenRecord(Unreadable("move-not-text"), index)
    if len(text) > MAX_MOVE_LENGTH:
        raise BrokenRecord(Unreadable("move-too-long", high=MAX_MOVE_LENGTH), index)
    return text if text.isascii() else INVISIBLE.sub("", text)


def _label(value: Value) -> str | None:
    """An optional field that cannot change the match, so an unusable one is left out."""
    text = str(value.data) if type(value.data) in (str, int) else ""
    return (printable(text) or None) if len(text) <= MAX_NAME_LENGTH else None


def _date(value: Value) -> str | None:
    text = _label(value)
    try:
        datetime.fromisoformat(text or "")
    except ValueError:
        return None
    return text


_PLAYER = Table(
    {
        "name": Field(_name),
        "bot": Field(_level, None),
        "animal": Field(lambda value: (animal := _label(value)) and animal.lower(), None),
        "profile": Field(_label, None),
    },
    incomplete="player-without-name",
)
_RECORD = Table(
    {
        "format": Field(Format(FORMAT)),
        "game": Field(lambda value: game_name(Typed(str)(value))),
        "players": Field(ListOf(_player, MAX_PLAYERS)),
        "options": Field(Value.entries, None),
        "moves": Field(ListOf(_move, MAX_MOVES)),
        # Each is read once the seats and the moves have been counted.
        "seat_changes": Field(ListOf(lambda value: value, MAX_MOVES), None),
        "phones": Field(lambda value: value.data, None),
        "id": Field(_label, None),
        "date": Field(_date, None),
    }
)
