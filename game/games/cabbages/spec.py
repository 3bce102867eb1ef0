"""What shared code knows of Cabbages."""

from collections.abc import Iterator
from statistics import fmean

from game.games.cabbages import refusals
from game.games.cabbages.awards import AWARDS
from game.games.cabbages.director import CabbagesDirector
from game.games.cabbages.length import minutes
from game.games.cabbages.lesson import lesson
from game.games.cabbages.obstacles import obstacle
from game.games.cabbages.words import CARD_STYLE
from game.games.spec import PRINTED, Figure, GameSpec, Numbered, Preset, Sample, Statistics
from game.text import N_, _
from rules.cabbages import FAMILY, RoundEnded, View
from rules.cabbages.bots import make_bot

PRESETS = {
    "printed": Preset(
        PRINTED.title,
        {},
        "presets/cabbages-printed",
        N_("The whole deck, and a round for each player."),
        12,
        minutes,
    ),
    "family": Preset(
        N_("Family game"),
        FAMILY,
        "presets/cabbages-family",
        N_("Eight cards each, and two rounds."),
        7,
        minutes,
    ),
}


def _points(_seats: int, events: Numbered) -> Iterator[Sample]:
    for move, event in events:
        if isinstance(event, RoundEnded):
            yield from (Sample(move, seat, points) for seat, points in enumerate(event.points))


def _progress(view: View, _events: object) -> list[int]:
    return [max(1, view.round), 0 if view.house.play_to else view.rounds]


def _rounds(number: int, rounds: int) -> str:
    if not rounds:
        return _("Round {number}").format(number=number)
    return _("Round {number} of {rounds}").format(number=number, rounds=rounds)


SPEC = GameSpec(
    CabbagesDirector,
    lesson,
    Statistics(
        _points,
        weekly=Figure(N_("Points a round, week by week"), fmean),
        usual=Figure(N_("Points a round"), fmean),
        best=Figure(N_("Fewest in a round"), min),
        nothing=N_("No round finished yet."),
        progress=_progress,
        describe_progress=_rounds,
    ),
    refusals.MESSAGES,
    presets=PRESETS,
    awards=AWARDS,
    obstacle=obstacle,
    card_style=CARD_STYLE,
    has_rounds=True,
    adviser=make_bot,
)
