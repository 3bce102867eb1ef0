"""“In my suitcase I have…”, put together from one clip for each thing."""

from collections.abc import Sequence

from game.desktop.audio import caption
from game.text import pgettext

KINDS = ("recall", "name", "and")
# A longer suitcase is told by its first thing and its latest.
LATEST = 5
_FULL_STOPS = ".。"


def sentence_lines(things: Sequence[str]) -> tuple[str, ...]:
    first, *others = things
    middle = (f"name-{thing}" for thing in others[-LATEST:-1])
    return f"recall-{first}", *middle, *(f"and-{thing}" for thing in others[-1:])


def sentence_words(things: Sequence[str]) -> str:
    *parts, last = map(caption, sentence_lines(things))
    parts = [part.rstrip(_FULL_STOPS) for part in parts]
    if len(things) > LATEST + 1:
        parts.insert(1, "…")
    comma = pgettext("between the things of a list", ", ")
    return f"{comma.join(parts)} {last}".lstrip()
