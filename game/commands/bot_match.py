"""Whole matches between bots, each settled by a seed and its number alone."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game.games.catalog import GAMES
from game.host.director import Director
from game.host.session import Session
from rules.catalog import open_match
from rules.record import Player, Record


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
    preset: str = "printed"

    def start(self, number: int) -> Director[Any, Any]:
        """Match `number`, from 0. The seats take turns to start. Raises `BrokenRecord`."""
        players = tuple(
            Player(f"{level.capitalize()} {seat}", level) for seat, level in enumerate(self.levels)
        )
        spec, asked = GAMES[self.game].spec, {"rounds": self.rounds, "first": number % len(players)}
        options = {name: it for name, it in asked.items() if it}
        record = Record(self.game, players, {**spec.presets[self.preset].options, **options})
        return spec.director(Session(open_match(record), Random(f"{self.seed}/{number}")), None)

    def play(self, number: int) -> Outcome:
        director = self.start(number)
        director.run_until_needed()
        ending = director.seating.onlooker.snapshot()
        return Outcome(director.record, ending.scores, ending.winners)
