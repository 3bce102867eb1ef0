"""Help for the smallest. A hint needs no chance, so a record need not say what it offered."""

from dataclasses import replace
from math import ceil

from rules.errors import Illegal
from rules.koffer.events import ChoiceGiven, HelpChanged, Hinted
from rules.koffer.moves import SetHelp
from rules.koffer.packing import require_nameable
from rules.koffer.pictures import NONSENSE
from rules.koffer.position import Outcome, Position
from rules.koffer.view import Hint

CHOICES = 3
FAR_BEHIND = 3


def may_ask_clue(now: Position) -> bool:
    """Against others, hints after the first are for catching up, or they would decide the match."""
    if now.turn not in now.options.hints or now.hint:
        return False
    behind = max(now.scores) - now.scores[now.turn]
    return now.train is not None or now.turn not in now.clued or behind >= FAR_BEHIND


def ask_clue(now: Position, named: str) -> Outcome:
    """Three of the things' places, or as many as are left."""
    places = [place for place in _open_places(now) if now.table[place] not in NONSENSE]
    on_table = _can_be_found(now, named)
    if not may_ask_clue(now):
        raise Illegal("koffer-doing-well", seat=now.turn)
    if not on_table:
        return now, (Hinted(now.turn, named, ()),)
    group = _three_with(places.index(now.table.index(named)), len(places))
    now = replace(now, clued=now.clued | {now.turn})
    return _hinted(now, named, tuple(places[index] for index in group))


def ask_hint(now: Position, named: str) -> Outcome:
    """The hint of older records, whose places may hold nonsense."""
    places = _open_places(now)
    if not _can_be_found(now, named):
        return now, (Hinted(now.turn, named, ()),)
    groups = ceil(len(places) / CHOICES)
    first = places.index(now.table.index(named)) % groups
    return _hinted(now, named, tuple(places[first::groups]))


def ask_choice(now: Position, seat: int) -> Outcome:
    """Three things, of which one is the suitcase's next card."""
    recital = now.recital
    assert recital is not None
    _require_hints(now, seat)
    if recital.choice:
        raise Illegal("koffer-choice-given")
    things = [thing for thing in now.things if thing not in (*recital.turned, recital.missed)]
    group = _three_with(things.index(now.suitcase[len(recital.turned)]), len(things))
    choice = tuple(things[index] for index in group)
    return replace(now, recital=replace(recital, choice=choice)), (ChoiceGiven(seat, choice),)


def set_help(now: Position, move: SetHelp) -> Outcome:
    now.require_seat(move.to)

    def seats(before: tuple[int, ...], on: bool) -> tuple[int, ...]:
        return tuple(it for it in range(now.seats) if (on if it == move.to else it in before))

    options = replace(
        now.options,
        second_try=seats(now.options.second_try, move.second_try),
        hints=seats(now.options.hints, move.hints),
    )
    return replace(now, options=options), (HelpChanged(move.to, move.second_try, move.hints),)


def _three_with(index: int, count: int) -> list[int]:
    """`count` items are dealt into groups, and a short group is filled up with the first others.

    Dealing spreads a group out, which helps a rough memory most.
    """
    groups = ceil(count / CHOICES)
    group = range(index % groups, count, groups)
    others = [other for other in range(count) if other not in group]
    return sorted([*group, *others][:CHOICES])


def _open_places(now: Position) -> list[int]:
    barred = now.barred and now.barred.place
    return [place for place, card in enumerate(now.table) if card and place != barred]


def _can_be_found(now: Position, named: str) -> bool:
    """Refuses a hint that may not be asked for."""
    _require_hints(now, now.turn)
    if now.hint:
        raise Illegal("koffer-hint-given", thing=now.hint.thing)
    require_nameable(now, named)
    return named in now.table


def _require_hints(now: Position, seat: int) -> None:
    if seat not in now.options.hints:
        raise Illegal("koffer-no-hints", seat=seat)


def _hinted(now: Position, named: str, places: tuple[int, ...]) -> Outcome:
    return replace(now, hint=Hint(named, places)), (Hinted(now.turn, named, places),)
