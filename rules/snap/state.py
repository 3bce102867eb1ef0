"""One moment of a Super-snap match, and what each move makes of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from random import Random

from rules.cards import Card
from rules.errors import Illegal
from rules.protocol import Event
from rules.snap import events
from rules.snap.events import Harmless, Share, SlapIgnored
from rules.snap.moves import (
    Deal,
    EvenOut,
    Handicap,
    Move,
    Reshuffle,
    SetPace,
    Slap,
    TimeUp,
    Turn,
    check_form,
)
from rules.snap.options import Options, read_options
from rules.snap.pile import QUICKEST_REACTION, Pile
from rules.snap.view import View

PENALTY_CARDS = 2
Hands = tuple[tuple[Card, ...], ...]
Step = tuple["State", tuple[Event, ...]]


@dataclass(frozen=True)
class LastSnap:
    """The pile just won, so that slower slaps can be told how far behind they were."""

    shown: int
    won: int
    slapped: frozenset[int]


@dataclass(frozen=True)
class State:
    options: Options
    hands: Hands
    handicaps: tuple[int, ...]
    dealt: bool = False
    pile: Pile = field(default_factory=Pile)
    turn: int | None = None
    last_turner: int = 0
    out: frozenset[int] = frozenset()
    now: int = 0
    last_snap: LastSnap | None = None
    winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def actors(self) -> tuple[int, ...]:
        """Every seat while play lasts: even the slap of one who is out is a legal move."""
        return tuple(range(len(self.hands))) if self.dealt and not self.over else ()

    def legal(self, seat: int) -> Sequence[Move]:
        """Turns and slaps. A handicap is an agreement rather than a play, and is not listed."""
        if seat not in self.actors():
            return ()
        slap = Slap(seat, self.now)
        return (Turn(seat, self.now), slap) if seat == self.turn else (slap,)

    def view(self, seat: int | None) -> View:
        return View(
            options=self.options,
            dealt=self.dealt,
            held=self.scores,
            pile=self.pile.cards,
            snappable=self.pile.snappable,
            turn=self.turn,
            out=tuple(sorted(self.out)),
            handicaps=self.handicaps,
            now=self.now,
            winners=self.winners,
        )

    def deadline(self) -> int | None:
        if not self.actors():
            return None
        times = (self.options.end_ms, self._reshuffle_time())
        return min((time for time in times if time is not None), default=None)

    def table_move(self, rng: Random, now: int) -> Move | None:
        if not self.dealt:
            cards, seats = self.options.deck.cards, len(self.hands)
            deck, first = rng.sample(cards, len(cards)), self.options.first
            return Deal(tuple(tuple(deck[(s - first) % seats :: seats]) for s in range(seats)))
        now, deadline = max(now, self.now), self.deadline()
        if deadline is None or now < deadline:
            return None
        if self._time_is_up(now):
            return TimeUp(now)
        return Reshuffle(tuple(rng.sample(self.pile.cards, len(self.pile.cards))), now)

    def apply(self, move: Move) -> Step:
        if self.over:
            raise Illegal("match-over")
        check_form(move, len(self.hands), self.options.deck)
        if isinstance(move, Deal):
            return self._deal(move.hands)
        if not self.dealt and not (isinstance(move, Handicap | EvenOut | SetPace) and move.at == 0):
            raise Illegal("snap-deal-first", rule="S1")
        if move.at < self.now:
            raise Illegal("snap-time-backwards", time=move.at, last=self.now)
        if isinstance(move, TimeUp):
            return self._time_up(move.at)
        if self._time_is_up(move.at):
            raise Illegal("snap-time-is-up", rule="S12")
        state = replace(self, now=move.at)
        match move:
            case Turn(seat):
                return state._turn(seat)
            case Slap(seat):
                return state._slap(seat)
            case Reshuffle(cards):
                return state._reshuffle(cards)
            case Handicap(seat, delay, at):
                handicaps = (*self.handicaps[:seat], delay, *self.handicaps[seat + 1 :])
                return replace(state, handicaps=handicaps), (events.HandicapSet(seat, at, delay),)
            case EvenOut(on, at):
                options = replace(self.options, even_us_out=on)
                return replace(state, options=options), (events.EvenOutSet(on, at),)
            case SetPace(pace, at):
                options = self.options.at_pace(pace)
                return replace(state, options=options), (events.PaceSet(pace, at),)

    def _deal(self, hands: Hands) -> Step:
        if self.dealt:
            raise Illegal("snap-dealt-already", rule="S1")
        state = replace(self, hands=hands, dealt=True)._turn_from(self.options.first)
        return state._settled(events.Dealt(state.scores, state.turn))

    def _turn(self, seat: int) -> Step:
        if self.turn is None:
            raise Illegal("snap-nothing-to-turn", rule="S2")
        if seat != self.turn:
            raise Illegal("not-your-turn", rule="S2", seat=seat, other=self.turn)
        card = self.hands[seat][0]
        state = replace(
            self,
            hands=self._with_hand(seat, self.hands[seat][1:]),
            pile=self.pile.add(card, self.now, self.options),
            last_turner=seat,
        )._turn_from(seat + 1)
        return state, (events.CardTurned(seat, self.now, card, state.scores, state.turn),)

    def _slap(self, seat: int) -> Step:
        press = self.now - self.handicaps[seat]
        seen = self.pile.as_pressed(press)
        if not seen.cards and (beaten := self._beaten(seat, press)):
            return beaten
        if seat in self.out:
            return self, (SlapIgnored(seat, self.now, Harmless.OUT),)
        if seen.snappable:
            return self._snap(seat, press, seen)
        if len(seen.cards) < 2:
            return self, (SlapIgnored(seat, self.now, Harmless.TOO_FEW),)
        if (shown := seen.spoiled_since(press - self.options.grace_ms)) is not None:
            return self, (SlapIgnored(seat, self.now, Harmless.JUST_SPOILED, press - shown),)
        return self._wrong_slap(seat, press, seen)

    def _beaten(self, seat: int, press: int) -> Step | None:
        last = self.last_snap
        if last is None or seat in last.slapped or press - last.shown < QUICKEST_REACTION:
            return None
        event = SlapIgnored(
            seat, self.now, Harmless.BEATEN, press - last.shown, self.now - last.won
        )
        return replace(self, last_snap=replace(last, slapped=last.slapped | {seat})), (event,)

    def _snap(self, seat: int, press: int, seen: Pile) -> Step:
        pile = self.pile.cards
        hands = self._with_hand(seat, self.hands[seat] + pile)
        empty = frozenset(other for other, hand in enumerate(hands) if not hand)
        out = frozenset() if self.options.nobody_out else empty
        last = LastSnap(seen.shown[-1], self.now, self.out | {seat})
        state = replace(self, hands=hands, pile=Pile(), turn=seat, out=out, last_snap=last)
        return state._settled(
            events.Snapped(
                seat=seat,
                at=self.now,
                found=seen.snappable,
                reaction=press - last.shown,
                pile=pile,
                unseen=len(pile) - len(seen.cards),
                went_out=tuple(sorted(out - self.out)),
                held=state.scores,
            )
        )

    def _wrong_slap(self, seat: int, press: int, seen: Pile) -> Step:
        pile, hand = self.pile.cards, self.hands[seat]
        penalty = hand[:PENALTY_CARDS] if self.options.penalty_cards else ()
        start = self.last_turner + 1 if self.turn is None else self.turn
        receivers = [other for other in self._clockwise(start) if other != seat]
        went_out = () if hand or self.options.nobody_out else (seat,)
        state = replace(
            self, hands=self._with_hand(seat, hand[len(penalty) :]), out=self.out.union(went_out)
        )
        state = state._shared(pile + penalty, receivers)._turn_from(start)
        miss, reaction = self.pile.explain(press, self.options)
        return state._settled(
            events.WrongSlap(
                seat=seat,
                at=self.now,
                miss=miss,
                reaction=reaction,
                pile=pile,
                unseen=len(pile) - len(seen.cards),
                penalty=len(penalty),
                shares=tuple(map(Share, cycle(receivers), [*pile, *[None] * len(penalty)])),
                went_out=went_out,
                came_back=tuple(sorted(self.out - state.out)),
                held=state.scores,
                turn=state.turn,
            )
        )

    def _reshuffle(self, cards: tuple[Card, ...]) -> Step:
        due = self._reshuffle_time()
        if due is None:
            raise Illegal("snap-reshuffle-cards-held", rule="S11")
        if self.now < due:
            raise Illegal("snap-reshuffle-early", rule="S11", time=due)
        if Counter(cards) != Counter(self.pile.cards):
            raise Illegal("snap-reshuffle-other-cards", rule="S11")
        receivers = [seat for seat in self._clockwise(self.last_turner + 1) if seat not in self.out]
        state = self._shared(cards, receivers)._turn_from(receivers[0])
        shares = tuple(map(Share, cycle(receivers), [None] * len(cards)))
        return state._settled(events.Reshuffled(self.now, shares, state.scores, state.turn))

    def _time_up(self, at: int) -> Step:
        if self.options.limit_ms is None:
            raise Illegal("snap-no-time-limit", rule="S12")
        if not self._time_is_up(at):
            raise Illegal("snap-time-left", rule="S12", time=self.options.end_ms)
        return replace(self, now=at)._ended(on_time=True)

    def _settled(self, event: Event) -> Step:
        """Ends the match if, with the pile gone, one player holds every card or overtime is won."""
        shared = sum(map(bool, self.hands)) > 1
        last_snap = isinstance(event, events.Snapped) and self.options.in_overtime(self.now)
        if shared and not last_snap:
            return self, (event,)
        state, ending = self._ended(on_time=shared, last_snap=last_snap)
        return state, (event, *ending)

    def _ended(self, on_time: bool, last_snap: bool = False) -> Step:
        held = self.scores
        winners = tuple(seat for seat, count in enumerate(held) if count == max(held))
        ending = events.MatchEnded(self.now, winners, on_time, held, last_snap)
        return replace(self, winners=winners, turn=None), (ending,)

    def _shared(self, cards: tuple[Card, ...], receivers: Sequence[int]) -> "State":
        """With `cards` dealt round under the hands; a card brings a player back in (S8)."""
        hands = list(self.hands)
        for place, seat in enumerate(receivers):
            hands[seat] += cards[place :: len(receivers)]
        out = frozenset(seat for seat in self.out if not hands[seat])
        return replace(self, hands=tuple(hands), pile=Pile(), out=out, last_snap=None)

    def _turn_from(self, start: int) -> "State":
        holders = (seat for seat in self._clockwise(start) if self.hands[seat])
        return replace(self, turn=next(holders, None))

    def _clockwise(self, start: int) -> list[int]:
        return [(start + step) % len(self.hands) for step in range(len(self.hands))]

    def _with_hand(self, seat: int, hand: tuple[Card, ...]) -> Hands:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def _reshuffle_time(self) -> int | None:
        return None if any(self.hands) else self.pile.shown[-1] + self.options.reshuffle_ms

    def _time_is_up(self, time: int) -> bool:
        return (end := self.options.end_ms) is not None and time >= end


def start(seats: int, options: Mapping[str, object]) -> State:
    return State(read_options(seats, options), ((),) * seats, (0,) * seats)


def summary(state: State) -> dict[str, object]:
    return {
        "turn": state.turn,
        "pile": len(state.pile.cards),
        "snappable": [found.name for found in state.pile.snappable],
        "out": sorted(state.out),
    }
