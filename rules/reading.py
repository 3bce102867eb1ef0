"""Small checked readers that the games share, for options and for the words of a move."""

from collections.abc import Collection, Mapping

from rules.errors import Unreadable
from rules.files.schema import Field
from rules.files.values import Switch, Value, Whole

MAX_DIGITS = 10
_SWITCH = Field(Switch(refusal="option-not-switch"), None)


def refuse_unknown(options: Mapping[str, object], known: Collection[str]) -> None:
    """An option that nobody knows could change the rules, so it is never ignored."""
    for name in options:
        if name not in known:
            raise Unreadable("unknown-option", text=name, known=sorted(known))


def whole_option(options: Mapping[str, object], name: str, allowed: range, default: int) -> int:
    value = Value(options.get(name), name)
    whole = Whole(allowed[0], allowed[-1], "option-not-whole")
    return default if value.data is None else whole(value)


def switch_option(options: Mapping[str, object], name: str) -> bool:
    return bool(_SWITCH(Value(options.get(name), name)))


def words_option(options: Mapping[str, object], name: str) -> tuple[str, ...] | None:
    value = options.get(name)
    if value is None:
        return None
    if isinstance(value, str) and value.strip():
        value = [value]
    if not isinstance(value, list | tuple) or not all(isinstance(word, str) for word in value):
        raise Unreadable("option-not-words", text=name, value=value)
    return tuple(word.strip() for word in value)


def whole_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= MAX_DIGITS):
        raise Unreadable("not-a-number", text=word)
    return int(word)


def seat_number(word: str, seats: int) -> int:
    seat = whole_number(word)
    if seat >= seats:
        raise Unreadable("no-such-seat", number=seat, high=seats - 1)
    return seat
