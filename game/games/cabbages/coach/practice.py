"""Plays a round on from one of its mistakes. Nothing is saved, so nothing is counted."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.games.cabbages.director import CabbagesDirector
from game.host.director import Audience
from game.host.prompts import Prompt
from game.host.session import Session
from rules.cabbages import GAME
from rules.cabbages.bots.coach import Mistake
from rules.match import Match
from rules.record import Record

STAND_IN = "medium"


class PracticeDirector(CabbagesDirector):
    """The cards lie as they did in `real`. Bots play those of the other people."""

    def __init__(
        self,
        real: CabbagesDirector,
        mistake: Mistake,
        rng: Random,
        now: Callable[[], float],
        audience: Audience | None = None,
    ) -> None:
        self._mistake = mistake
        players = tuple(
            replace(player, bot=None if seat == mistake.better.seat else player.bot or STAND_IN)
            for seat, player in enumerate(real.seating.players)
        )
        moves = real.record.moves[: mistake.decision.index]
        match = Match(GAME, Record(GAME.name, players, real.record.options, moves), real.past())
        super().__init__(Session(match, rng, now), audience)

    @property
    def round_over(self) -> bool:
        return self.over or self.between_rounds

    def prompt(self, seat: int | None) -> Prompt:
        """The better card is marked at first. No next round is offered."""
        if self.round_over:
            return Prompt("over", {"seats": ()})
        prompt, better = super().prompt(seat), self._mistake.better
        if seat == better.seat and len(self.record.moves) == self._mistake.decision.index:
            return replace(prompt, suggested=better, extras=())
        return prompt
