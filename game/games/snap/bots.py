"""The bots at a Super-snap table. Each reads the pile, and slaps, through its seat's port."""

from functools import cache
from random import Random

from game.games.snap.view import RaceView, Request
from game.host.seating import Seating
from rules.snap.bots import SnapBot, make_bot


class RaceBots:
    def __init__(self, seating: Seating[RaceView], rng: Random) -> None:
        self._seating, self._rng = seating, rng
        self._bots: dict[tuple[int, str], SnapBot] = {}
        self.presses: dict[int, int] = {}
        """By seat, when a bot is going to press. Only a new top card sets or moves that."""
        self.sole_slapper: int | None = None
        """This seat takes every snap, and the others keep still."""

    def seated(self) -> dict[int, SnapBot]:
        """The bot in each seat that has one now; seats can change hands in mid-match."""
        levels = [(seat, p.bot) for seat, p in enumerate(self._seating.players) if p.bot]
        for seat, level in levels:
            if (seat, level) not in self._bots:
                self._bots[seat, level] = make_bot(level, Random(self._rng.getrandbits(64)))
        return {seat: self._bots[seat, level] for seat, level in levels}

    def look(self, shown: int) -> None:
        """At a top card that showed then."""
        # Reading a pile is slow, and all read the same.
        read, delays = cache(self._seating.onlooker.view.options.find), []
        for seat, bot in self.seated().items():
            view = self._seating.ports[seat].view
            if self.sole_slapper is None and seat not in view.out:
                delays.append((seat, bot.react(view.pile, read(view.pile))))
            elif seat == self.sole_slapper and read(view.pile):
                delays.append((seat, 500))
        # Shuffled, so that no seat wins the ties between bots.
        self._rng.shuffle(delays)
        self.presses = {seat: shown + delay for seat, delay in delays if delay is not None}

    def next_press(self) -> tuple[int, int] | None:
        """The seat and time of the earliest press to come."""
        return min(self.presses.items(), key=lambda press: press[1], default=None)

    def press(self, seat: int) -> None:
        del self.presses[seat]
        port = self._seating.ports[seat]
        port.act(Request.SLAP, port.revision)
