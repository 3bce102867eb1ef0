"""What the end of a round is worth to a seat that wants to win the match."""

from functools import cache
from math import exp, sqrt
from typing import NamedTuple

from rules.cabbages.bots.sense import points_in_play
from rules.cabbages.view import View

Taken = tuple[int, ...]
"""Points, clockwise from the seat that is thinking."""

MATCH = 4
"""Winning is worth this many rounds' points. Points still count, for when all is won or lost."""
SPREAD = 0.32
"""How much of a lead a round can undo, as a share of its points. Fitted to self-play."""
PACE = 1.3
"""The highest total grows this much faster than the average one."""


class Worth(NamedTuple):
    points: float
    """What the rest of the round costs. Shooting the moon gains as much as each rival loses."""
    chance: float
    """Of winning the match."""
    moon: float
    rivals_moon: float


class Stakes:
    def __init__(self, view: View, seat: int) -> None:
        self._view, self._whole = view, points_in_play(view)
        self.so_far = [*view.round_points[seat:], *view.round_points[:seat]]
        totals = view.totals[seat:] + view.totals[:seat]
        self._earlier = [total - now for total, now in zip(totals, self.so_far, strict=True)]
        self.worth = cache(self._worth)

    def cost(self, worth: Worth) -> float:
        """In points. The bot makes it as small as it can."""
        return worth.points - MATCH * self._whole * worth.chance

    @property
    def luck(self) -> float:
        """About one and a half times what the difference of two costs varies by, deal to deal."""
        return self._whole * (2 if self._rounds_left(self._view.totals) < 1 else 1.2)

    def _worth(self, taken: Taken) -> Worth:
        house = self._view.house
        in_round = tuple(map(sum, zip(self.so_far, taken, strict=True)))
        scored, moon = house.scored(in_round), house.moon(in_round)
        totals = tuple(map(sum, zip(self._earlier, scored, strict=True)))
        points = (-self._whole if moon == 0 else scored[0]) - self.so_far[0]
        return Worth(points, self._chance(totals), moon == 0, bool(moon))

    def _chance(self, totals: Taken) -> float:
        lowest, seats, rounds = min(totals), len(totals), self._rounds_left(totals)
        if not rounds or not self._whole:
            return (totals[0] == lowest) / totals.count(lowest)
        scale = SPREAD * self._whole * sqrt(rounds * (seats - 1)) / seats
        odds = [exp((lowest - total) / scale) for total in totals]
        return odds[0] / sum(odds)

    def _rounds_left(self, totals: Taken) -> float:
        """After this one. Playing to a score, it is a guess."""
        view, house = self._view, self._view.house
        agreed = view.rounds - view.round
        if house.play_to is None:
            return agreed
        if house.reached(totals):
            return 0
        growth = PACE * max(1, self._whole) / view.seats
        return min(agreed, max(1, (house.play_to - max(totals)) / growth))
