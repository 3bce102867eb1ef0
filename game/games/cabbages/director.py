"""Runs a match of Cabbages: who is asked what, when the next round begins, and taking back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from game.host.director import Audience
from game.host.prompts import Prompt
from game.host.session import Session, TakenBack
from game.host.turns import TurnDirector
from rules.cabbages import GAME, PASS_SIZE, Dealt, Move, Pass, Phase, Play, Played, View, decisions
from rules.cabbages.bots import coach, make_bot
from rules.errors import Illegal, Refusal
from rules.match import Match
from rules.protocol import Event

PLAY_MS, PASS_MS = 700, 350


@dataclass(frozen=True)
class NextRound:
    pass


@dataclass(frozen=True)
class TakeBack:
    """A lone person's last play of this round, and all that followed."""


def moves_a_round(view: View) -> int:
    """At most. Nothing before a round's deal matters to its play."""
    return 1 + view.seats + len(view.deck.cards)


class CabbagesDirector(TurnDirector[Move, View]):
    """Its prompts are "pass", which offers cards, "play" and "next-round"."""

    make_bot = make_bot

    def __init__(
        self,
        session: Session[Move, View],
        audience: Audience | None = None,
        script: Sequence[str] | None = None,
    ) -> None:
        super().__init__(session, audience, script)
        self.open_hands: set[int] = set()
        """The seats that do without the curtain. No port sees more for that."""
        self._played_by: list[int | None] = []
        """For each play of this round the seat that chose it, or None if it played itself."""
        self._before_last_trick = 0
        self._note(TakenBack())

    @property
    def next_at_screen(self) -> int | None:
        """People at one screen pass in turn. Whoever will lead goes last, and so can stay."""
        view = self.view(None)
        due = [seat for seat in self.due if seat in self.seating.at_screen]
        if not due or self._last_card:
            return None
        return min(due, key=lambda seat: (seat - view.opener - 1) % view.seats)

    @property
    def curtained(self) -> bool:
        """Whether any hand at the shared screen must hide."""
        return self.seating.curtained and not self.open_hands.issuperset(self.seating.at_screen)

    def needs_curtain(self, seat: int) -> bool:
        """A last card is about to be played, so it is no secret once its turn has come."""
        hidden = self.seating.curtained and seat not in self.open_hands
        return hidden and self.view(None).hand_sizes[seat] > 1

    def show_hand(self, seat: int, shown: bool) -> None:
        (self.open_hands.add if shown else self.open_hands.discard)(seat)

    @property
    def between_rounds(self) -> bool:
        view = self.view(None)
        return view.phase is Phase.DEAL and bool(view.sheet)

    def next_round(self) -> None:
        self._session.play_table_move()

    def reviewer(self, rng: Random) -> Callable[[int], tuple[coach.Mistake, ...]]:
        """Gives a seat's costliest plays of this round. It is slow, and may run on any thread."""
        record, past, number = self.record, self.past(), self.view(None).round
        return lambda seat: coach.review(
            decisions(Match(GAME, record, past.copy()), seat, number), rng
        )

    def advance(self, now: int) -> None:
        if (play := self._last_card) is None:
            super().advance(now)
        elif now >= self._last_card_time and not (self.audience.showing or self.audience.listening):
            self._session.submit(play, play.seat)

    def next_wake(self) -> int | None:
        if self._last_card is None:
            return super().next_wake()
        return int(max(self.clock.now(), self._last_card_time))

    def prompt(self, seat: int | None) -> Prompt:
        if seat in self.seating.people and self.between_rounds:
            return Prompt("next-round", offers=(NextRound(),))
        prompt = super().prompt(None if self._last_card else seat)
        return replace(prompt, extras=(TakeBack(),)) if self._to_take_back(seat) else prompt

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        if isinstance(offer, TakeBack) and (count := self._to_take_back(seat)):
            self._session.take_back(count)
        elif isinstance(offer, NextRound) and self.between_rounds:
            self.next_round()
        elif isinstance(offer, TakeBack | NextRound):
            raise Illegal("prompt-gone")
        else:
            super().answer(seat, Pass(seat, offer) if isinstance(offer, tuple) else offer, stamp)

    def _ask(self, seat: int) -> Prompt:
        view = self.view(seat)
        if view.phase is Phase.PASS:
            return Prompt("pass", {"receiver": view.receiver(seat)}, view.hand, PASS_SIZE)
        refused: dict[Play, Refusal] = {}
        for play in (Play(seat, card) for card in view.hand if card not in view.playable):
            try:
                self._session.state.apply(play)
            except Illegal as why:
                # Its traceback would lead to the state.
                refused[play] = why.with_traceback(None)
        return Prompt("play", {"suit": view.trick.suit}, view.plays(), refused=refused)

    def _pause_before(self, move: Move) -> int:
        return PASS_MS if isinstance(move, Pass) else PLAY_MS

    @property
    def _last_card(self) -> Play | None:
        """A person's play to the last trick, which needs no asking unless it names a suit."""
        if self._script is not None or len(self._played_by) < self._before_last_trick:
            return None
        for seat in set(self.due).intersection(self.seating.people):
            if len(plays := self.view(seat).plays()) == 1:
                return plays[0]
        return None

    @property
    def _last_card_time(self) -> float:
        return self._since + round(PLAY_MS * self.audience.pace)

    @property
    def _table_is_due(self) -> bool:
        """After a round the scores stay up, unless there is nobody to read them."""
        read = self.watched or self.seating.people
        return super()._table_is_due and not (read and self.between_rounds)

    def _to_take_back(self, seat: int | None) -> int:
        alone = self.seating.people == [seat] and self._script is None
        if not alone or seat not in self._played_by or self.view(None).phase is not Phase.PLAY:
            return 0
        return self._played_by[::-1].index(seat) + 1

    @property
    def _recall(self) -> int:
        return moves_a_round(self.view(None))

    def _note(self, event: Event) -> None:
        super()._note(event)
        afresh = isinstance(event, TakenBack)
        for each in self._session.past_events(None, self._recall) if afresh else [event]:
            if isinstance(each, Dealt):
                self._played_by.clear()
                self._before_last_trick = (each.hand_size - 1) * len(each.hands)
            elif isinstance(each, Played):
                chosen = len(self._played_by) < self._before_last_trick or each.play.suit
                self._played_by.append(each.play.seat if chosen else None)
