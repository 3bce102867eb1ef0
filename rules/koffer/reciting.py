"""Reciting a suitcase after a nonsense card (K8, K9)."""

from dataclasses import replace

from rules.errors import Illegal
from rules.koffer.events import FriendAsked, Misrecited, RecitalEnded, Recited, SecondTry
from rules.koffer.position import Outcome, Position, begin_turn
from rules.koffer.train import after_miss
from rules.koffer.view import Recital


def recite(now: Position, seat: int, named: str) -> Outcome:
    recital = now.recital
    assert recital is not None
    now.require_thing(named)
    if named == recital.missed:
        raise Illegal("koffer-tried-already", thing=named)
    if recital.choice and named not in recital.choice:
        raise Illegal("koffer-outside-choice")
    position = len(recital.turned)
    thing = now.suitcase[position]
    if named == thing:
        recital = Recital(recital.nonsense, recital.place, (*recital.turned, thing))
        if recital.turned == now.suitcase:
            return _finish(now, recital, Recited(seat, thing, position))
        return replace(now, recital=recital), (Recited(seat, thing, position),)
    if seat in now.options.second_try and recital.missed is None:
        now = replace(now, recital=replace(recital, missed=named))
        return now, (SecondTry(seat, named, position),)
    now = replace(now.without(thing), box=(*now.box, thing))
    return _finish(now, recital, Misrecited(seat, named, thing, position))


def ask_friend(now: Position, seat: int, friend: int) -> Outcome:
    recital = now.recital
    assert recital is not None
    now.require_seat(friend)
    if now.train is None:
        raise Illegal("koffer-not-together")
    if friend in (seat, now.turn, *recital.asked):
        raise Illegal("koffer-asked-already", seat=friend)
    recital = replace(recital, asked=(*recital.asked, friend))
    return replace(now, recital=recital), (FriendAsked(seat, friend),)


def _finish(now: Position, recital: Recital, last: Recited | Misrecited) -> Outcome:
    flawless = isinstance(last, Recited)
    ended = RecitalEnded(now.turn, recital.nonsense, recital.place, len(recital.turned), flawless)
    table, box = now.table_with(recital.place, None), (*now.box, recital.nonsense)
    now = replace(now, table=table, box=box, recital=None)
    return begin_turn(now, now.next_seat, last, ended) if flawless else after_miss(now, last, ended)
