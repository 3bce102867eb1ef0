"""Runs a match of Super-snap between bots."""

from typing import Any

from game.games.snap.unwatched import play_out
from game.host.director import Director
from game.host.prompts import Prompt
from rules.errors import Illegal
from rules.snap import Move, View


class SnapDirector(Director[Move, View]):
    """The window still directs its own races, so people are asked nothing here."""

    def advance(self, now: int) -> None:
        play_out(self._session)

    def next_wake(self) -> int | None:
        return None if self.over else 0

    def prompt(self, seat: int | None) -> Prompt:
        return Prompt("wait")

    def answer(self, seat: int, offer: Any, stamp: float | None) -> None:
        raise Illegal("prompt-gone")
