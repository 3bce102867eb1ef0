"""Naming a thing and turning a card (K3 to K7, K10)."""

from dataclasses import replace

from rules.errors import Illegal
from rules.koffer.events import BarLifted, MatchEnded, Missed, NonsenseTurned, Packed
from rules.koffer.pictures import NONSENSE
from rules.koffer.position import Outcome, Position, begin_turn
from rules.koffer.train import after_miss
from rules.koffer.view import Bar, Recital


def pack(now: Position, named: str, place: int) -> Outcome:
    require_nameable(now, named)
    card = _card_to_turn(now, place)
    now = replace(now, hint=None) if now.hint else now
    if card == named:
        return _into_suitcase(now, card, place)
    if card in NONSENSE:
        to_recite = len(now.suitcase)
        turned = NonsenseTurned(now.turn, named, card, place, to_recite)
        if to_recite:
            return replace(now, barred=None, recital=Recital(card, place)), (turned,)
        return begin_turn(now, now.next_seat, turned)
    barred = Bar(card, place) if now.things_on_table > 1 else None
    return after_miss(now, Missed(now.turn, named, card, place), barred=barred)


def require_nameable(now: Position, named: str) -> None:
    now.require_thing(named)
    if now.barred and named == now.barred.thing:
        raise Illegal("koffer-barred-thing", rule="K5", thing=named)
    if now.hint and named != now.hint.thing:
        raise Illegal("koffer-hint-given", thing=now.hint.thing)


def _card_to_turn(now: Position, place: int) -> str:
    now.require_place(place)
    card = now.table[place]
    if card is None:
        raise Illegal("koffer-place-empty", rule="K3")
    if now.barred and place == now.barred.place:
        raise Illegal("koffer-barred-place", rule="K5")
    if now.hint and place not in now.hint.places:
        raise Illegal("koffer-outside-hint")
    return card


def _into_suitcase(now: Position, thing: str, place: int) -> Outcome:
    packed = Packed(now.turn, thing, place, len(now.suitcase))
    now = replace(now.with_packed(thing), table=now.table_with(place, None))
    left = now.things_on_table
    if left == 0:
        return now, (packed, MatchEnded(now.suitcases, now.winners))
    if now.train:
        return begin_turn(now, now.next_seat, packed)
    if left == 1 and now.barred:
        return replace(now, barred=None), (packed, BarLifted(now.barred))
    return now, (packed,)
