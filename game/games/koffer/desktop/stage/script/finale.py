"""The end of a match: the cards that are left, the counting and the cheers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.games.koffer.desktop.stage.moment import Moment, Panel, Turned, at_rest
from game.games.koffer.desktop.stage.script.beat import Beat
from game.host.seats import Seat
from rules.koffer import NONSENSE, View


def finale(view: View, seats: Sequence[Seat]) -> Iterator[Beat]:
    ended = Moment(view, Panel.TALLY, None, "happy")
    yield from _leftovers(ended)
    rest = at_rest(view)
    ended = replace(ended, uncovered=rest.uncovered)
    if view.train:
        yield Beat(ended, 900, None, ("game-over" if view.winners else "train-here",))
        yield from _counting(replace(ended, row=view.shared, mood="calm"))
        yield Beat(rest, 2600, "cheer", ("train-made" if view.winners else "train-missed",))
        return
    yield Beat(ended, 900, None, ("game-over",))
    yield from _one_by_one(view, seats)
    line = f"wins-{seats[view.winners[0]].animal}" if len(view.winners) == 1 else "tie"
    yield Beat(rest, 2200, "cheer", (line,))


def _leftovers(moment: Moment) -> Iterator[Beat]:
    left = [Turned(at, card) for at, card in enumerate(moment.view.leftovers) if card in NONSENSE]
    if left:
        yield Beat(moment, 900, None, ("leftovers",))
    for turned in left:
        moment = replace(moment, uncovered=(*moment.uncovered, turned.at))
        joke = replace(moment, panel=Panel.JOKE, turned=turned, large=turned.card)
        yield Beat(joke, 1500, "nonsense", (f"nonsense-{turned.card}",))


def _one_by_one(view: View, seats: Sequence[Seat]) -> Iterator[Beat]:
    """Every suitcase is counted, the fullest last, and every player cheered."""
    suitcases = view.suitcases or ()
    counted: tuple[int, ...] = ()
    for seat in sorted(range(len(seats)), key=lambda seat: len(suitcases[seat])):
        opened = Moment(view, Panel.TALLY, seat, row=suitcases[seat], counted=counted)
        # The kind word about an empty suitcase would wear thin if it were said again.
        if opened.row or not counted:
            yield from _counting(opened)
        counted = (*counted, seat)
        cheered = replace(opened, count=len(suitcases[seat]), counted=counted, mood="happy")
        yield Beat(cheered, 1400, "cheer", (f"cheer-{seats[seat].animal}",))


def _counting(opened: Moment) -> Iterator[Beat]:
    yield Beat(replace(opened, count=0), 600, "suitcase", () if opened.row else ("count-0",))
    for count in range(1, len(opened.row or ()) + 1):
        yield Beat(replace(opened, count=count), 450, "count", (f"count-{count}",))
