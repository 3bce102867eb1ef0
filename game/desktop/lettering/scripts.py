"""Cuts a line into words of one script and direction, in the order in which they are seen."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

import regex

from game.desktop.lettering.fitting import characters

EMOJI, COMMON = "Zsye", "Zyyy"
# A script's code is the start of its name, but for these.
_CODES = {
    "LATIN": "Latn",
    "CYRILLIC": "Cyrl",
    "GREEK": "Grek",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
    **dict.fromkeys(("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"), "Hani"),
}
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f")


class Word(NamedTuple):
    characters: tuple[str, ...]
    script: str
    """Its ISO 15924 code."""
    right_to_left: bool


def words(line: str) -> list[Word]:
    """From left to right. A line runs right to left only if it has no left-to-right letter."""
    parts = characters(line)
    kinds = [unicodedata.bidirectional(part[0]) for part in parts]
    backwards = "L" not in kinds and not {"R", "AL"}.isdisjoint(kinds)
    marked = zip(parts, map(_script, parts), _directions(kinds, backwards), strict=True)
    logical = [
        Word(tuple(entry[0] for entry in group), *key)
        for key, group in groupby(marked, key=lambda entry: entry[1:])
    ]
    stretches = [
        list(group)[:: -1 if right_to_left else 1]
        for right_to_left, group in groupby(logical, key=lambda word: word.right_to_left)
    ]
    return [word for stretch in stretches[:: -1 if backwards else 1] for word in stretch]


def _script(character: str) -> str:
    if _EMOJI.match(character):
        return EMOJI
    name = unicodedata.name(character[0], "").partition(" ")[0]
    if not name or unicodedata.category(character[0])[0] not in "LM":
        return COMMON
    return _CODES.get(name, name[:4].title().ljust(4, "x"))


def _directions(kinds: list[str], backwards: bool) -> list[bool]:
    """Spaces and signs follow their neighbours where those agree, and otherwise the line."""
    strong = {"R": True, "AL": True, "L": False, "EN": False, "AN": False}
    result: list[bool] = []
    for direction, group in groupby(strong.get(kind) for kind in kinds):
        count = len(list(group))
        if direction is None:
            end = len(result) + count
            before = result[-1] if result else backwards
            after = strong[kinds[end]] if end < len(kinds) else backwards
            direction = before if before == after else backwards
        result += [direction] * count
    return result
