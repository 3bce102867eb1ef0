"""Takes text files as editors and mail programs leave them, within limits."""

import codecs
import re
import unicodedata
from json import detect_encoding

from rules.errors import Unreadable

MAX_DEPTH = 32
MAX_NAME_LENGTH = 200
WRONG_QUOTES = tuple("“”„«»‘’")
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""Marks that mail programs and web pages slip into text, and that no editor shows."""

_OR_WINDOWS_1252 = "kitchen-table-windows-1252"
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Left over from a chat or a bug tracker. Its lines stay, empty, so that line numbers hold.
_CODE_FENCE = re.compile(r"^[ \t]*```[A-Za-z]*[ \t]*$", re.MULTILINE)
_ODD_SPACES = re.compile(r"[^\S\n\t ]")
_SURROGATES = re.compile("[\ud800-\udfff]")


def decode(data: bytes | str, max_bytes: int) -> str:
    """The text of a file, with plain spaces and line ends and no marks around it."""
    if len(data) > max_bytes:
        raise Unreadable("file-too-large", high=max_bytes // 1024)
    try:
        text = (
            data if isinstance(data, str) else data.decode(detect_encoding(data), _OR_WINDOWS_1252)
        )
    except UnicodeDecodeError:
        raise Unreadable("file-not-text") from None
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if not text.strip():
        raise Unreadable("file-empty")
    if "\x00" in text:
        raise Unreadable("file-not-text")
    if text.startswith("{\\rtf"):
        raise Unreadable("file-rich-text")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return _CODE_FENCE.sub("", text) if "```" in text else text


def _rest_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """All the rest, since later bytes may pass for UTF-8 by chance, as those of `ß“` do."""
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "utf-8":
        raise error
    return error.object[error.start :].decode("cp1252"), len(error.object)


codecs.register_error(_OR_WINDOWS_1252, _rest_as_windows_1252)


def as_seen(text: str) -> str:
    """`text` as it looks in an editor: no invisible marks, and only plain spaces."""
    return _ODD_SPACES.sub(" ", INVISIBLE.sub("", text))


def field_name(written: str) -> str:
    return as_seen(written).strip().lower()


def printable(text: str) -> str:
    """`text` on one line, without what would upset a font, a terminal or an encoder."""
    text = _SURROGATES.sub("\ufffd", _CONTROLS.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def is_name(text: str) -> bool:
    """Whether `text` is one line with something to see.

    `str.isprintable` would turn down the joiners within emoji and Persian words, and every
    character that is newer than this Python.
    """
    kinds = set(map(unicodedata.category, text))
    sound = as_seen(text) == text and kinds.isdisjoint(("Cc", "Cs"))
    return sound and bool(kinds - {"Zs", "Cf"})


def refuse_deep(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise too_deep()


def too_deep() -> Unreadable:
    return Unreadable("file-too-deep", high=MAX_DEPTH)
