"""Many games at once, one to each bit of an integer.

A lane is one imagined game. A `Lanes` value says in which of them something is true, so a single
`&` or `|` does a step of work in thousands of games.
"""

from collections.abc import Iterable, Sequence

Lanes = int


def union(lanes: Sequence[Lanes], places: Iterable[int]) -> Lanes:
    """Where any of `lanes` at these places is true."""
    found = 0
    for place in places:
        found |= lanes[place]
    return found


def tile(lanes: Lanes, width: int, copies: int) -> Lanes:
    """A block of `width` lanes, a multiple of 8, repeated side by side."""
    return int.from_bytes(lanes.to_bytes(width // 8, "little") * copies, "little")


class Tally:
    """A count in each lane, kept as one `Lanes` for each binary digit."""

    def __init__(self, everywhere: Lanes, items: Iterable[Lanes] = ()) -> None:
        self._everywhere = everywhere
        self._digits: list[Lanes] = []
        for lanes in items:
            self.add(lanes)

    def add(self, carry: Lanes) -> None:
        digits = self._digits
        for place, digit in enumerate(digits):
            if not carry:
                return
            digits[place] = digit ^ carry
            carry &= digit
        if carry:
            digits.append(carry)

    def at_least(self, count: int) -> Lanes:
        if count >> len(self._digits):
            return 0
        enough = self._everywhere
        for place, digit in enumerate(self._digits):
            enough = enough & digit if count >> place & 1 else enough | digit
        return enough
