"""Turns a move's events into beats: what is shown, said and heard, and for how long."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.games.koffer.desktop.stage.moment import Moment, Panel, Turned, at_rest
from game.host.seats import Seat
from rules import koffer
from rules.koffer import Phase, View
from rules.protocol import Event

GLIMPSE_MS = 1200


class Beat(NamedTuple):
    moment: Moment
    hold: float
    effect: str | None = None
    lines: tuple[str, ...] = ()
    hear_out: bool = True
    """Whether it also lasts until its first line has been said."""
    lingers: bool = False
    """A card is on show that goes back face down, and stays up for the players' chosen time."""
    least: float = 0
    """No skip cuts it shorter, so that a double click does not run on into what follows."""


def beats(
    events: Sequence[Event], before: View, rest: Moment, seats: Sequence[Seat]
) -> Iterator[Beat]:
    """The beats that lead from the view `before` to the moment `rest`."""
    was, after = at_rest(before), rest.view
    lost = None
    for event in events:
        match event:
            case koffer.Laid(in_box=in_box):
                yield Beat(rest, 0, "shuffle")
                if not in_box:
                    yield Beat(rest, 0, "deal")
            case koffer.FirstChosen(seat):
                chosen = Moment(after, Panel.YOUNGEST, seat, "happy", candidates=(seat,))
                yield Beat(chosen, 1100, "join", least=500)
            case koffer.SeatReady():
                yield Beat(rest, 0, "tick")
            case koffer.Hinted(places=(_, *_)):
                yield Beat(rest, 0, "tick", ("hint",), False)
            case koffer.LookBegan(second_look=True):
                yield Beat(rest, 0, "flip")
            case koffer.Drawn():
                yield Beat(rest, 0, "flip", (f"card-{after.drawn}",), False)
            case koffer.LookEnded():
                before = replace(before, faces=(None,) * len(before.faces), looking=())
                yield Beat(Moment(before, Panel.LOOK, None), 1100, "flip", ("hide",), False)
            case koffer.CardPutDown(seat):
                yield Beat(Moment(after, Panel.BOX, seat, "happy"), 500, "place")
            case koffer.Unpacked():
                yield Beat(Moment(after, Panel.BOX, None, "happy"), 0, None, ("unpacked",))
            case koffer.Hinted(thing=thing):
                gone = replace(rest, named=thing, right=False, mood="sorry", gone=True)
                yield Beat(gone, 2400, "wrong", ("gone",))
            case koffer.Packed() | koffer.Missed() | koffer.NonsenseTurned():
                yield from _turning(event, Moment(before, Panel.PICKER, event.seat), after)
            case koffer.Recited(thing=thing, position=position):
                shown = replace(_revealed(was, position, thing), named=thing)
                happy = replace(shown, right=True, mood="happy")
                yield Beat(shown, 350, "flip", (f"card-{thing}",))
                yield Beat(happy, 700, "right", ("recite-right",), False)
                was = replace(happy, large=None, right=None, named=None)
            case koffer.SecondTry(named=named):
                sorry = replace(was, named=named, right=False, mood="sorry")
                yield Beat(sorry, 0, "wrong", ("second-try",))
            case koffer.Misrecited(named=named, thing=thing, position=position):
                shown = replace(_revealed(was, position, thing), named=named)
                yield Beat(shown, 350, "flip", (f"card-{thing}",))
                sorry = replace(shown, right=False, mood="sorry", next_up=after.turn)
                yield Beat(sorry, 1800, "wrong", ("recite-wrong",), False)
                lost = Turned(position, thing)
            case koffer.RecitalEnded():
                yield from _boxing(was, lost, after)
            case koffer.MatchEnded():
                yield from finale(after, seats)


