"""The director of a lesson's step."""

from dataclasses import replace
from typing import Any

from game.games.koffer.director import KofferDirector
from game.host.prompts import Prompt
from rules.koffer import Phase, Ready


class LessonDirector(KofferDirector):
    """People say that they have looked in any order. In all else, the script names the seat."""

    @property
    def scripted(self) -> Any:
        view, move = self.view(None), super().scripted
        if isinstance(move, Ready) and move.seat not in view.looking:
            return Ready(view.looking[0])
        return move

    @property
    def due(self) -> tuple[int, ...]:
        due = super().due
        if self.view(None).phase is Phase.RECITE and due:
            return (self.scripted.seat,)
        return due

    def prompt(self, seat: int | None) -> Prompt:
        prompt = super().prompt(seat)
        return replace(prompt, suggested=prompt.offers[0]) if prompt.key == "look" else prompt

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        if isinstance(offer, Ready) and offer in self.prompt(seat).offers:
            self._session.submit(offer, seat)
        else:
            super().answer(seat, offer, stamp)
