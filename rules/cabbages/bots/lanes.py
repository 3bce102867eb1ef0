"""Many games at once, one to each bit of an integer.

A lane is one imagined game. A `Lanes` value says in which of them something is true, so a single
`&` or `|` does a step of work in thousands of games.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from struct import unpack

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


def picker(chosen: Sequence[int], width: int) -> Callable[[Lanes], Lanes]:
    """What makes a new, narrower value out of the `chosen` lanes, of which there are several."""
    digits = itemgetter(*(width - 1 - lane for lane in reversed(chosen)))
    return lambda lanes: lanes and int("".join(digits(format(lanes, f"0{width}b"))), 2)


class Tally:
    """A count in each lane, kept as one `Lanes` for each binary digit."""

    def __init__(self, everywhere: Lanes, items: Iterable[Lanes] = ()) -> None:
        self._everywhere = everywhere
        self._digits: list[Lanes] = []
        for lanes in items:
            self.add(lanes)

    def add(self, carry: Lanes, first: int = 0) -> None:
        """Adds `2 ** first` in the lanes of `carry`."""
        digits = self._digits
        if first > len(digits):
            digits += [0] * (first - len(digits))
        for place in range(first, len(digits)):
            if not carry:
                return
            digit = digits[place]
            digits[place] = digit ^ carry
            carry &= digit
        if carry:
            digits.append(carry)

    def add_times(self, lanes: Lanes, times: int) -> None:
        for place in range(times.bit_length()):
            if times >> place & 1:
                self.add(lanes, place)

    def total(self, lanes: Lanes) -> int:
        return sum((digit & lanes).bit_count() << at for at, digit in enumerate(self._digits))

    def counts(self) -> tuple[int, ...]:
        """Each lane's count, from the first lane on."""
        width, packed = self._everywhere.bit_length(), 0
        for place, digit in enumerate(self._digits):
            # Written out in UTF-32, each binary digit takes the room of one number.
            written = format(digit, f"0{width}b").replace("0", "\0").replace("1", "\1")
            packed |= int.from_bytes(written.encode("utf-32-be"), "big") << place
        return unpack(f"<{width}I", packed.to_bytes(4 * width, "little"))

    def at_least(self, count: int) -> Lanes:
        if count >> len(self._digits):
            return 0
        enough = self._everywhere
        for place, digit in enumerate(self._digits):
            enough = enough & digit if count >> place & 1 else enough | digit
        return enough
