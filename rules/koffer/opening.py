"""Getting the cards on to the table and into everyone's head (K1, K2, K11)."""

from dataclasses import replace

from rules.errors import Illegal
from rules.koffer import events
from rules.koffer.pictures import THINGS, require_playable
from rules.koffer.position import Outcome, Position, begin_turn
from rules.koffer.train import train_for
from rules.koffer.view import Train
from rules.protocol import Event


def lay(now: Position, cards: tuple[str, ...]) -> Outcome:
    if now.table:
        raise Illegal("koffer-laid-already")
    if not isinstance(cards, tuple | list):
        raise Illegal("koffer-no-thing")
    require_playable(cards, Illegal)
    now.options.require_agreed(cards)
    cards = tuple(cards)
    now = replace(now, things=tuple(thing for thing in THINGS if thing in cards))
    if now.options.together:
        agreed = now.options.train
        now = replace(now, train=Train(agreed) if agreed else train_for(len(now.things)))
    laid = events.Laid(len(cards), now.options.unpack, now.options.together)
    if now.options.unpack:
        return replace(now, table=(None,) * len(cards), box=cards, unpacking=True), (laid,)
    now = replace(now, table=cards, looking=tuple(range(now.seats)))
    return now, (laid, events.LookBegan(cards, second_look=False))


def choose_first(now: Position, seat: int) -> Outcome:
    now.require_seat(seat)
    if now.first_settled:
        raise Illegal("koffer-first-settled", rule="K2")
    return replace(now, first=seat, turn=seat, first_settled=True), (events.FirstChosen(seat),)


def may_look_again(now: Position) -> bool:
    return not now.looking and any(now.table)


def look_again(now: Position) -> Outcome:
    if not may_look_again(now):
        raise Illegal("koffer-looking" if now.looking else "koffer-nothing-to-see", rule="K1")
    now = replace(now, looking=tuple(range(now.seats)), second_look=True)
    return now, (events.LookBegan(now.table, second_look=True),)


def ready(now: Position, seat: int) -> Outcome:
    if seat not in now.looking:
        raise Illegal("koffer-ready-already", rule="K1", seat=seat)
    if now.looking == (seat,):
        return end_look(now, events.SeatReady(seat))
    looking = tuple(other for other in now.looking if other != seat)
    return replace(now, looking=looking), (events.SeatReady(seat),)


def may_skip_look(now: Position) -> bool:
    """A record may leave out the whole of the first look, and go from `lay` straight to `pack`."""
    return len(now.looking) == now.seats and not now.second_look


def end_look(now: Position, *before: Event) -> Outcome:
    after = replace(now, looking=(), second_look=False, first_settled=True)
    if now.second_look:
        return after, (*before, events.LookEnded())
    return begin_turn(after, now.first, *before, events.LookEnded())


def draw(now: Position) -> Outcome:
    card = now.box[0]
    drawn = events.Drawn(now.turn, card)
    return replace(now, box=now.box[1:], drawn=card, first_settled=True), (drawn,)


def put_down(now: Position, place: int) -> Outcome:
    assert now.drawn is not None
    now.require_place(place)
    if now.table[place] is not None:
        raise Illegal("koffer-place-taken", rule="K11")
    event = events.CardPutDown(now.turn, now.drawn, place)
    now = replace(now, table=now.table_with(place, now.drawn), drawn=None)
    if now.box:
        return replace(now, turn=now.next_seat), (event,)
    return begin_turn(replace(now, unpacking=False), now.first, event, events.Unpacked())
