"""Where every card lies, and how the scores stand."""

from dataclasses import dataclass, field

from rules.cabbages.house import Passing
from rules.cabbages.options import Options
from rules.cabbages.trick import Trick
from rules.cabbages.view import Phase
from rules.cards import Card


@dataclass(frozen=True)
class Position:
    options: Options
    hands: tuple[tuple[Card, ...], ...]
    passed: tuple[tuple[Card, ...], ...]
    """What each seat gave away this round. Until all have passed, it is in nobody's hand."""
    set_aside: tuple[Card, ...]
    tricks_taken: tuple[int, ...]
    round_points: tuple[int, ...]
    scores: tuple[int, ...]
    phase: Phase = Phase.DEAL
    round: int = 0
    turn: int | None = None
    trick: Trick = field(default_factory=Trick)
    last_trick: Trick | None = None
    sheet: tuple[tuple[int, ...], ...] = ()
    moon: int | None = None
    gone: tuple[Card, ...] = ()

    @property
    def passing(self) -> Passing:
        return self.options.house.passing(self.round, self.options.seats)

    def playable(self, seat: int | None) -> tuple[Card, ...]:
        if seat is None or seat != self.turn:
            return ()
        return self.trick.playable(self.hands[seat], opening=self.last_trick is None)
