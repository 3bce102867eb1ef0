"""The whole truth of a match of Cabbages. Screens and bots get views of it instead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Self, TypeVar

from rules.cabbages.checks import check_deal, check_pass, check_play
from rules.cabbages.events import (
    Dealt,
    MatchEnded,
    Passed,
    Played,
    Received,
    RoundEnded,
    TrickTaken,
)
from rules.cabbages.house import Passing
from rules.cabbages.moves import PASS_SIZE, Deal, Move, Pass, Play
from rules.cabbages.options import cards_to_deal, read_options, without
from rules.cabbages.position import Position
from rules.cabbages.trick import Trick
from rules.cabbages.view import Phase, View
from rules.cards import NEW_RULE
from rules.errors import Illegal
from rules.protocol import Event

T = TypeVar("T")


@dataclass(frozen=True)
class State(Position):
    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        return tuple(seat for seat, total in enumerate(self.scores) if total == min(self.scores))

    @property
    def dealer(self) -> int:
        return (self.options.first + max(self.round, 1) - 2) % self.options.seats

    def actors(self) -> tuple[int, ...]:
        if self.phase is Phase.PASS:
            return tuple(seat for seat, cards in enumerate(self.passed) if not cards)
        return () if self.turn is None else (self.turn,)

    def legal(self, seat: int) -> Sequence[Move]:
        if seat not in self.actors():
            return ()
        if self.phase is Phase.PASS:
            choices = dict.fromkeys(combinations(self.hands[seat], PASS_SIZE))
            return [Pass(seat, cards) for cards in choices]
        plays = list(self.view(seat).plays())
        if self.trick.on_led and NEW_RULE in self.hands[seat]:
            plays += [Play(seat, NEW_RULE, suit.code) for suit in self.options.deck.suits]
        return plays

    def deadline(self) -> None:
        return None

    def table_move(self, rng: Random, now: int) -> Deal | None:
        if self.phase is not Phase.DEAL:
            return None
        deck, seats = self.options.deck, self.options.seats
        cards = list(without(deck, deck.cards, self.set_aside))
        rng.shuffle(cards)
        return Deal(tuple(deck.sorted(cards[seat::seats]) for seat in range(seats)))

    def view(self, seat: int | None) -> View:
        exchanged = self.phase is not Phase.PASS
        return View(
            seat=seat,
            deck=self.options.deck,
            phase=self.phase,
            round=self.round,
            rounds=self.options.rounds,
            dealer=self.dealer,
            turn=self.turn,
            hand=() if seat is None else self.hands[seat],
            hand_sizes=tuple(map(len, self.hands)),
            playable=self.playable(seat),
            has_passed=tuple(map(bool, self.passed)),
            passed=() if seat is None else self.passed[seat],
            received=self.passed[seat - self._step] if seat is not None and exchanged else (),
            trick=self.trick,
            last_trick=self.last_trick,
            tricks_taken=self.tricks_taken,
            set_aside=self.set_aside,
            round_points=self.round_points,
            sheet=self.sheet,
            totals=self.scores,
            winners=self.winners,
            house=self.options.house,
            moon=self.moon,
            gone=self.gone,
        )

    def apply(self, move: Move) -> tuple[Self, tuple[Event, ...]]:
        if self.over:
            raise Illegal("match-over")
        match move:
            case Deal():
                check_deal(self, move)
                return self._deal(move)
            case Pass():
                check_pass(self, move)
                return self._pass(move)
            case Play():
                check_play(self, move)
                return self._play(move)
        raise Illegal("cabbages-not-a-move")

    @property
    def _step(self) -> int:
        return self.passing.step(self.options.seats)

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.options.seats

    def _deal(self, deal: Deal) -> tuple[Self, tuple[Event, ...]]:
        deck, seats = self.options.deck, self.options.seats
        hands = tuple(map(deck.sorted, deal.hands))
        state = replace(
            self,
            phase=Phase.PASS,
            round=self.round + 1,
            hands=hands,
            passed=((),) * seats,
            set_aside=without(deck, deck.cards, sum(hands, ())),
            tricks_taken=(0,) * seats,
            round_points=(0,) * seats,
            last_trick=None,
            moon=None,
            gone=(),
        )
        if state.passing is Passing.NONE:
            state = replace(state, phase=Phase.PLAY, turn=state._left_of(state.dealer))
        size = len(hands[0])
        return state, (
            Dealt(state.round, state.dealer, size, hands, state.set_aside, state.passing),
        )

    def _pass(self, move: Pass) -> tuple[Self, tuple[Event, ...]]:
        deck, seats, giver, step = self.options.deck, self.options.seats, move.seat, self._step
        cards = deck.sorted(move.cards)
        hands = _with(self.hands, giver, without(deck, self.hands[giver], cards))
        passed = _with(self.passed, giver, cards)
        event = Passed(giver, (giver + step) % seats, cards)
        if not all(passed):
            return replace(self, hands=hands, passed=passed), (event,)
        state = replace(
            self,
            phase=Phase.PLAY,
            turn=self._left_of(self.dealer),
            hands=tuple(deck.sorted(hand + passed[at - step]) for at, hand in enumerate(hands)),
            passed=passed,
        )
        received = (Received((seat + step) % seats, seat, gift) for seat, gift in enumerate(passed))
        return state, (event, *received)

    def _play(self, play: Play) -> tuple[Self, tuple[Event, ...]]:
        hand = self.hands[play.seat]
        place = hand.index(play.card)
        hands = _with(self.hands, play.seat, hand[:place] + hand[place + 1 :])
        trick = self.trick.after(play, self.options.deck.points.get(play.card, 0))
        played = Played(play, self.trick.suit, trick)
        winner = trick.winner
        if winner is None or len(trick.plays) < self.options.seats:
            return replace(self, hands=hands, trick=trick, turn=self._left_of(play.seat)), (played,)
        state = replace(
            self,
            hands=hands,
            turn=winner,
            trick=Trick(),
            last_trick=trick,
            gone=(*self.gone, *(each.card for each in trick.plays)),
            tricks_taken=_plus(self.tricks_taken, winner, 1),
            round_points=_plus(self.round_points, winner, trick.points),
            scores=_plus(self.scores, winner, trick.points),
        )
        state, ending = (state, ()) if hands[winner] else state._end_round()
        return state, (played, TrickTaken(winner, trick), *ending)

    def _end_round(self) -> tuple[Self, tuple[Event, ...]]:
        house, taken = self.options.house, self.round_points
        points = house.scored(taken)
        totals = tuple(
            total - took + due for total, took, due in zip(self.scores, taken, points, strict=True)
        )
        last = self.round == self.options.rounds or house.reached(totals)
        state = replace(
            self,
            phase=Phase.OVER if last else Phase.DEAL,
            turn=None,
            round_points=points,
            scores=totals,
            sheet=(*self.sheet, points),
            moon=house.moon(taken),
        )
        ended = RoundEnded(self.round, points, totals, state.moon)
        return state, (ended, MatchEnded(state.winners)) if state.over else (ended,)


def start(seats: int, options: Mapping[str, object]) -> State:
    agreed = read_options(seats, options)
    nothing, zeros = ((),) * seats, (0,) * seats
    set_aside = without(agreed.deck, agreed.deck.cards, cards_to_deal(agreed))
    return State(agreed, nothing, nothing, set_aside, zeros, zeros, zeros)


def summary(state: State) -> dict[str, object]:
    playable = dict.fromkeys(state.playable(state.turn))
    return {"turn": state.turn, "playable": [card.code for card in playable]}


def _with(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _plus(values: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return _with(values, seat, values[seat] + amount)
