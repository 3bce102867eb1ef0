"""What shared code knows of Koffer packen."""

from collections.abc import Iterator
from statistics import fmean

from game.games.koffer import refusals
from game.games.koffer.awards import AWARDS
from game.games.koffer.director import KofferDirector
from game.games.koffer.length import minutes
from game.games.koffer.lesson import lesson
from game.games.koffer.obstacles import obstacle
from game.games.koffer.things import the_thing
from game.games.spec import PRINTED, Figure, GameSpec, Numbered, Preset, Sample, Statistics
from game.text import N_, ngettext
from rules.koffer import SMALL_NONSENSE, SMALL_THINGS, RecitalEnded

PRESETS = {
    "printed": Preset(
        PRINTED.title,
        {},
        "presets/koffer-packen-printed",
        N_("All 36 cards, for long memories."),
        7,
        minutes,
    ),
    "small-children": Preset(
        N_("For smaller children"),
        {"unpack": True, "things": SMALL_THINGS, "nonsense": SMALL_NONSENSE},
        "presets/koffer-packen-small-children",
        N_("A few things, and we unpack them together."),
        3,
        minutes,
    ),
    "together": Preset(
        N_("Packing together"),
        {"unpack": True, "things": SMALL_THINGS, "nonsense": SMALL_NONSENSE, "together": True},
        "presets/koffer-packen-together",
        N_("One suitcase for all. Be ready before the train!"),
        3,
        minutes,
    ),
}


def _flawless_recitals(_seats: int, events: Numbered) -> Iterator[Sample]:
    for move, event in events:
        if isinstance(event, RecitalEnded) and event.flawless:
            yield Sample(move, event.seat, event.recited)


def _packed(count: int) -> str:
    return ngettext("{count} thing packed", "{count} things packed", count).format(count=count)


SPEC = GameSpec(
    KofferDirector,
    lesson,
    Statistics(
        _flawless_recitals,
        weekly=Figure(N_("Most things remembered, week by week"), max),
        usual=Figure(N_("Things remembered, on average"), fmean),
        best=Figure(N_("Most things remembered"), max),
        nothing=N_("No suitcase recited without a slip yet."),
        progress=lambda view, _events: [view.packed],
        describe_progress=_packed,
    ),
    refusals.MESSAGES,
    details={"thing": the_thing},
    presets=PRESETS,
    awards=AWARDS,
    obstacle=obstacle,
)
