"""One slap of a recorded Super-snap match, with everyone's times. No pygame."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Any

from game.games.snap.stats import LONGEST_REACTION, RaceStats, Verdict
from game.host.timeline import Timeline
from rules.cards import Card
from rules.snap import CardTurned, Harmless, Reshuffled, SlapIgnored, Snapped, WrongSlap
from rules.snap.state import State

SlapEvent = Snapped | WrongSlap | SlapIgnored
# How far from a slap others are looked for: in moves, and in milliseconds between the presses.
REACH, TOGETHER_MS = 200, 1500


@dataclass(frozen=True)
class Attempt:
    """Times count from the showing of the card."""

    event: SlapEvent
    pressed: int
    handicap: int

    @property
    def landed(self) -> int:
        return self.pressed + self.handicap


@dataclass(frozen=True)
class PhotoFinish:
    position: int
    """Of the slap that it is about."""
    slap: Attempt
    attempts: tuple[Attempt, ...]
    """At most one for each seat, in the order in which they landed."""
    cards: tuple[tuple[Card, int], ...]
    """The pile, oldest first, with the time at which each card showed."""
    verdict: Verdict | None
    evened_out: bool

    def wait_of(self, attempt: Attempt) -> int:
        """The handicap to show. With "even us out", whoever had none would stand out as slowest."""
        return 0 if self.evened_out else attempt.handicap


class Slaps:
    def __init__(self, timeline: Timeline[Any]) -> None:
        self._timeline: Timeline[State] = timeline
        self._changes = timeline.positions(CardTurned, Snapped, WrongSlap, Reshuffled)
        self.positions = timeline.positions(Snapped, WrongSlap, SlapIgnored)
        self.deciding = timeline.positions(Snapped, WrongSlap)

    def last_change(self, position: int) -> int:
        """The latest position, up to this one, at which the pile changed; else 0."""
        return _latest(self._changes, position)

    def near(self, position: int) -> int:
        """The slap that is on show at a position, or else the next, or else the last."""
        latest = _latest(self.positions, position)
        if latest and latest >= self.last_change(position):
            return latest
        return self.positions[min(len(self.positions) - 1, bisect_right(self.positions, position))]

    def closest(self) -> int:
        """The slap that lost a pile by the narrowest margin. Someone must have come second."""
        events = ((at, self._timeline.events(at)[0]) for at in self.positions)
        return min(
            (it.behind, at)
            for at, it in events
            if isinstance(it, SlapIgnored) and it.behind is not None
        )[1]

    def quickest(self) -> int:
        """The snap that was won soonest after its card. There must be one."""
        events = ((at, self._timeline.events(at)[0]) for at in self.deciding)
        return min((it.reaction, at) for at, it in events if isinstance(it, Snapped))[1]

    def photo(self, position: int) -> PhotoFinish:
        """For the `leader` of the slap that led to `position`."""
        position = self.leader(position)
        before = self._timeline.state(position - 1)
        slap, zero = self._timed(position)
        chosen = {slap.event.seat: slap}
        last = min(self._timeline.end, position + REACH)
        for other in range(max(1, position - REACH), last + 1):
            attempt = self._attempt(other, zero)
            if attempt and self._joins(other, attempt, position, slap):
                seat = attempt.event.seat
                if seat not in chosen or _beaten(attempt.event):
                    chosen[seat] = attempt
        attempts = tuple(sorted(chosen.values(), key=lambda attempt: attempt.landed))
        events = [slap.event, *(it.event for it in attempts if it is not slap)]
        cards = tuple(zip(before.pile.cards, (at - zero for at in before.pile.shown), strict=True))
        verdict = RaceStats(len(self._timeline.record.players), events).verdict
        return PhotoFinish(position, slap, attempts, cards, verdict, before.options.even_us_out)

    def leader(self, position: int) -> int:
        """The deciding slap that this one came just after, or else this one."""
        decided = _latest(self.deciding, position)
        if not decided or position - decided > REACH:
            return position
        slap, zero = self._timed(decided)
        attempt = self._attempt(position, zero)
        return decided if attempt and self._joins(position, attempt, decided, slap) else position

    def _timed(self, position: int) -> tuple[Attempt, int]:
        """A slap, and the match time at which the card that it answered showed."""
        slap = self._attempt(position, 0)
        assert slap is not None
        if slap.event.reaction is not None:
            zero = slap.pressed - slap.event.reaction
        else:
            shown = self._timeline.state(position - 1).pile.shown
            zero = max((at for at in shown if at <= slap.pressed), default=slap.pressed)
        return replace(slap, pressed=slap.pressed - zero), zero

    def _joins(self, position: int, attempt: Attempt, leader: int, slap: Attempt) -> bool:
        """Whether a harmless slap went for the same pile as the one at `leader`."""
        if attempt.pressed < 0 or not isinstance(attempt.event, SlapIgnored):
            return False
        apart = abs(attempt.pressed - slap.pressed)
        if _beaten(attempt.event):
            return apart <= LONGEST_REACTION and _latest(self.deciding, position) == leader
        # Up to the leader's own move, which may have taken the pile away.
        change = self.last_change(leader if position > leader else leader - 1)
        return apart <= TOGETHER_MS and self.last_change(position) == change

    def _attempt(self, position: int, zero: int) -> Attempt | None:
        match self._timeline.events(position):
            case [Snapped() | WrongSlap() | SlapIgnored() as event, *_]:
                handicap = self._timeline.state(position).handicaps[event.seat]
                return Attempt(event, event.at - handicap - zero, handicap)
        return None


def _beaten(event: SlapEvent) -> bool:
    return isinstance(event, SlapIgnored) and event.why is Harmless.BEATEN


def _latest(positions: list[int], position: int) -> int:
    index = bisect_right(positions, position)
    return positions[index - 1] if index else 0
