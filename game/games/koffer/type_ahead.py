"""Finds a thing by the first letters of its name, in the language in force."""

import unicodedata
from collections.abc import Sequence

from game.games.koffer.things import thing_name

FORGET_MS = 1500


def _letters(text: str) -> str:
    """Without case, accents, spaces or hyphens."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.casefold())))


class TypeAhead:
    def __init__(self) -> None:
        self._typed = ""
        self._last = 0.0

    def forget(self) -> None:
        self._typed = ""

    def add(self, letter: str, stamp: float, things: Sequence[str], held: str | None) -> str | None:
        """The thing meant. A pause begins a new word, and so does a second letter that fits none.

        Typing one letter over and over goes through all the things that begin with it.
        """
        before = self._typed if stamp - self._last < FORGET_MS else ""
        letter, self._last = _letters(letter), stamp
        names = sorted((_letters(thing_name(thing)), thing) for thing in things)
        for typed in (before + letter, letter)[: 1 if len(before) > 1 else 2]:
            if found := [thing for name, thing in names if name.startswith(typed)]:
                self._typed = typed
                if typed == before and held in found:
                    return found[(found.index(held) + 1) % len(found)]
                return found[0]
        self._typed = before and before + letter
        return None
