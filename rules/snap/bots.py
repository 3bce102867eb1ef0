"""Super-snap bots. Shown the pile as a card appears, a bot says when it will slap, if at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rules.snap.combinations import Cards, Found
from rules.snap.options import Options


@dataclass(frozen=True)
class Reflexes:
    typical: int
    """The median reaction to a pair, in milliseconds."""
    miss: float
    """The share of pairs overlooked. Harder combinations are overlooked more often."""
    false_slap: float
    """The share of other cards that draw a slap. Two of a suit tempt three times as much."""


LEVELS = {
    "random": Reflexes(typical=700, miss=0.0, false_slap=0.0),
    "easy": Reflexes(typical=1850, miss=0.22, false_slap=0.006),
    "medium": Reflexes(typical=850, miss=0.12, false_slap=0.004),
    "hard": Reflexes(typical=420, miss=0.04, false_slap=0.002),
}
SPREAD = 0.18
"""The standard deviation of a reaction's logarithm."""
QUICKEST, SLOWEST = 0.6, 0.4
"""A reaction lies between `QUICKEST` and the hardness plus `SLOWEST`, times the typical one."""
BLIND_SLAPS = 0.1

_HARDNESS = {
    "pair": 1.0,
    "suit": 1.1,
    "no-rule": 1.1,
    "one-eyed": 1.15,
    "joker-pair": 1.15,
    "skeletons": 1.2,
    "run": 1.2,
    "odd-even": 1.3,
    "five-suits": 1.3,
}
_OWN_HARDNESS = 1.3


class SnapBot:
    def __init__(self, reflexes: Reflexes, rng: Random) -> None:
        self._reflexes = reflexes
        self._rng = rng

    def slap_time(self, options: Options) -> int:
        """No reaction of this bot takes as long as this."""
        hardest = (
            _OWN_HARDNESS if options.own else max(map(_HARDNESS.__getitem__, options.combinations))
        )
        return round(self._reflexes.typical * (hardest + SLOWEST))

    def react(self, pile: Cards, snaps: Sequence[Found]) -> int | None:
        """How many milliseconds after the top card showed this bot presses, or None.

        `snaps` are the combinations that can be read off `pile`.
        """
        if snaps:
            hardness = min(_HARDNESS.get(found.name, _OWN_HARDNESS) for found in snaps)
            if self._rng.random() < self._reflexes.miss * hardness**2:
                return None
            return self._reaction(hardness)
        if len(pile) < 2:
            return None
        tempted = pile[-1].suit == pile[-2].suit
        if self._rng.random() < self._reflexes.false_slap * (3 if tempted else 1):
            return self._reaction(1.0)
        return None

    def _reaction(self, hardness: float) -> int:
        while True:
            factor = hardness * self._rng.lognormvariate(0, SPREAD)
            if QUICKEST <= factor < hardness + SLOWEST:
                return int(self._reflexes.typical * factor)


class BlindBot(SnapBot):
    """Slaps now and then without looking: the yardstick for the other levels."""

    def react(self, pile: Cards, snaps: Sequence[Found]) -> int | None:
        return self._reaction(1.0) if self._rng.random() < BLIND_SLAPS else None


def make_bot(level: str, rng: Random) -> SnapBot:
    return (BlindBot if level == "random" else SnapBot)(LEVELS[level], rng)
