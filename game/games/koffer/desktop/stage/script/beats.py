"""Turns a move's events into beats. A bot's are shorter, since the people are waiting."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.games.koffer.desktop.stage.moment import Moment, Panel, Turned, at_rest
from game.games.koffer.desktop.stage.script.beat import Beat
from game.games.koffer.desktop.stage.script.finale import finale
from game.games.koffer.desktop.stage.script.sentence import sentence_lines
from game.host.seats import Seat
from rules import koffer
from rules.koffer import NONSENSE, View
from rules.protocol import Event

GLIMPSE_MS = 1200
RESTING_MS = 1500


def beats(
    events: Sequence[Event], before: View, rest: Moment, seats: Sequence[Seat]
) -> Iterator[Beat]:
    """The beats that lead from the view `before` to the moment `rest`."""
    was, after = at_rest(before), rest.view
    lost, bot = None, was.seat is not None and bool(seats[was.seat].bot)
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
            case koffer.ChoiceGiven():
                yield Beat(rest, 0, "tick", ("choice",), False)
            case koffer.FriendAsked(seat):
                yield Beat(replace(was, seat=seat, next_up=rest.seat), 1200, None, ("ask-friend",))
            case koffer.LookBegan(second_look=True):
                yield Beat(rest, 0, "flip")
            case koffer.Drawn(seat):
                yield Beat(rest, 600 if seats[seat].bot else 0, "flip")
            case koffer.LookEnded():
                before = replace(before, faces=(None,) * len(before.faces), looking=())
                yield Beat(Moment(before, Panel.LOOK, None), 1100, "flip", ("hide",), False)
            case koffer.CardPutDown():
                yield from _putting_down(event, after)
            case koffer.Unpacked():
                yield Beat(Moment(after, Panel.BOX, None, "happy"), 0, None, ("unpacked",))
            case koffer.Hinted(thing=thing):
                gone = replace(rest, named=thing, right=False, mood="sorry", gone=True)
                yield Beat(gone, 2400, "wrong", ("gone",))
            case koffer.Packed() | koffer.Missed() | koffer.NonsenseTurned():
                yield from _turning(event, Moment(before, Panel.PICKER, event.seat), after, bot)
            case koffer.Recited(seat, thing, position):
                shown = replace(_revealed(was, position, thing), named=thing, seat=seat)
                happy = replace(shown, right=True, mood="happy")
                yield Beat(shown, 350, "flip")
                yield Beat(happy, 500 if bot else 800, "right")
                was = replace(happy, large=None, right=None, named=None)
            case koffer.SecondTry(seat, named):
                sorry = replace(was, seat=seat, named=named, right=False, mood="sorry")
                yield Beat(sorry, 0, "wrong", ("second-try",))
            case koffer.Misrecited(seat, named, thing, position):
                shown = replace(_revealed(was, position, thing), named=named, seat=seat)
                yield Beat(shown, 350, "flip", (f"card-{thing}",))
                sorry = replace(shown, right=False, mood="sorry", next_up=after.turn)
                yield Beat(sorry, 900, "wrong", () if bot else ("recite-wrong",))
                lost = Turned(position, thing)
            case koffer.RecitalEnded():
                yield from _boxing(was, lost, replace(after, train=before.train), bot)
            case koffer.TrainCame(train):
                coming = Moment(after, Panel.PICKER, was.seat, next_up=after.turn, train_comes=True)
                yield Beat(coming, 1300, "whistle", _train_lines(train))
            case koffer.MatchEnded():
                yield from finale(after, seats)


def _train_lines(train: koffer.Train) -> tuple[str, ...]:
    """Its whistle is enough for most of the way."""
    if train.away == 1:
        return ("train-close",)
    return ("train-nearer",) if train.misses == 1 and train.away else ()


def _putting_down(event: koffer.CardPutDown, after: View) -> Iterator[Beat]:
    """The card rests face up in its place. Only now does the voice say what a child has said."""
    card, turned = event.card, Turned(event.place, event.card)
    resting = Moment(after, Panel.BOX, event.seat, "happy", named=card, turned=turned)
    if card in NONSENSE:
        yield Beat(resting, 500, "place", least=500)
        joke = replace(resting, panel=Panel.JOKE, large=card)
        yield Beat(joke, RESTING_MS, "nonsense", (f"nonsense-{card}",), least=400)
    else:
        yield Beat(resting, RESTING_MS, "place", (f"card-{card}",), least=900)


def _turning(
    event: koffer.Packed | koffer.Missed | koffer.NonsenseTurned,
    was: Moment,
    after: View,
    bot: bool,
) -> Iterator[Beat]:
    card = event.card if isinstance(event, koffer.NonsenseTurned) else event.thing
    named = card if isinstance(event, koffer.Packed) else event.named
    shown = replace(was, named=named, turned=Turned(event.place, card), large=card)
    naming = f"card-{card}"
    yield Beat(shown, 380, "flip")
    if isinstance(event, koffer.Packed):
        found = replace(shown, right=True, mood="happy")
        yield Beat(found, 400, "right") if bot else Beat(found, 800, "right", (naming,))
        packing = replace(was, view=after, named=card, right=True, mood="happy")
        yield Beat(packing, 300 if bot else 750, "suitcase", () if bot else ("right",), False)
    elif isinstance(event, koffer.Missed):
        # The new bar shows while its cause still lies face up.
        barring = replace(was.view, barred=after.barred)
        sorry = replace(shown, view=barring, right=False, mood="sorry", next_up=after.turn)
        lines = (naming,) if bot else ("miss", naming)
        yield Beat(sorry, 0, "wrong", lines, lingers=True, least=GLIMPSE_MS)
    else:
        joke = replace(shown, panel=Panel.JOKE, mood="happy")
        told = Beat(joke, 1500, "nonsense", (f"nonsense-{card}",))
        going_back = replace(joke, next_up=after.turn)
        if event.to_recite:
            yield told
        elif bot:
            yield told._replace(moment=going_back, lingers=True, least=GLIMPSE_MS)
        else:
            yield told
            yield Beat(going_back, 0, None, ("nonsense-empty",), lingers=True, least=GLIMPSE_MS)


def _revealed(was: Moment, position: int, thing: str) -> Moment:
    row = was.row or ()
    return replace(was, row=(*row[:position], thing, *row[position + 1 :]), large=thing)


def _boxing(was: Moment, lost: Turned | None, after: View, bot: bool) -> Iterator[Beat]:
    if lost is None and bot:
        yield Beat(was, 500, "cheer")
    elif lost is None:
        for line in sentence_lines(was.face_up):
            yield Beat(was, 0, None, (line,))
        yield Beat(was, 900, "cheer", ("recite-done",))
    shut = (None,) * len(was.row or ())
    over_box = replace(was, view=after, panel=Panel.AWAY, row=shut, lost=lost, boxing=True)
    over_box = replace(over_box, next_up=after.turn)
    yield Beat(over_box, 700 if bot else 1100, "flip", () if lost or bot else ("to-box",), False)
    shut_away = Moment(after, Panel.AWAY, was.seat, was.mood, next_up=after.turn)
    yield Beat(shut_away, 550 if bot else 800, "box")
