"""The bots at a Super-snap table, and the presses that they are about to make."""

from random import Random

from game.host.session import Session
from rules.snap import Move, View
from rules.snap.bots import SnapBot, make_bot


class RaceBots:
    def __init__(self, session: Session[Move, View]) -> None:
        self._session = session
        self._bots: dict[tuple[int, str], SnapBot] = {}
        self._presses: dict[int, int] = {}
        self._sole_slapper: int | None = None

    def seated(self) -> dict[int, SnapBot]:
        """The bot in each seat that has one now; seats can change hands in mid-match."""
        levels = [(seat, p.bot) for seat, p in enumerate(self._session.match.players) if p.bot]
        for seat, level in levels:
            if (seat, level) not in self._bots:
                self._bots[seat, level] = make_bot(level, Random(self._session.rng.getrandbits(64)))
        return {seat: self._bots[seat, level] for seat, level in levels}

    def see(self, view: View, shown: int) -> None:
        """Shows the bots a new top card. Nothing else sets or moves the time of a press."""
        if self._sole_slapper is not None:
            self._presses = {self._sole_slapper: shown + 500} if view.snappable else {}
            return
        playing = [(seat, bot) for seat, bot in self.seated().items() if seat not in view.out]
        delays = [(seat, bot.react(view)) for seat, bot in playing]
        # Shuffled, so that no seat wins the ties between bots.
        self._session.rng.shuffle(delays)
        self._presses = {seat: shown + delay for seat, delay in delays if delay is not None}

    def next_press(self) -> tuple[int, int] | None:
        """The seat and time of the earliest press to come."""
        players = self._session.match.players
        presses = (press for press in self._presses.items() if players[press[0]].bot)
        return min(presses, key=lambda press: press[1], default=None)

    def pressed(self, seat: int) -> None:
        del self._presses[seat]

    def concede_to(self, seat: int) -> None:
        """From the next card on, `seat` takes every snap and the others keep still."""
        self._sole_slapper = seat
