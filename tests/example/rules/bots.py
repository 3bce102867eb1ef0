"""A bot is given its seat's view and events, and never the state."""

from dataclasses import dataclass
from random import Random

from rules.protocol import Event
from tests.example.rules import Take, View

CARE = {"random": 0, "easy": 0.3, "medium": 0.7, "hard": 1}
"""How often a level looks for the higher card."""


@dataclass
class Bot:
    care: float
    seat: int
    rng: Random

    def observe(self, event: Event) -> None:
        """It needs no memory."""

    def choose(self, view: View) -> Take:
        ranks = {place: card.rank for place, card in enumerate(view.row) if card}
        if self.rng.random() < self.care:
            return Take(self.seat, max(ranks, key=ranks.__getitem__))
        return Take(self.seat, self.rng.choice(list(ranks)))


def make_bot(level: str, seat: int, rng: Random) -> Bot:
    return Bot(CARE[level], seat, rng)