def _turning(
    event: koffer.Packed | koffer.Missed | koffer.NonsenseTurned, was: Moment, after: View
) -> Iterator[Beat]:
    card = event.card if isinstance(event, koffer.NonsenseTurned) else event.thing
    named = card if isinstance(event, koffer.Packed) else event.named
    shown = replace(was, named=named, turned=Turned(event.place, card), large=card)
    naming = f"card-{card}"
    yield Beat(shown, 380, "flip")
    if isinstance(event, koffer.Packed):
        yield Beat(replace(shown, right=True, mood="happy"), 800, "right", (naming,))
        packing = replace(was, view=after, named=card, right=True, mood="happy")
        yield Beat(packing, 750, "suitcase", ("right",), False)
    elif isinstance(event, koffer.Missed):
        # The new bar shows while its cause still lies face up.
        barring = replace(was.view, barred=after.barred)
        sorry = replace(shown, view=barring, right=False, mood="sorry", next_up=after.turn)
        yield Beat(sorry, 0, "wrong", (naming, "miss"), lingers=True, least=GLIMPSE_MS)
    else:
        joke = replace(shown, panel=Panel.JOKE, mood="happy")
        yield Beat(joke, 1500, "nonsense", (f"nonsense-{card}",))
        if not event.to_recite:
            joke = replace(joke, next_up=after.turn)
            yield Beat(joke, 0, None, ("nonsense-empty",), False, lingers=True, least=GLIMPSE_MS)


def _revealed(was: Moment, position: int, thing: str) -> Moment:
    row = was.row or ()
    return replace(was, row=(*row[:position], thing, *row[position + 1 :]), large=thing)


def _boxing(was: Moment, lost: Turned | None, after: View) -> Iterator[Beat]:
    if lost is None:
        yield Beat(was, 900, "cheer", ("recite-done",))
    shut = (None,) * len(was.row or ())
    over_box = replace(was, view=after, panel=Panel.AWAY, row=shut, lost=lost, boxing=True)
    over_box = replace(over_box, next_up=after.turn)
    yield Beat(over_box, 1100, "flip", () if lost else ("to-box",), False)
    yield Beat(Moment(after, Panel.AWAY, was.seat, was.mood, next_up=after.turn), 800, "box")


def finale(view: View, seats: Sequence[Seat]) -> Iterator[Beat]:
    """Every suitcase is counted, the fullest last, and every player cheered."""
    suitcases = view.suitcases or ()
    counted: tuple[int, ...] = ()
    yield Beat(Moment(view, Panel.TALLY, None, "happy"), 900, None, ("game-over",))
    for seat in sorted(range(len(seats)), key=lambda seat: len(suitcases[seat])):
        cards = suitcases[seat]
        opened = Moment(view, Panel.TALLY, seat, row=cards, count=0, counted=counted)
        yield Beat(opened, 600, "suitcase", () if cards else ("count-0",))
        for count in range(1, len(cards) + 1):
            yield Beat(replace(opened, count=count), 450, "count", (f"count-{count}",))
        counted = (*counted, seat)
        cheered = replace(opened, count=len(cards), counted=counted, mood="happy")
        yield Beat(cheered, 1400, "cheer", (f"cheer-{seats[seat].animal}",))
    line = f"wins-{seats[view.winners[0]].animal}" if len(view.winners) == 1 else "tie"
    yield Beat(at_rest(view), 2200, "cheer", (line,))


def instructions(rest: Moment, events: Sequence[Event], seats: Sequence[Seat]) -> tuple[str, ...]:
    """What the voice says once `events` have been acted out. Bots need no instructions."""
    view = rest.view
    happened = {type(event) for event in events}
    if rest.panel is Panel.YOUNGEST:
        return ("who-starts",)
    if view.phase is Phase.LOOK and koffer.SeatReady not in happened:
        return ("look-again" if view.second_look else "look", "ready")
    if rest.seat is None:
        return ()
    seat = seats[rest.seat]
    call: tuple[str, ...] = (f"turn-{seat.animal}",)
    if view.recital:
        return ("recite-next" if view.recital.turned else "recite",)
    if view.hint:
        return () if koffer.Hinted in happened else ("hint",)
    if view.drawn:
        call, task = () if koffer.Drawn in happened else (f"card-{view.drawn}",), "say-it"
    elif view.phase is Phase.DRAW:
        task = "draw"
    else:
        task = "pick"
        if happened & {koffer.Packed, koffer.Hinted}:
            call = ("again",) if koffer.Packed in happened and not seat.bot else ()
    return call if seat.bot else (*call, task)
