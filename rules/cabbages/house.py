"""House rules, which the printed game does not have (H1 to H3)."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from rules.reading import switch_option, whole_option

HOUSE_OPTIONS = ("play_to", "rotating_pass", "shoot_the_moon")
PLAY_TO = range(1, 10_001)


class Passing(Enum):
    """Where a round's three cards go."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    def step(self, seats: int) -> int:
        """How many seats clockwise the receiver sits."""
        steps = {Passing.LEFT: 1, Passing.RIGHT: seats - 1, Passing.ACROSS: seats // 2}
        return steps.get(self, 0)


@dataclass(frozen=True)
class HouseRules:
    play_to: int | None = None
    """The match ends with the round in which a total reaches this (H1)."""
    rotating_pass: bool = False
    shoot_the_moon: bool = False

    def passing(self, round: int, seats: int) -> Passing:
        """H2. Among three, nobody sits across."""
        if not self.rotating_pass:
            return Passing.LEFT
        ways = [way for way in Passing if seats > 3 or way is not Passing.ACROSS]
        return ways[(max(round, 1) - 1) % len(ways)]

    def moon(self, taken: tuple[int, ...]) -> int | None:
        """The seat that shot the moon, by taking every point of a whole round (H3)."""
        takers = [seat for seat, points in enumerate(taken) if points]
        return takers[0] if self.shoot_the_moon and len(takers) == 1 else None

    def scored(self, taken: tuple[int, ...]) -> tuple[int, ...]:
        """What goes on the score sheet for the points taken in a whole round."""
        if self.moon(taken) is None:
            return taken
        return tuple(sum(taken) - points for points in taken)

    def reached(self, totals: tuple[int, ...]) -> bool:
        return self.play_to is not None and max(totals) >= self.play_to


def read_house_rules(options: Mapping[str, object]) -> HouseRules:
    return HouseRules(
        whole_option(options, "play_to", PLAY_TO, 0) or None,
        switch_option(options, "rotating_pass"),
        switch_option(options, "shoot_the_moon"),
    )
