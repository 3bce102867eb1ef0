"""A lesson as data. Each step is a match of its own, opened on an arranged record."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from game.host.director import Audience, Director
from game.host.session import Session
from rules.catalog import open_match
from rules.record import Player, Record

LEARNER = 0


class Step(NamedTuple):
    """The words are untranslated. `{left}` and `{right}` stand for the learner's neighbours."""

    title: str
    moves: tuple[str, ...]
    advice: str = ""
    outcome: str = ""
    """Said once the moves are made. A step without one goes straight on."""


@dataclass(frozen=True)
class Lesson:
    steps: Sequence[Step]
    opening: Callable[[int], Sequence[str]]
    """The moves that lead to the position of the step with this number."""
    director: Callable[[Session[Any, Any], Audience | None, Sequence[str]], Director[Any, Any]]
    """Makes a director that keeps to a step's moves."""
    parting: str
    """What to remember, untranslated."""
    options: Mapping[str, object] = field(default_factory=dict)

    def direct(
        self,
        number: int,
        game: str,
        players: Sequence[Player],
        time_source: Callable[[], float] = lambda: 0.0,
        audience: Audience | None = None,
    ) -> Director[Any, Any]:
        """The director of one step. Its match is not saved."""
        match = open_match(Record(game, tuple(players), self.options, tuple(self.opening(number))))
        session = Session(match, Random(0), time_source)
        return self.director(session, audience, self.steps[number].moves)


def one_match(opening: Sequence[str], steps: Sequence[Step]) -> Callable[[int], Sequence[str]]:
    """The openings of steps that each go on where the one before left off."""
    return lambda number: [*opening, *(move for step in steps[:number] for move in step.moves)]
