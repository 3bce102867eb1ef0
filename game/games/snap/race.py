"""The live referee of Super-snap: it turns stamped presses and the passing of time into moves.

Every time here is a match time, as `session.clock` gives it. In each frame a window
1. hands over the presses in the order they arrived, with `slap` and `request_turn`;
2. calls `advance(now)`;
3. animates `coming` face down, and calls `show_card` in the frame that is to show its face;
4. sleeps no later than `next_wake()`.
"""

from bisect import insort
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from game.games.snap.bots import RaceBots
from game.games.snap.even_us_out import PAY_BACK_PILES, even_handicaps, usual_reaction
from game.games.snap.pace import Pace, pace_for, verdict_time
from game.games.snap.stats import RaceStats, Verdict
from game.host.session import Session
from rules.protocol import Event
from rules.snap import (
    CardTurned,
    Dealt,
    Handicap,
    HandicapSet,
    Move,
    Reshuffled,
    Slap,
    SlapIgnored,
    Snapped,
    TimeUp,
    Turn,
    Turning,
    View,
    WrongSlap,
)
from rules.snap.bots import LEVELS
from rules.snap.moves import check_form

FLIGHT = 120
"""For how long a card travels face down."""

Task = tuple[int, Callable[[int], None]]


@dataclass(frozen=True)
class Coming:
    """A card that left `seat`'s hand face down at `since`, and may show from `due` on."""

    seat: int
    since: int
    due: int


