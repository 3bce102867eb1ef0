"""Records as JSON files."""

import json
from collections.abc import Collection
from datetime import datetime

from rules.catalog import game_name, game_named
from rules.errors import BrokenRecord, Unreadable
from rules.files.decoding import INVISIBLE, MAX_NAME_LENGTH, decode, field_name, printable
from rules.files.json_text import parse_json
from rules.record import BOT_LEVELS, FORMAT, Player, Record, SeatChange

MAX_BYTES = 16 * 1024 * 1024
MAX_PLAYERS = 100
MAX_MOVES = 500_000
MAX_MOVE_LENGTH = 10_000
LEVELS = ("random", *BOT_LEVELS)

_RECORD_FIELDS = ("format", "game", "id", "date", "players", "options", "moves", "seat_changes")
_PLAYER_FIELDS = ("name", "bot", "animal", "profile")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def read_record(data: bytes | str) -> Record:
    """The record in a file's contents, not yet replayed. Raises `BrokenRecord`."""
    try:
        return _record(parse_json(decode(data, MAX_BYTES)))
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
    lines.append(f'"options": {_encode(dict(record.options))}')
    lines.append(f'"moves": {_column(record.moves)}')
    text = "{\n  " + ",\n  ".join(lines) + "\n}\n"
    # UTF-8 cannot hold a lone surrogate, and Python's escape for one is JSON's too.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def _player_data(player: Player) -> dict[str, object]:
    return {name: value for name, value in vars(player).items() if value is not None}


def _column(items: Collection[object]) -> str:
    return "[\n    " + ",\n    ".join(map(_encode, items)) + "\n  ]" if items else "[]"


def _record(data: object) -> Record:
    if not isinstance(data, dict):
        raise Unreadable("not-a-record")
    fields = _folded(data, _RECORD_FIELDS)
    if not fields:
        raise Unreadable("not-a-record")
    _check_format(_required(fields, "format"))
    written = _required(fields, "game")
    if not isinstance(written, str):
        raise Unreadable("field-not-text", text="game")
    game = game_name(written)
    players = tuple(map(_player, _list(fields, "players", MAX_PLAYERS)))
    options = _options(fields.get("options"), game)
    moves = tuple(_move(*entry) for entry in enumerate(_list(fields, "moves", MAX_MOVES)))
    listed = [] if fields.get("seat_changes") is None else _list(fields, "seat_changes", MAX_MOVES)
    changes = [_seat_change(entry, len(players), len(moves)) for entry in listed]
    return Record(
        game,
        players,
        options,
        moves,
        _label(fields.get("id")),
        _date(fields.get("date")),
        tuple(sorted(changes, key=lambda change: change.move)),
    )


def _seat_change(data: object, seats: int, moves: int) -> SeatChange:
    fields = _folded(data, ("move", "seat", "player")) if isinstance(data, dict) else {}
    move, seat = fields.get("move"), fields.get("seat")
    if type(move) is not int or not 0 <= move <= moves:
        raise Unreadable("seat-change-move", high=moves)
    if type(seat) is not int or not 0 <= seat < seats:
        raise Unreadable("seat-change-seat", high=seats - 1)
    return SeatChange(move, seat, _player(fields.get("player")))


def _folded(data: dict[str, object], known: Collection[str] | None = None) -> dict[str, object]:
    """The `known` fields, or all, under their lower-case names."""
    fields: dict[str, object] = {}
    for written, value in data.items():
        name = field_name(written)
        if name in fields:
            raise Unreadable("field-twice", text=name)
        if known is None or name in known:
            fields[name] = value
    return fields


def _required(fields: dict[str, object], name: str) -> object:
    if fields.get(name) is None:
        raise Unreadable("field-missing", text=name)
    return fields[name]


def _list(fields: dict[str, object], name: str, limit: int) -> list[object]:
    items = _required(fields, name)
    if not isinstance(items, list):
        raise Unreadable("field-not-list", text=name)
    if len(items) > limit:
        raise Unreadable("list-too-long", text=name, high=limit)
    return items


def _check_format(number: object) -> None:
    if isinstance(number, bool) or not isinstance(number, int) or number < 1:
        raise Unreadable("format-not-whole", high=FORMAT)
    if number > FORMAT:
        raise Unreadable("format-newer", number=number, high=FORMAT)


def _player(data: object) -> Player:
    fields = _folded(data, _PLAYER_FIELDS) if isinstance(data, dict) else {}
    name = fields.get("name")
    if not isinstance(name, str):
        raise Unreadable("player-without-name")
    if len(name.strip()) > MAX_NAME_LENGTH:
        raise Unreadable("name-too-long", text=name, high=MAX_NAME_LENGTH)
    animal = _label(fields.get("animal"))
    return Player(
        printable(name),
        _level(fields.get("bot")),
        animal and animal.lower(),
        _label(fields.get("profile")),
    )


def _level(written: object) -> str | None:
    if written is None or written is False:
        return None
    level = field_name(written) if isinstance(written, str) else _encode(written)
    if level and level not in LEVELS:
        raise Unreadable("unknown-level", text=level, known=LEVELS)
    return level or None


def _options(data: object, game: str) -> dict[str, object]:
    if data is None:
        return {}
    if not isinstance(data, dict):
        raise Unreadable("field-not-table", text="options")
    options = _folded(data)
    for written in data:
        if written not in options:
            _refuse_if_unknown(written, game)
    return options


def _refuse_if_unknown(written: str, game_title: str) -> None:
    """Names an unknown option as the file spells it, which the folded record no longer can."""
    game = game_named(game_title)
    try:
        game.start(game.seats[0], {field_name(written): None})
    except Unreadable as refusal:
        if refusal.key == "unknown-option":
            refusal.details["text"] = written
            raise


def _move(index: int, text: object) -> str:
    if not isinstance(text, str):
        raise BrokenRecord(Unreadable("move-not-text"), index)
    if len(text) > MAX_MOVE_LENGTH:
        raise BrokenRecord(Unreadable("move-too-long", high=MAX_MOVE_LENGTH), index)
    return text if text.isascii() else INVISIBLE.sub("", text)


def _label(value: object) -> str | None:
    """An optional field that cannot change the match, so an unusable one is left out."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    text = str(value)
    return (printable(text) or None) if len(text) <= MAX_NAME_LENGTH else None


def _date(value: object) -> str | None:
    text = _label(value)
    try:
        datetime.fromisoformat(text or "")
    except ValueError:
        return None
    return text
