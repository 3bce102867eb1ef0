"""When the next card leaves its hand. Nothing here depends on what the cards show."""

from collections.abc import Callable

from game.games.snap.late import moves_cards
from game.games.snap.pace import FLIGHT, Pace, verdict_time
from game.games.snap.view import Coming, RaceView
from game.host.seating import Seating
from rules import snap
from rules.protocol import Event


class Turner:
    def __init__(self, seating: Seating[RaceView], work_out_pace: Callable[[], Pace]) -> None:
        self._seating, self._work_out_pace = seating, work_out_pace
        self.coming: Coming | None = None
        self.asked = False
        """Whether the player who is due has asked to turn."""
        self.self_turn: Coming | None = None
        """While a person may turn: since when, and when the card will leave by itself."""
        self.slowed = False
        """Whether the cards stay on show for longer, for somebody's sake."""
        self._shown: int | None = None
        self._verdict_ends = 0
        self._pace: Pace | None = None

    def leaves(self, seat: int, view: snap.View) -> int | None:
        """When the card of `seat`, who is due, sets off. None while it waits to be asked for."""
        pace = self._pace_at(view)
        unasked = self._seating.players[seat].bot or view.options.turning is snap.Turning.AUTOMATIC
        self.self_turn = None
        if self.asked or unasked:
            return self._after(pace.showing if self.asked else pace.unasked, 0, view)
        if pace.self_turn is None:
            return None
        due = self._after(pace.self_turn, pace.self_turn - FLIGHT, view)
        self.self_turn = Coming(seat, due - pace.self_turn + FLIGHT, due)
        return due

    def last_card_seen(self, view: snap.View) -> int:
        """When everyone has had time for the top card, which no other will follow."""
        return (self._shown or 0) + self._pace_at(view).unasked

    def send(self, seat: int, now: int) -> None:
        self.coming, self.self_turn = Coming(seat, now, now + FLIGHT), None

    def start_at_once(self) -> None:
        """The players have watched the deal before the clock started."""
        self._verdict_ends, self.self_turn = 0, None

    def note(self, event: Event, options: snap.Options) -> None:
        self._pace = None
        if moves_cards(event):
            self.coming, self.asked, self.self_turn = None, False, None
        match event:
            case snap.CardTurned():
                self._shown = event.at
            case snap.Dealt():
                self._verdict_ends = verdict_time(options)
            case snap.Snapped() | snap.WrongSlap() | snap.Reshuffled():
                self._verdict_ends = event.at + verdict_time(options)

    def _pace_at(self, view: snap.View) -> Pace:
        if self._pace is None:
            self._pace = self._work_out_pace()
            # A lone card is never slowed, and the sign should not blink for it.
            if not 0 < len(view.pile) < view.options.fewest:
                self.slowed = self._pace.slowed
        return self._pace

    def _after(self, showing: int, pause: int, view: snap.View) -> int:
        leaves = 0 if self._shown is None else self._shown + showing - FLIGHT
        return leaves if view.pile else max(leaves, self._verdict_ends + pause)
