"""Cuts a line into words of one script and direction, in the order in which they are seen."""

from itertools import accumulate, groupby
from typing import NamedTuple

import regex
from bidi import get_display
from fontTools.unicodedata import script

from game.desktop.lettering.characters import characters
from game.text.direction import MARKS, runs_right_to_left, unmarked, with_start

EMOJI = "Zsye"
# Japanese mixes three scripts in a word, which should keep to one font.
_JAPANESE = regex.compile(r"\p{scx=Hiragana}|\p{scx=Katakana}")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f")


class Word(NamedTuple):
    characters: tuple[str, ...]
    script: str
    """Its ISO 15924 code."""
    level: int
    """As in Unicode's bidirectional algorithm: each change of direction inside a line adds one."""

    @property
    def right_to_left(self) -> bool:
        return self.level % 2 == 1


def words(line: str) -> list[Word]:
    """From left to right."""
    parts = characters(with_start(line))
    marked = zip(parts, map(_script, parts), _levels(parts), strict=True)
    seen = (entry for entry in marked if entry[0] not in MARKS)
    result = [
        Word(tuple(entry[0] for entry in group), *key)
        for key, group in groupby(seen, key=lambda entry: entry[1:])
    ]
    for level in range(max((word.level for word in result), default=0), 0, -1):
        result = _turned(result, level)
    return result


def _turned(line: list[Word], level: int) -> list[Word]:
    """Reverses each stretch of words that have this level or a higher one."""
    stretches = groupby(line, key=lambda word: word.level >= level)
    return [word for turn, stretch in stretches for word in [*stretch][:: -1 if turn else 1]]


def _script(character: str) -> str:
    if _EMOJI.match(character):
        return EMOJI
    return "Hani" if _JAPANESE.match(character) else str(script(character[0]))


def _levels(parts: list[str]) -> list[int]:
    line = "".join(parts)
    # Around isolated names there is a sentence, even if it is only commas and numbers.
    bare = line == unmarked(line)
    backwards = bare and runs_right_to_left(line)
    if bare and not backwards:
        # Counted as a letter, the colon in "<file>: 12 cards" keeps the number out of the name.
        line = line.replace(":", "a")
    # python-bidi tells the levels only in this report, where each byte's has a line to itself.
    report = str(get_display(line, base_dir="R" if backwards else "L", debug=True))
    by_byte = regex.findall(r"(?m)^ +(\d+),$", report)
    starts = accumulate((len(part.encode()) for part in parts), initial=0)
    return [int(by_byte[start]) for start in [*starts][:-1]]
