"""Handicaps: those asked for, and those that "even us out" makes of the players' reactions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import median

from game.games.snap.late import Waiting
from game.games.snap.stats import RaceStats
from game.games.snap.view import RaceView
from game.host.seating import Seating
from rules.protocol import Event
from rules.record import Player
from rules.snap import Handicap, Snapped, View
from rules.snap.bots import LEVELS
from rules.snap.moves import MAX_HANDICAP, check_form

RECENT = 15
KNOWN_WEIGHT = 3
"""A reaction time known before the match counts as this many measurements."""
HEAD_START = 0.06
"""Slow hands vary more, so their best efforts win a crowded race. Per rival after the first,
this share of the difference in speed is left to the quicker player, up to `MOST_HEAD_START`."""
MOST_HEAD_START = 0.15
CATCH_UP = 0.6
"""In a timed match, a lead of every card would cost this share of the slowest reaction.
An untimed match needs a runaway leader to end."""
PAY_BACK = 4.0
"""The same again for a windfall, as long as it is part of a lead. In a short match, the pile that
the quickest player wins before being measured would otherwise decide it."""
PAY_BACK_PILES = 2
"""Windfalls are forgotten after this many snaps for each player: a long match evens itself."""
STEP = 10


class Handicapper:
    def __init__(self, seating: Seating[RaceView], stats: RaceStats) -> None:
        self._seating, self._stats = seating, stats
        self.known: Mapping[int, int] = {}
        """By seat, people's usual reactions from before this match."""
        self._measured: defaultdict[tuple[int, str | None], list[int]] = defaultdict(list)
        """By seat and level of bot, since a seat can change hands."""
        self.wanted: dict[int, int] = {}
        """By seat, the delays that have yet to become moves."""
        self._windfalls: dict[int, int] = {}

    def usual_reaction(self, seat: int) -> int | None:
        return self._usual(seat, self._seating.players[seat].bot)

    def own_reactions(self, seat: int) -> Sequence[int]:
        """The person's, without those of any bot that stood in."""
        return self._measured[seat, None]

    def note(
        self, event: Event, measured: tuple[int, int] | None, players: Sequence[Player]
    ) -> None:
        """`players` held the seats then, and `measured` is a seat with its reaction."""
        if isinstance(event, Snapped) and self._usual(event.seat, players[event.seat].bot) is None:
            self._windfalls[event.seat] = len(event.pile)
        if measured:
            seat, reaction = measured
            self._measured[seat, players[seat].bot].append(reaction)

    def ask_for(self, seat: int, delay: int, view: View) -> None:
        check_form(Handicap(seat, delay, view.now), len(view.held), view.options.deck)
        self.wanted[seat] = delay

    def even_out(self, view: View) -> None:
        if view.options.even_us_out:
            reactions = [self.usual_reaction(seat) for seat in range(len(view.held))]
            snaps = sum(player.snaps for player in self._stats.players)
            if snaps >= PAY_BACK_PILES * len(reactions):
                self._windfalls.clear()
            # A resumed match has been gone through before anyone was `known`.
            unknown = set(self._seating.people).difference(self.known)
            owed = {seat: won for seat, won in self._windfalls.items() if seat in unknown}
            self.wanted |= even_handicaps(reactions, view, owed)

    def take_moves(self, view: View, delayed: Sequence[Waiting]) -> list[Handicap]:
        """The changes that wait for none of the `delayed` slaps."""
        free = sorted(self.wanted.keys() - {slap.seat for slap in delayed})
        moves = [Handicap(seat, self.wanted.pop(seat), view.now) for seat in free]
        return [it for it in moves if it.delay != view.handicaps[it.seat] and not view.winners]

    def _usual(self, seat: int, level: str | None) -> int | None:
        known = LEVELS[level].typical if level else self.known.get(seat)
        return usual_reaction(self._measured[seat, level], known)


def usual_reaction(measured: Sequence[int], known: int | None) -> int | None:
    """A player's recent median, leaning at first on what was known before the match."""
    earlier = [] if known is None else [known] * KNOWN_WEIGHT
    recent = [*earlier, *measured[-RECENT:]][-RECENT:]
    return round(median(recent)) if recent else None


def even_handicaps(
    reactions: Sequence[int | None], view: View, windfalls: Mapping[int, int] | None = None
) -> dict[int, int]:
    """For each seat whose usual reaction is known, the delay that makes the race even.

    `windfalls` are the cards that each seat won while its reaction was unknown.
    """
    measured = {seat: usual for seat, usual in enumerate(reactions) if usual is not None}
    slowest = max(measured.values(), default=0)
    share = 1 - min(MOST_HEAD_START, HEAD_START * (len(reactions) - 2))
    timed = view.options.limit_ms is not None
    per_card = slowest / max(1, sum(view.held)) if timed else 0

    def lead(seat: int) -> float:
        owed = min((windfalls or {}).get(seat, 0), view.held[seat] - min(view.held))
        return CATCH_UP * view.held[seat] + PAY_BACK * owed

    delays = {
        seat: (slowest - usual) * share + lead(seat) * per_card for seat, usual in measured.items()
    }
    least = min(delays.values(), default=0)
    return {
        seat: min(MAX_HANDICAP, STEP * round((delay - least) / STEP))
        for seat, delay in delays.items()
    }
