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
        self._played_by: list[int] = []
        """The seat of each play of this round."""
        self._note(TakenBack())

    @property
    def next_at_screen(self) -> int | None:
        """People at one screen pass in turn. Whoever will lead goes last, and so can stay."""
        view = self.view(None)
        due = [seat for seat in self.due if seat in self.seating.at_screen]
        return min(due, key=lambda seat: (seat - view.dealer - 2) % view.seats, default=None)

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

    def prompt(self, seat: int | None) -> Prompt:
        if seat in self.seating.people and self.between_rounds:
            return Prompt("next-round", offers=(NextRound(),))
        prompt = super().prompt(seat)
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
            return Prompt("pass", {"receiver": (seat + 1) % view.seats}, view.hand, PASS_SIZE)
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
            elif isinstance(each, Played):
                self._played_by.append(each.play.seat)