class Race:
    """Make it before any other watcher of the session, so that they find `verdict` up to date."""

    bots_slap = True

    def __init__(
        self,
        session: Session[Move, View],
        known_reactions: Mapping[int, int] | None = None,
        *,
        watched: bool = True,
    ) -> None:
        """`known_reactions` are by seat. Unless `watched`, cards show without `show_card`."""
        self._session = session
        self._known = dict(known_reactions or {})
        self._watched = watched
        self.view = session.state.view(None)
        self._now = self.view.now
        self._shown: int | None = None
        self._paced: tuple[int, Pace] | None = None
        self.turn_asked = False
        self._spent: set[int] = set()
        self._new_handicaps: dict[int, int] = {}
        self._windfalls: dict[int, int] = {}
        self.bots = RaceBots(session)
        self.stats = RaceStats(len(session.match.players))
        self.coming: Coming | None = None
        """Goes back to None without a card showing if a slap calls the turn off."""
        self.delayed: list[Slap] = []
        """The slaps on their way, in the order that they will land."""
        self.frozen_until = 0
        """Until then the deal or the verdict shows, and no card leaves a hand."""
        for event in session.past_events(None):
            self._note(event)
        session.clock.skip_to(self._now)
        if self.view.pile:
            self.bots.see(self.view, self._now)
        session.watch(None, self._watch)

    @property
    def verdict(self) -> Verdict | None:
        return self.stats.verdict

    @property
    def holds_back_cards(self) -> bool:
        """While this holds, no card is turned and the pile is not reshuffled."""
        return False

    @property
    def pace(self) -> Pace:
        if self._paced is None or self._paced[0] != self._session.revision:
            self._paced = self._session.revision, self.work_out_pace()
        return self._paced[1]

    def slap(self, seat: int, at: int) -> int | None:
        """Takes a press, and says when it lands; None if it is only hammering on nothing."""
        self.advance(at)
        landing = self._press(seat, at)
        self.advance(max(at, self.view.now))
        return landing

    def request_turn(self, at: int, seat: int | None = None) -> bool:
        """Asks for the card that is due, as soon as the pace allows; False if there is none.

        With `seat` it is that player's own key, which turns only their card.
        """
        self.advance(at)
        if self.view.turn is None or seat not in (None, self.view.turn):
            return False
        self.turn_asked = True
        self.advance(at)
        return True

    def show_card(self, at: int) -> bool:
        """Turns the `coming` card, whose face can be read from `at`; False if it may not show."""
        self.advance(at)
        if self.coming is None or at < self.coming.due:
            return False
        self._turn(self.coming.seat, at)
        return True

    def set_handicap(self, seat: int, delay: int) -> None:
        """Takes effect once none of that seat's slaps is on its way. Raises `Illegal`."""
        move = Handicap(seat, delay, self.view.now)
        check_form(move, len(self.view.held), self.view.options.deck)
        self._new_handicaps[seat] = delay
        self._apply_handicaps()

    def advance(self, now: int) -> None:
        """Does, in order of time, all that is due up to `now`."""
        while (task := self._next_task()) is not None and task[0] <= now:
            self._now = max(self._now, task[0])
            task[1](now if self._watched else self._now)
        self._now = max(self._now, now)

    def next_wake(self) -> int | None:
        """When something next happens without a press; None once the match is over."""
        task = self._next_task()
        times = [task[0]] if task else []
        return min([*times, self.coming.due] if self.coming else times, default=None)

    def work_out_pace(self) -> Pace:
        view, bots = self.view, self.bots.seated()
        # Nobody needs time for a lone card, nor does anyone who is out.
        racing = [s for s in range(len(view.held)) if s not in view.out and len(view.pile) != 1]
        return pace_for(
            view.options,
            [bots[seat].slap_time(view.options) for seat in racing if seat in bots],
            [self._usual_reaction(seat) for seat in racing if seat not in bots],
        )

    def _next_task(self) -> Task | None:
        """Of tasks due in the same millisecond, the one listed first goes first."""
        view = self.view
        if view.winners:
            return None
        if not view.dealt:
            return 0, lambda _now: self._deal()
        tasks: list[Task] = []
        if (limit := view.options.limit_ms) is not None:
            tasks.append((limit, lambda _now: self._session.submit(TimeUp(limit))))
        if self.delayed:
            tasks.append((self.delayed[0].at, lambda _now: self._land()))
        if (press := self.bots.next_press()) is not None:
            tasks.append((press[1], lambda _now: self._bot_press(*press)))
        if not (self.delayed or self.holds_back_cards) and (task := self._card_task()) is not None:
            tasks.append(task)
        return min(tasks, key=lambda task: task[0], default=None)

    def _card_task(self) -> Task | None:
        if self.coming is not None:
            turn = partial(self._turn, self.coming.seat)
            return None if self._watched else (self.coming.due, turn)
        seat, pace = self.view.turn, self.pace
        if seat is None:
            due = max(self._session.state.deadline() or 0, (self._shown or 0) + pace.unasked)
            return due, self._reshuffle
        if self.turn_asked:
            showing, pause = pace.showing, 0
        elif (
            self._session.match.players[seat].bot or self.view.options.turning is Turning.AUTOMATIC
        ):
            showing, pause = pace.unasked, 0
        else:
            showing, pause = pace.self_turn, pace.self_turn - FLIGHT
        leaves = 0 if self._shown is None else self._shown + showing - FLIGHT
        if not self.view.pile:
            leaves = max(leaves, self.frozen_until + pause)
        return leaves, partial(self._send_card, seat)

    def _deal(self) -> None:
        self._session.play_table_move()
        self._even_out()

    def _reshuffle(self, now: int) -> None:
        self._session.clock.skip_to(now)
        self._session.play_table_move()

    def _send_card(self, seat: int, now: int) -> None:
        if not self.view.pile:
            self._even_out()
        since = max(now, self._now)
        self.coming = Coming(seat, since, since + FLIGHT)

    def _turn(self, seat: int, at: int) -> None:
        self._session.submit(Turn(seat, max(at, self.view.now)))

    def _bot_press(self, seat: int, at: int) -> None:
        self.bots.pressed(seat)
        if self.bots_slap:
            self._press(seat, at)

    def _press(self, seat: int, at: int) -> int | None:
        view = self.view
        if view.winners or not view.dealt or self._is_hammering(seat):
            return None
        slap = Slap(seat, max(at + view.handicaps[seat], view.now))
        insort(self.delayed, slap, key=lambda slap: slap.at)
        if view.handicaps[seat]:
            self.coming = None
        return slap.at

    def _land(self) -> None:
        slap = self.delayed.pop(0)
        if not self._is_hammering(slap.seat):
            self._session.submit(Slap(slap.seat, max(slap.at, self.view.now)))
        self._apply_handicaps()

    def _is_hammering(self, seat: int) -> bool:
        """Whether a slap could only do nothing again, and so need neither wait nor be recorded."""
        return seat in self._spent and (len(self.view.pile) < 2 or seat in self.view.out)

    def _usual_reaction(self, seat: int) -> int | None:
        level = self._session.match.players[seat].bot
        known = LEVELS[level].typical if level else self._known.get(seat)
        return usual_reaction(self.stats.players[seat].reactions, known)

    def _even_out(self) -> None:
        if self.view.options.even_us_out:
            reactions = [self._usual_reaction(seat) for seat in range(len(self.view.held))]
            snaps = sum(player.snaps for player in self.stats.players)
            if snaps >= PAY_BACK_PILES * len(reactions):
                self._windfalls.clear()
            for seat, delay in even_handicaps(reactions, self.view, self._windfalls).items():
                self.set_handicap(seat, delay)

    def _apply_handicaps(self) -> None:
        for seat in sorted(self._new_handicaps.keys() - {slap.seat for slap in self.delayed}):
            delay = self._new_handicaps.pop(seat)
            if delay != self.view.handicaps[seat] and not self.view.winners:
                self._session.submit(Handicap(seat, delay, self.view.now))

    def _watch(self, event: Event) -> None:
        self.view = self._session.state.view(None)
        self._note(event)
        if isinstance(event, CardTurned):
            self.bots.see(self.view, event.at)

    def _note(self, event: Event) -> None:
        if isinstance(event, Snapped) and self._usual_reaction(event.seat) is None:
            self._windfalls[event.seat] = len(event.pile)
        self.stats.note(event)
        if isinstance(event, SlapIgnored):
            self._spent.add(event.seat)
        if isinstance(event, SlapIgnored | HandicapSet):
            return
        self.coming, self.turn_asked = None, False
        self._spent.clear()
        if isinstance(event, CardTurned):
            self._shown = event.at
        elif isinstance(event, Dealt | Snapped | WrongSlap | Reshuffled):
            at = 0 if isinstance(event, Dealt) else event.at
            self.frozen_until = at + verdict_time(self.view.options)
        else:
            self.delayed.clear()
