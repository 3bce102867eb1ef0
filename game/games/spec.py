"""All that shared code may know of a game, beyond its rules and its line in the catalogue."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.games.awards import Award
from game.games.obstacles import Obstacle, Options
from game.host.bots import BotMaker
from game.host.director import Audience, Director
from game.host.lessons import LessonPlan
from game.host.session import Session
from game.text import N_
from game.text.cards import PLAIN, CardStyle
from game.text.formats import decimal
from rules.protocol import Event
from rules.record import Player

Reduce = Callable[[Sequence[int]], float]
Numbered = Iterable[tuple[int, Event]]
"""Events, each after the index of its move."""


class Preset(NamedTuple):
    """A named set of options, and its tile in set-up. The words are untranslated."""

    title: str
    options: Mapping[str, object]
    picture: str = ""
    """In `art/`, 240 by 150 with no ground. Without one, the game's cover stands in."""
    blurb: str = ""
    youngest: int = 0
    """The age from which it suits."""
    minutes: Callable[[Sequence[Player], Options], float] | None = None
    """How long these players take, under its options and the changes that they have made."""


PRINTED = Preset(N_("The whole game"), {})


def suited_to(presets: Mapping[str, Preset], age: int) -> str:
    """The most grown-up preset that someone of this age can play, or else the gentlest."""
    if within_reach := [name for name, preset in presets.items() if preset.youngest <= age]:
        return max(within_reach, key=lambda name: presets[name].youngest)
    return min(presets, key=lambda name: presets[name].youngest)


class Sample(NamedTuple):
    move: int
    seat: int
    value: int


class Figure(NamedTuple):
    label: str
    reduce: Reduce


@dataclass(frozen=True)
class Statistics:
    """What is measured of a player, and how the history words it. Labels are untranslated."""

    samples: Callable[[int, Numbered], Iterable[Sample]]
    """The number of seats and a match's events give the measurements."""
    weekly: Figure
    usual: Figure
    best: Figure
    nothing: str
    """Stands in for the chart until there is a sample."""
    progress: Callable[[Any, Sequence[Event]], list[int]]
    """An onlooker's view and the events give how far a match has come."""
    describe_progress: Callable[..., str]
    value: Callable[[float], str] = decimal
    axis: Callable[[float], str] = decimal


@dataclass(frozen=True)
class GameSpec:
    director: Callable[[Session[Any, Any], Audience | None], Director[Any, Any]]
    lesson: LessonPlan
    statistics: Statistics
    refusals: Mapping[str, str]
    """An untranslated sentence for each key of the game's own."""
    details: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """Words for the refusals' details of these names."""
    presets: Mapping[str, Preset] = field(default_factory=lambda: {"printed": PRINTED})
    obstacle: Callable[[int, Options], Obstacle | None] = lambda _seats, _options: None
    """What stands in the way of a new match with so many players and these options."""
    card_style: CardStyle = PLAIN
    has_rounds: bool = False
    """Whether it takes the option `rounds`, for which `simulate` has a flag."""
    adviser: BotMaker[Any, Any] | None = None
    """The bots that answer `advise`."""
    awards: Sequence[Award] = ()
    """What a player can be praised for. Whoever earns none is thanked for their company."""
