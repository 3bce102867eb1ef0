"""The bots of Cabbages."""

from random import Random

from rules.cabbages.bots import easy, medium, search
from rules.cabbages.bots.knowledge import Knowledge, remember, seat_due
from rules.cabbages.events import Played
from rules.cabbages.moves import PASS_SIZE, Move, Pass
from rules.cabbages.view import Phase, View
from rules.protocol import Event, TurnBot

LEVELS = ("random", "easy", "medium", "hard")

__all__ = ["LEVELS", "make_bot"]


def make_bot(level: str, seat: int, rng: Random) -> TurnBot[Move, View]:
    """A bot for `seat`. It must observe that seat's events from the round's deal on."""
    if level not in LEVELS:
        raise ValueError(f"a bot's level is one of {', '.join(LEVELS)}, not {level!r}")
    return _Bot(level, seat, rng)


class _Bot:
    def __init__(self, level: str, seat: int, rng: Random) -> None:
        self._level = level
        self._seat = seat
        self._rng = rng
        # Replaced, never changed, so that `choose` can run on another thread than `observe`.
        self._plays: tuple[Played, ...] = ()

    def observe(self, event: Event) -> None:
        self._plays = remember(self._plays, event)

    def choose(self, view: View) -> Move:
        plays = self._plays
        if seat_due(view) != self._seat:
            raise ValueError("this view is another seat's")
        match self._level:
            case "hard":
                return search.best_move(Knowledge(view, plays), self._rng)
            case "medium":
                return medium.move(Knowledge(view, plays))
            case "easy":
                return easy.move(view, self._seat, self._rng)
        if view.phase is Phase.PASS:
            return Pass(self._seat, view.deck.sorted(self._rng.sample(view.hand, PASS_SIZE)))
        card = self._rng.choice(view.playable)
        return self._rng.choice([play for play in view.plays() if play.card == card])
