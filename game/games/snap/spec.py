"""What shared code knows of Super-snap."""

from collections.abc import Iterator
from statistics import median

from game.games.snap import refusals
from game.games.snap.awards import AWARDS
from game.games.snap.director import Race
from game.games.snap.length import minutes
from game.games.snap.lesson import lesson
from game.games.snap.obstacles import obstacle
from game.games.snap.stats import RaceStats
from game.games.spec import PRINTED, Figure, GameSpec, Numbered, Preset, Sample, Statistics
from game.text import N_, _, ngettext
from game.text.formats import decimal
from rules import snap

PRESETS = {
    "printed": Preset(
        PRINTED.title,
        {},
        "presets/super-snap-printed",
        N_("All nine combinations, until one player has every card."),
        10,
        minutes,
    ),
    "quick": Preset(
        N_("A quick match"),
        snap.QUICK,
        "presets/super-snap-quick",
        N_("Nobody is out, and the most cards win."),
        7,
        minutes,
    ),
    "small-children": Preset(
        N_("With small children"),
        snap.PICTURE_SNAP,
        "presets/super-snap-small-children",
        N_("Slap two pictures that are the same."),
        3,
        minutes,
    ),
}


def _reactions(seats: int, events: Numbered) -> Iterator[Sample]:
    stats = RaceStats(seats)
    for move, event in events:
        if measured := stats.note(event):
            yield Sample(move, *measured)


def _turned(count: int) -> str:
    return ngettext("{count} card turned", "{count} cards turned", count).format(count=count)


def _seconds(milliseconds: float) -> str:
    return _("{number} seconds").format(number=decimal(milliseconds / 1000, 2, padded=True))


SPEC = GameSpec(
    Race,
    lesson,
    Statistics(
        _reactions,
        weekly=Figure(N_("Reaction time in seconds, week by week"), median),
        usual=Figure(N_("Usual reaction"), median),
        best=Figure(N_("Quickest slap"), min),
        nothing=N_("No snap slapped yet."),
        progress=lambda _view, events: [sum(isinstance(it, snap.CardTurned) for it in events)],
        describe_progress=_turned,
        value=_seconds,
        axis=lambda milliseconds: decimal(milliseconds / 1000, 2),
    ),
    refusals.MESSAGES,
    presets=PRESETS,
    awards=AWARDS,
    obstacle=obstacle,
)
