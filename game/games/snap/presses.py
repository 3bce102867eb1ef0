"""Presses on their way to becoming moves, each kind in order of time."""

from bisect import insort
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from game.games.snap.late import Touch, Waiting, judged_alike, moves_cards
from game.games.snap.view import Request
from game.host.clock import MatchClock
from rules.errors import Illegal
from rules.protocol import Event
from rules.snap import MatchEnded, Reshuffled, SlapIgnored, Snapped, View, WrongSlap
from rules.snap.state import State


class Press(NamedTuple):
    at: int
    seat: int
    request: Request
    touched: int | None = None
    """For a phone's: when it says the finger touched."""


class Presses:
    def __init__(self, clock: MatchClock) -> None:
        self._clock = clock
        self.unread: list[Press] = []
        self.delayed: list[Waiting] = []
        """Slaps that wait out a handicap, or the time that a phone's may take."""
        self._in_vain: set[int] = set()
        """The seats whose slaps have done nothing since the table last changed."""
        self._cleared = 0
        """When the pile last went."""

    def time_of(self, stamp: float | None) -> int:
        """A stamp from the future must not wind the match on."""
        now = self._clock.now()
        return now if stamp is None else min(self._clock.at(stamp), now)

    def add(self, seat: int, request: Request, stamp: float | None) -> None:
        insort(self.unread, Press(self.time_of(stamp), seat, request), key=attrgetter("at"))

    def add_touch(self, seat: int, touch: Touch, stamp: float | None) -> None:
        at = touched = now = self._clock.now()
        if stamp is not None:
            if (claimed := self._clock.looking_back(stamp - touch.earlier)) is None:
                raise Illegal("snap-resting")
            believed = self._clock.looking_back(stamp)
            at, touched = min(now if believed is None else believed, now), min(claimed, now)
        insort(self.unread, Press(at, seat, Request.SLAP, touched), key=attrgetter("at"))

    def delay(self, slap: Waiting) -> None:
        insort(self.delayed, slap, key=attrgetter("at"))

    def on_their_way(self, handicaps: Sequence[int]) -> list[tuple[int, int]]:
        """The seat of each slap that has not landed, and when it was pressed."""
        unread = [(it.seat, it.at) for it in self.unread if it.request is Request.SLAP]
        return [(it.seat, it.at - handicaps[it.seat]) for it in self.delayed] + unread

    def is_hammering(self, seat: int, view: View) -> bool:
        """Whether a slap could only do nothing again, and so need neither wait nor be recorded.

        A lone card may be a snap, but there is one try at it, since a wrong guess costs nothing.
        """
        return seat in self._in_vain and (len(view.pile) < 2 or seat in view.out)

    def is_lost(self, slap: Waiting, state: State) -> bool:
        """Whether a phone's slap lands too late for the verdict that its touch deserves."""
        if slap.touched is None:
            return False
        handicap = state.handicaps[slap.seat]
        same_pile = slap.touched + handicap >= self._cleared
        return not (same_pile and judged_alike(state, slap.touched, slap.at - handicap))

    def note(self, event: Event) -> None:
        if moves_cards(event):
            self._in_vain.clear()
        match event:
            case SlapIgnored():
                self._in_vain.add(event.seat)
            case MatchEnded():
                self.delayed.clear()
            case Snapped() | WrongSlap() | Reshuffled():
                self._cleared = event.at
