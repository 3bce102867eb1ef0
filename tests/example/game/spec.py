"""What shared code knows of Either End. Nothing here needs a window."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from game.games.spec import PRINTED, Figure, GameSpec, Numbered, Preset, Sample, Statistics
from game.host.lessons import Lesson, Step, in_turns, one_match, scripted
from game.host.turns import TurnDirector
from game.text import N_, ngettext
from rules.record import Player
from tests.example.game import refusals
from tests.example.rules import Move, Taken, View
from tests.example.rules.bots import make_bot


class EitherEndDirector(TurnDirector[Move, View]):
    make_bot = make_bot


STEPS = (
    Step(
        N_("Take an end"),
        ("0 take 0",),
        N_("Take the card at either end. You score its number."),
        N_("6 points! Now the next card shows."),
    ),
    Step(
        N_("Look again"),
        ("1 take 0", "0 take 0"),
        N_("{left} takes a card, and then you do. Pick the higher one."),
        N_("When the row is gone, the highest score wins."),
    ),
)


def lesson(players: Sequence[Player], options: Mapping[str, object]) -> Lesson:
    more = "" if options.get("short") else " 2M 3M 4M 5M 6M 7M"
    steps = one_match([f"deal 6F 5F 7F{more} 2F 3F 4F"], STEPS, {**options, "first": 0})
    parting = N_("Take the higher end, and hope for a low card behind it.")
    return Lesson(in_turns(steps, players, 2), scripted(EitherEndDirector), parting)


def _cards_taken(_seats: int, events: Numbered) -> Iterator[Sample]:
    for move, event in events:
        if isinstance(event, Taken):
            yield Sample(move, event.seat, event.card.rank)


def _minutes(_players: Sequence[Player], options: Mapping[str, object]) -> float:
    return 1 if options.get("short") else 2


def _left(count: int) -> str:
    return ngettext("{count} card left", "{count} cards left", count).format(count=count)


SPEC = GameSpec(
    EitherEndDirector,
    lesson,
    Statistics(
        _cards_taken,
        weekly=Figure(N_("Points a card, week by week"), fmean),
        usual=Figure(N_("Points a card"), fmean),
        best=Figure(N_("Highest card"), max),
        nothing=N_("No card taken yet."),
        progress=lambda view, _events: [len(view.row)],
        describe_progress=_left,
    ),
    refusals.MESSAGES,
    presets={
        "printed": PRINTED._replace(youngest=6, minutes=_minutes),
        "short": Preset(N_("A short row"), {"short": True}, youngest=4, minutes=_minutes),
    },
)
