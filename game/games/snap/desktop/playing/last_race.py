"""The runners-up at the snap that ends a match. They are shown, though its record is closed."""

from collections.abc import Iterator

from game.games.snap.view import RaceView
from rules.snap import Harmless, SlapIgnored, Snapped


class LastRace:
    def __init__(self, won: Snapped, view: RaceView) -> None:
        self._won, self._handicaps = won, view.handicaps
        self._done = {won.seat, *(seat for seat in view.out if seat not in won.went_out)}
        self._landings: list[tuple[int, int]] = []

    def add(self, seat: int, pressed: int) -> bool:
        """Says whether this is the first slap of someone who was in the race."""
        if seat in self._done:
            return False
        self._done.add(seat)
        self._landings.append((max(self._won.at, pressed + self._handicaps[seat]), seat))
        self._landings.sort()
        return True

    def landed(self, now: int) -> Iterator[SlapIgnored]:
        shown = self._won.at - self._handicaps[self._won.seat] - self._won.reaction
        while self._landings and self._landings[0][0] <= now:
            at, seat = self._landings.pop(0)
            reaction = at - self._handicaps[seat] - shown
            yield SlapIgnored(seat, at, Harmless.BEATEN, reaction, at - self._won.at)
