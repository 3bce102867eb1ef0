"""Who is at the seaside, where they stand, and what each is using. No drawing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.desktop.graphics.geometry import STAGE, Box, Point
from game.games.koffer.desktop.holiday.uses import BUCKET, USES, toy_name, toy_picture
from game.games.koffer.desktop.stage.layout import squares
from game.host.gathering import Toy
from game.host.seats import Seat

TOWELS = Box(14, 404, 932, 128)
GAP, NAME_HEIGHT = 8, 22
# In the sharing out of the beach, an animal needs as much room as so many things.
ANIMAL_ROOM = 12
LARGEST_HEAD, LARGEST_TOY = 118, 78


@dataclass
class Guest:
    player: Seat
    toys: tuple[str, ...]
    towel: Box
    size: float
    """The width of its head."""
    using: dict[str, str] = field(default_factory=dict)
    """By slot."""

    @property
    def feet(self) -> Point:
        return self.towel.centre[0], self.towel.y - 14

    @property
    def box(self) -> Box:
        (x, y), height = self.feet, 1.7 * self.size
        return Box(x - self.size / 2, y - height, self.size, height)

    @property
    def stretch(self) -> Box:
        """Its part of the beach, from the sky to the towel."""
        return Box(self.towel.x - GAP / 2, 0, self.towel.w + GAP, STAGE.h)

    @property
    def cells(self) -> list[Box]:
        area = self.towel.inset(6, 4).cut_top(NAME_HEIGHT / 2)[1]
        return squares(area, len(self.toys), LARGEST_TOY)

    @property
    def on_a_phone(self) -> list[Toy]:
        """The animal itself, to be tickled, and its things."""
        animal = Toy("animal", self.player.name, f"avatars/{self.player.animal}-happy")
        return [animal, *(Toy(toy, toy_name(toy), toy_picture(toy).name) for toy in self.toys)]

    def take(self, toy: str) -> None:
        self.using[USES[toy].slot] = toy


def shared_out(packed: Sequence[Sequence[str]]) -> list[list[str]]:
    """All keep what they packed, but whoever has much hands something to whoever has little."""
    shares = [list(things) for things in packed]
    while len(most := max(shares, key=len)) > len(least := min(shares, key=len)) + 1:
        least.append(most.pop())
    return shares


def guests(seats: Sequence[Seat], packed: Sequence[Sequence[str]]) -> list[Guest]:
    """All are the same size, whoever has won. More things only get a longer towel."""
    shares = [ANIMAL_ROOM + len(things) for things in packed]
    unit = (TOWELS.w - GAP * (len(seats) - 1)) / sum(shares)
    size = min(LARGEST_HEAD, 0.72 * unit * min(shares))
    party, rest = [], TOWELS
    for player, things, share in zip(seats, packed, shares, strict=True):
        towel, rest = rest.cut_left(unit * share, GAP)
        party.append(Guest(player, (*things, BUCKET), towel, size))
    return party
