"""Runs a match of Super-snap: stamped presses and the passing of time become moves.

In each frame a window hands its presses to the ports and calls `advance`. It animates the view's
`coming` card face down, and calls `show_card` in the frame that is to show its face.

With phones seated, each move is made only `lag` after its time, when no earlier slap can still be
on its way. Paws and cards show at once all the same, as the notices of `late`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple, cast

from game.games.snap.bots import RaceBots
from game.games.snap.handicaps import Handicapper
from game.games.snap.late import CardShown, PawDown, SlapLost, Touch, Waiting
from game.games.snap.pace import Pace, pace_for
from game.games.snap.presses import Presses
from game.games.snap.roll_call import Ready, RollCall
from game.games.snap.stats import RaceStats
from game.games.snap.turning import Turner
from game.games.snap.view import RaceView, Request, why_not_turn
from game.host.director import Audience, Director
from game.host.prompts import Prompt
from game.host.seating import Holder
from game.host.session import SeatChanged, Session
from rules import snap
from rules.errors import Illegal
from rules.protocol import Event
from rules.record import Player
from rules.snap import Move, Slap
from rules.snap.state import State

PATIENCE = 3000
"""After this many cards without a time limit, bots playing alone concede to the leader."""

Task = tuple[int, Callable[[int], None]]


class _Showing(NamedTuple):
    """A card that shows, but is not yet a move."""

    turn: snap.Turn
    bots_before: dict[int, int]


class Race(Director[Move, RaceView]):
    """Presses wait for `advance`, which takes them in the order of their stamps."""

    def __init__(self, session: Session[Move, snap.View], audience: Audience | None = None) -> None:
        super().__init__(session, audience)
        self._table = self._settled = session.state.view(None)
        """As the players see it, and as the moves so far leave it."""
        self._showing: _Showing | None = None
        self._now = self._table.now
        self._stats = RaceStats(len(self._table.held))
        self._bots = RaceBots(self.seating, session.rng)
        self.handicapper = Handicapper(self.seating, self._stats)
        self._presses = Presses(self.clock)
        self._turner = Turner(self.seating, self._work_out_pace)
        self._roll = RollCall(self.seating)
        self.cut_off: list[tuple[int, int]] = []
        """The seat and press of each slap that was on its way when the match ended."""
        record = self.record
        for move, events in enumerate(session.match.events()):
            for event in events:
                self._follow(event.seen_by(None), record.players_at(move))
        self.clock.skip_to(self._now)
        if self._table.pile:
            self._bots.look(self._now)

    def view(self, seat: int | None) -> RaceView:
        it, holder, turner = self._table, self.seating.holder, self._turner
        slapping = (slap.seat for slap in self._presses.delayed)
        delayed = tuple(seat for seat in slapping if holder(seat) is not Holder.BOT)
        table = it.options, it.dealt, it.held, it.pile, it.turn, it.out, it.handicaps, it.now
        under_way = turner.asked, turner.coming, delayed, self._stats.verdict
        room = tuple(self.seating.remote), self.clock.resting, self._roll.awaited
        overtime = not it.winners and it.options.in_overtime(self._now)
        timing = turner.self_turn, turner.slowed, overtime
        return RaceView(*table, it.winners, *under_way, *room, *timing, self._roll.count)

    def prompt(self, seat: int | None) -> Prompt:
        if seat is None or self.over:
            return Prompt("over" if self.over else "wait")
        if refusal := why_not_turn(self._table, seat):
            return Prompt("race", offers=(Request.SLAP,), refused={Request.TURN: refusal})
        return Prompt("race", offers=tuple(Request))

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        if self.over or not isinstance(offer, Request | Touch):
            raise Illegal("match-over" if self.over else "snap-not-a-press")
        if offer is Request.TURN and (refusal := why_not_turn(self._table, seat)):
            raise refusal
        if self._roll.open:
            self._answer_roll(seat)
        elif isinstance(offer, Touch):
            self._presses.add_touch(seat, offer, stamp)
        elif self.seating.players[seat].bot:
            # It acts within `advance`, at the moment that has been reached there.
            self._press(seat, offer, self._now)
        else:
            self._presses.add(seat, offer, stamp)

    def call_roll(self) -> None:
        """Deals while the clock stands. Until `close_roll`, a press only says "ready"."""
        self.advance(0)
        self._turner.start_at_once()
        self._roll.open = True

    def close_roll(self) -> None:
        self._roll.open = False
        self._session.announce([])

    def count_down(self, number: int) -> None:
        """Shows every seat the number that the table shows, or with 0 none."""
        self._roll.count = number

    def stats(self) -> RaceStats:
        """A copy of the figures so far, which anyone who watched could have worked out."""
        return self._stats.copy()

    def hurry(self, stamp: float | None = None) -> None:
        """Asks for a bot's card, as a person asks for their own."""
        if (seat := self._table.turn) is not None and self.seating.players[seat].bot:
            self._presses.add(seat, Request.TURN, stamp)

    def show_card(self, at: int) -> bool:
        """Turns the `coming` card, whose face can be read from `at`; False if it may not show."""
        self.advance(at)
        coming, end = self._turner.coming, self._table.options.end_ms
        if coming is None or at < coming.due or (end is not None and at >= end):
            return False
        self._turn(coming.seat, at)
        return True

    def set_handicap(self, seat: int, delay: int) -> None:
        """Takes effect once none of that seat's slaps is on its way. Raises `Illegal`."""
        self.handicapper.ask_for(seat, delay, self._table)
        self._apply_handicaps()

    def handicap(self, seat: int) -> int:
        """With any change that is still waiting to take effect."""
        return self.handicapper.wanted.get(seat, self._table.handicaps[seat])

    def set_even_us_out(self, on: bool) -> None:
        """Switching it off leaves the handicaps as they are. Raises `Illegal`."""
        self._submit(snap.EvenOut(on, self._settled.now))
        self._even_out()

    def set_pace(self, pace: int) -> None:
        """Raises `Illegal`."""
        self._submit(snap.SetPace(pace, self._settled.now))

    def start_afresh(self, seat: int, delay: int) -> None:
        """For a seat's new holder, whose handicap by hand is `delay`. Raises `Illegal`."""
        self.handicapper.ask_for(seat, delay, self._table)
        self._even_out()

    def advance(self, now: int) -> None:
        now = max(now, self._now)
        while (task := self._next_task()) is not None and task[0] <= now:
            self._now = max(self._now, task[0])
            task[1](now if self.watched else self._now)
        self._now = now

    def next_wake(self) -> int | None:
        task, coming = self._next_task(), self._turner.coming
        times = [task[0]] if task else []
        return min([*times, coming.due] if coming and not self.over else times, default=None)

    def run_until_needed(self) -> None:
        """People are needed at each new card. Raises `Illegal` if bots can never end the match."""
        people, seen = self.seating.people, self._stats.cards_turned
        while (wake := self.next_wake()) is not None:
            self.clock.skip_to(wake)
            self.show_card(self.clock.now())
            turned, held = self._stats.cards_turned, self._table.held
            if people and turned > seen:
                return
            if not people and self._table.options.limit_ms is None and turned >= PATIENCE:
                if turned >= 5 * PATIENCE:
                    raise Illegal("snap-unwinnable")
                if self._bots.sole_slapper is None and any(held):
                    self._bots.sole_slapper = held.index(max(held))

    def _answer_roll(self, seat: int) -> None:
        if seat in self._roll.awaited:
            self._roll.answered.add(seat)
            self._session.announce([Ready(seat)])

    def _next_task(self) -> Task | None:
        """Of tasks due in the same millisecond, the one listed first goes first."""
        if self._table.winners or self._roll.open:
            return None
        if not self._table.dealt:
            return 0, self._deal
        tasks: list[Task] = []
        lag = self.audience.lag
        if self._showing:
            tasks.append((self._showing.turn.at + lag, partial(self._settle, self._showing.turn)))
        if (end := self._table.options.end_ms) is not None:
            tasks.append((end + lag, lambda _now: self._submit(snap.TimeUp(end))))
        if delayed := self._presses.delayed:
            tasks.append((delayed[0].at + lag, self._land))
        if (press := self._bots.next_press()) is not None:
            tasks.append((press[1], lambda _now: self._bots.press(press[0])))
        if not (delayed or self._showing) and (task := self._card_task()) is not None:
            tasks.append(task)
        if unread := self._presses.unread:
            tasks.append((unread[0].at, self._take_press))
        return min(tasks, key=itemgetter(0), default=None)

    def _card_task(self) -> Task | None:
        if (coming := self._turner.coming) is not None:
            return None if self.watched else (coming.due, partial(self._turn, coming.seat))
        if (seat := self._table.turn) is None:
            due = max(self._session.state.deadline() or 0, self._turner.last_card_seen(self._table))
            return due + self.audience.lag, self._table_move
        leaves = self._turner.leaves(seat, self._table)
        return None if leaves is None else (leaves, partial(self._send_card, seat))

    def _work_out_pace(self) -> Pace:
        view, bots = self._table, self._bots.seated()
        # Nobody needs time for a card that cannot be a snap yet, nor does anyone who is out.
        idle = 0 < len(view.pile) < view.options.fewest
        racing = [] if idle else [s for s in range(len(view.held)) if s not in view.out]
        return pace_for(
            view.options,
            [bots[seat].slap_time(view.options) for seat in racing if seat in bots],
            [self.handicapper.usual_reaction(seat) for seat in racing if seat not in bots],
        )

    def _submit(self, move: Move) -> None:
        # One prompt lasts the whole race, so that no press is refused for having been slower.
        self._session.submit(move, outdates=False)

    def _table_move(self, now: int) -> None:
        if move := self._session.state.table_move(self._session.rng, now - self.audience.lag):
            self._submit(move)

    def _deal(self, now: int) -> None:
        self._table_move(now)
        self._even_out()

    def _send_card(self, seat: int, now: int) -> None:
        if not self._table.pile:
            self._even_out()
        self._turner.send(seat, now)

    def _turn(self, seat: int, at: int) -> None:
        turn = snap.Turn(seat, max(at, self._table.now))
        if not self.audience.lag:
            self._submit(turn)
            return
        self._showing = _Showing(turn, self._bots.presses)
        _state, (turned,) = self._session.state.apply(turn)
        self._session.announce([CardShown(cast(snap.CardTurned, turned))])

    def _settle(self, turn: snap.Turn, _now: int) -> None:
        self._submit(turn)

    def _take_press(self, _now: int) -> None:
        at, seat, request, touched = self._presses.unread.pop(0)
        self._press(seat, request, at, touched)

    def _press(self, seat: int, request: Request, at: int, touched: int | None = None) -> None:
        view, handicap = self._table, self._table.handicaps[seat]
        if request is Request.TURN:
            self._turner.asked |= seat == view.turn
            return
        waits = bool(self.audience.lag) or touched is not None
        may_win = len(view.pile) >= view.options.fewest and seat not in view.out
        reaches = waits and not handicap and may_win
        if not self._presses.is_hammering(seat, self._table):
            self._presses.delay(Waiting(seat, max(at + handicap, self._settled.now), touched))
            if handicap or reaches:
                self._turner.coming = None
        # The paw of a bot that must wait would give the snap away.
        if waits and (reaches or not self.seating.players[seat].bot):
            self._session.announce([PawDown(seat, reaches)])

    def _land(self, _now: int) -> None:
        seat, at, touched = self._presses.delayed.pop(0)
        at = max(at, self._settled.now)
        if self._presses.is_lost(Waiting(seat, at, touched), cast(State, self._session.state)):
            self._session.announce([SlapLost(seat)])
        elif not self._presses.is_hammering(seat, self._table):
            self._submit(Slap(seat, at))
        self._apply_handicaps()

    def _even_out(self) -> None:
        self.handicapper.even_out(self._table)
        self._apply_handicaps()

    def _apply_handicaps(self) -> None:
        for move in self.handicapper.take_moves(self._settled, self._presses.delayed):
            self._submit(move)

    def _note(self, event: Event) -> None:
        showing, state = self._showing, self._session.state
        if state.over or isinstance(event, snap.CardTurned | snap.Snapped | snap.WrongSlap):
            self._showing = None
        self._table = self._settled = state.view(None)
        if self._showing:
            self._table = state.apply(self._showing.turn)[0].view(None)
        if showing and isinstance(event, snap.CardTurned):
            return  # It was followed when it showed.
        if showing and not self._showing:
            self._bots.presses = showing.bots_before
        if showing and isinstance(event, SeatChanged):
            showing.bots_before.pop(event.seat, None)
        event = event.turned if isinstance(event, CardShown) else event
        self._follow(event, self.seating.players)
        if isinstance(event, snap.CardTurned):
            self._bots.look(event.at)

    def _follow(self, event: Event, players: Sequence[Player]) -> None:
        self.handicapper.note(event, self._stats.note(event), players)
        self._turner.note(event, self._table.options)
        if isinstance(event, snap.MatchEnded):
            pressed = self._presses.on_their_way(self._table.handicaps)
            self.cut_off = [*pressed, *self._bots.presses.items()]
        self._presses.note(event)
        if isinstance(event, SeatChanged):
            self._bots.presses.pop(event.seat, None)
