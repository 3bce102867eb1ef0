"""The pile, and how a press on it is judged (S5, S6, S9, S10)."""

from dataclasses import dataclass

from rules.cards import Card
from rules.snap.combinations import Found
from rules.snap.events import Miss, NearMiss
from rules.snap.near_miss import near_miss
from rules.snap.options import Options

QUICKEST_REACTION = 100


@dataclass(frozen=True)
class Pile:
    """Three lists in step, oldest first: each card, when it showed, and what it completed."""

    cards: tuple[Card, ...] = ()
    shown: tuple[int, ...] = ()
    found: tuple[tuple[Found, ...], ...] = ()

    @property
    def snappable(self) -> tuple[Found, ...]:
        return self.found[-1] if self.found else ()

    def add(self, card: Card, at: int, options: Options) -> "Pile":
        cards = (*self.cards, card)
        return Pile(cards, (*self.shown, at), (*self.found, options.find(cards)))

    def as_pressed(self, press: int) -> "Pile":
        """The pile without the cards that a press at `press` cannot be a reaction to."""
        count = sum(press - shown >= QUICKEST_REACTION for shown in self.shown)
        return Pile(self.cards[:count], self.shown[:count], self.found[:count])

    def spoiled_since(self, time: int) -> int | None:
        """When the snap showed that a card later than `time` spoiled, if there is one."""
        for place in range(len(self.cards) - 1, 0, -1):
            if self.shown[place] <= time:
                break
            if self.found[place - 1] and not self.found[place]:
                return self.shown[place - 1]
        return None

    def explain(self, press: int, options: Options) -> tuple[NearMiss, int | None]:
        """Why a press was wrong, and its reaction time if it answered a buried snap."""
        seen = self.as_pressed(press)
        if self.snappable:
            found = self.snappable[0]
            return NearMiss(Miss.TOO_EARLY, found.cards, found.name), None
        if seen.found[-2]:
            found = seen.found[-2][0]
            return NearMiss(Miss.TOO_LATE, found.cards, found.name), press - seen.shown[-2]
        return near_miss(seen.cards, options), None
