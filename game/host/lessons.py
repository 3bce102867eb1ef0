"""A lesson as data. Each step is a match of its own, opened on an arranged record."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from game.host.director import Audience, Director
from game.host.session import Session
from game.text.animals import ANIMALS, animal_name
from rules.catalog import open_match
from rules.record import Player, Record

TEACHER = "owl"


class Step(NamedTuple):
    """The words are untranslated. `{left}` and `{right}` stand for the learner's neighbours."""

    title: str
    moves: tuple[str, ...]
    advice: str = ""
    outcome: str = ""
    """Said once the moves are made. A step without one goes straight on."""
    opening: tuple[str, ...] = ()
    """The moves that lead to its position."""
    options: Mapping[str, object] = {}
    players: tuple[Player, ...] = ()
    learner: int | None = 0
    """The seat whose turn it is to learn. Without one, the step is everyone's."""
    details: Callable[[], Mapping[str, object]] = dict
    """What else stands in the words, in the present language."""
    subject: Any = None
    """Whatever the game's director and teacher need to know of it."""


@dataclass(frozen=True)
class Lesson:
    steps: Sequence[Step]
    director: Callable[[Session[Any, Any], Audience | None, Step], Director[Any, Any]]
    """Makes a director that keeps to a step's moves."""
    parting: str
    """What to remember, untranslated."""
    parting_line: str | None = None
    """The same as a line of the voice."""

    @property
    def people(self) -> list[Player]:
        """All who take part, though a step may seat only some of them."""
        seated = (player for step in self.steps for player in step.players if not player.bot)
        return list(dict.fromkeys(seated))

    def direct(
        self,
        number: int,
        game: str,
        time_source: Callable[[], float] = lambda: 0.0,
        audience: Audience | None = None,
    ) -> Director[Any, Any]:
        """The director of one step. Its match is not saved."""
        step = self.steps[number]
        match = open_match(Record(game, step.players, step.options, step.opening))
        return self.director(Session(match, Random(0), time_source), audience, step)


LessonPlan = Callable[[Sequence[Player], Mapping[str, object]], Lesson]
"""The players, at least one of them a person, and their options give their lesson."""


def scripted(director: Callable[..., Director[Any, Any]]) -> Callable[..., Director[Any, Any]]:
    """A `TurnDirector` as a lesson needs it."""
    return lambda session, audience, step: director(session, audience, step.moves)


def partners(players: Sequence[Player], count: int) -> tuple[Player, ...]:
    """Bots to play a script's other seats, with animals that none of the `players` has."""
    taken = {TEACHER, *(player.animal for player in players)}
    spare = (animal for animal in ANIMALS if animal not in taken)
    return tuple(Player(animal_name(animal), "easy", animal) for animal in islice(spare, count))


def in_turns(steps: Sequence[Step], players: Sequence[Player], seats: int) -> list[Step]:
    """The people take seat 0 in turn, against bots. Steps are repeated until all have had one."""
    people = [player for player in players if not player.bot]
    bots, turns = partners(people, seats - 1), zip(cycle(steps), cycle(people))
    count = max(len(steps), len(people))
    return [step._replace(players=(person, *bots)) for step, person in islice(turns, count)]


def one_match(
    opening: Iterable[str], steps: Iterable[Step], options: Mapping[str, object]
) -> list[Step]:
    """Each step goes on where the one before left off."""
    made, opened = tuple(opening), []
    for step in steps:
        opened.append(step._replace(opening=made, options=options))
        made += step.moves
    return opened
