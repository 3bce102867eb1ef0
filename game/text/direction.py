"""Keeps a name that runs right to left from drawing in the numbers and names beside it."""

import unicodedata

# Unicode's isolates: what lies between a start and the end is ordered by itself.
LEFT_START, RIGHT_START, END = "\u2066", "\u2067", "\u2069"
MARKS = LEFT_START + RIGHT_START + END
_NO_MARKS = str.maketrans("", "", MARKS)


def runs_right_to_left(line: str) -> bool:
    """Only if it has no left-to-right letter, so that a name cannot turn a sentence round."""
    kinds = set(map(unicodedata.bidirectional, line))
    return "L" not in kinds and not kinds.isdisjoint(("R", "AL"))


def isolated(name: str) -> str:
    """A name for a sentence on the screen, never for a file. Most names stay as they are."""
    if name.isascii() or {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    name = unmarked(name)
    return (RIGHT_START if runs_right_to_left(name) else LEFT_START) + name + END


def unmarked(text: str) -> str:
    return text.translate(_NO_MARKS)


def with_start(line: str) -> str:
    """A line that was broken off inside a name gets that name's start again."""
    rest, ended, after = line.partition(END)
    if not ended or rest != unmarked(rest):
        return line
    return isolated(rest) + after
