"""The moments that are likely to come next, so that their pictures can be painted ahead."""

from collections.abc import Iterator
from dataclasses import replace

from game.games.koffer.desktop.stage.moment import Moment, Panel, Turned
from rules.koffer import Bar


def likely_after(rest: Moment) -> Iterator[Moment]:
    """Which cards they show is mere guesswork: one thing brings the frame that all things share."""
    view = rest.view
    turn, seats = view.turn or 0, len(view.suitcase_sizes)
    if rest.panel is Panel.YOUNGEST:
        yield Moment(view, Panel.LOOK, None)
        yield replace(rest, seat=rest.candidates[0], mood="happy", candidates=rest.candidates[:1])
    elif rest.panel is Panel.LOOK and view.things:
        hidden = replace(view, faces=(None,) * len(view.faces), looking=())
        yield Moment(hidden, Panel.LOOK, None)
        yield from _turn(Moment(hidden, Panel.PICKER, turn), (turn + 1) % seats)
    elif rest.panel is Panel.PICKER and rest.row is None:
        yield from _turn(rest, (turn + 1) % seats)
        yield Moment(view, Panel.PICKER, (turn + 1) % seats)


def _turn(start: Moment, next_up: int) -> Iterator[Moment]:
    thing = start.view.things[0]
    named = replace(start, named=thing)
    shown = replace(named, turned=Turned(0, thing), large=thing)
    barred = replace(start.view, barred=Bar(place=0, thing=thing))
    yield start
    yield named
    yield replace(shown, view=barred, right=False, mood="sorry", next_up=next_up)
    yield replace(shown, right=True, mood="happy")
