"""JSON, read so that nothing ambiguous or outsized gets through."""

import json
import re
from collections import Counter

from rules.errors import Unreadable
from rules.files.decoding import WRONG_QUOTES, as_seen, refuse_deep, too_deep

MAX_NUMBER_LENGTH = 100

_CURLY_END = re.compile(r'[“”«»][]},:{\s]*"\Z')
_CURLY_END_REACH = 200


def parse_json(text: str) -> object:
    try:
        # Not strict, because a mail program may wrap a long line inside a string.
        data = json.loads(
            text,
            strict=False,
            object_pairs_hook=_without_twins,
            parse_int=lambda number: int(_short(number)),
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        # Only now, since such characters may belong to a name in a sound file.
        if (seen := as_seen(text)) != text:
            return parse_json(seen)
        raise _syntax_fault(error) from None
    except RecursionError:
        raise too_deep() from None
    refuse_deep(data)
    return data


def _syntax_fault(error: json.JSONDecodeError) -> Unreadable:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not after.strip() or error.msg.startswith("Unterminated"):
        return Unreadable("json-cut-short")
    if after.startswith((*WRONG_QUOTES, "'")):
        return Unreadable("wrong-quotes", line=error.lineno)
    # A text that ends in a curly quote runs on to the next straight one.
    if curly := _CURLY_END.search(error.doc, max(0, error.pos - _CURLY_END_REACH), error.pos):
        return Unreadable("wrong-quotes", line=error.doc.count("\n", 0, curly.start()) + 1)
    # After a colon, that is a colour without its quotes.
    if after.startswith(("//", "/*")) or (after[0] == "#" and not before.endswith(":")):
        return Unreadable("json-comment", line=error.lineno)
    # Python points at the comma from 3.13 on, and at the bracket before that.
    if "trailing comma" in error.msg or (before.endswith(",") and after[0] in "]}"):
        return Unreadable("json-spare-comma", line=error.lineno)
    if not before:
        return Unreadable("json-text-before", line=error.lineno, text=after.partition("\n")[0])
    if error.msg == "Extra data" and before.endswith("}"):
        return Unreadable("json-text-after", line=error.lineno, text=after.partition("\n")[0])
    return Unreadable("not-json", line=error.lineno, column=error.colno)


def _without_twins(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _count)] = Counter(name for name, _value in pairs).most_common(1)
        raise Unreadable("field-twice", text=name)
    return fields


def _short(number: str) -> str:
    if len(number) > MAX_NUMBER_LENGTH:
        raise Unreadable("number-unusable", text=number)
    return number


def _finite(number: str) -> float:
    """Some programs write 2 as 2.0, and JSON means the same by both."""
    value = float(_short(number))
    if not abs(value) < 10.0**MAX_NUMBER_LENGTH:
        raise Unreadable("number-unusable", text=number)
    return int(value) if value.is_integer() else value
