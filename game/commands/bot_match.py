"""Whole matches between bots, each settled by a seed and its number alone."""

from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from game.host.session import Session
from game.host.turn_bots import TurnBots
from rules.catalog import open_match
from rules.record import Player, Record

_TURN_BOTS = {"cabbages": "rules.cabbages.bots", "koffer-packen": "rules.koffer.bots"}


@dataclass(frozen=True)
class Outcome:
    record: Record
    scores: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Series:
    game: str
    levels: tuple[str, ...]
    seed: int
    rounds: int | None = None

    def start(self, number: int) -> Session[Any, Any]:
        """Match `number`, from 0. The seats take turns to start. Raises `BrokenRecord`."""
        players = tuple(
            Player(f"{level.capitalize()} {seat}", level) for seat, level in enumerate(self.levels)
        )
        options = {"rounds": self.rounds, "first": number % len(players)}
        record = Record(self.game, players, {name: it for name, it in options.items() if it})
        return Session(open_match(record), Random(f"{self.seed}/{number}"))

    def play(self, number: int) -> Outcome:
        session = self.start(number)
        if self.game in _TURN_BOTS:
            _take_turns(session, TurnBots(session, import_module(_TURN_BOTS[self.game]).make_bot))
        else:
            from game.games.snap.unwatched import play_out

            play_out(session)
        return Outcome(session.record, session.scores, session.winners)


def _take_turns(session: Session[Any, Any], bots: TurnBots[Any, Any]) -> None:
    while not session.over:
        if not session.play_table_move():
            session.submit(bots.think())
