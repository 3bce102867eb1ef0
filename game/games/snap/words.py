"""Super-snap's combinations and times in a player's words."""

from collections.abc import Sequence

from game.text import N_, _, ngettext
from game.text.cards import suit_called
from game.text.direction import isolated
from game.text.formats import decimal, listed
from rules.deck import Deck
from rules.snap import (
    Ask,
    Condition,
    EvenOutSet,
    OwnCombination,
    PaceSet,
)

Combination = str | OwnCombination

_PRINTED = {
    "pair": (N_("Pair"), N_("Two of one rank")),
    "run": (N_("Run"), N_("Three ranks in a row, up or down")),
    "suit": (N_("One suit"), N_("Three of one suit")),
    "odd-even": (N_("Odd-even"), N_("Three numbers in steps of two")),
    "skeletons": (N_("Skeletons"), N_("A NO and the number of its skeletons")),
    "no-rule": (N_("No rule"), N_("A NO, then a New Rule")),
    "five-suits": (N_("Five suits"), N_("One card of each suit")),
    "one-eyed": (N_("One-eyed"), N_("Two eye patches together")),
    "joker-pair": (N_("Joker pair"), N_("A pair with a Joker between")),
}
_ASKS = {
    Ask.RANK: N_("must have the rank"),
    Ask.SUIT: N_("must have the suit"),
    Ask.KIND: N_("must be"),
    Ask.SAME_RANK: N_("must match in rank"),
    Ask.SAME_SUIT: N_("must match in suit"),
    Ask.DIFFERENT_RANK: N_("must differ in rank"),
    Ask.DIFFERENT_SUIT: N_("must differ in suit"),
    Ask.NEIGHBOURS: N_("must be neighbours"),
    Ask.SUM: N_("must add up to"),
}
_CLAUSES = {
    Ask.SAME_RANK: N_("{cards} have the same rank"),
    Ask.SAME_SUIT: N_("{cards} have the same suit"),
    Ask.DIFFERENT_RANK: N_("{cards} have different ranks"),
    Ask.DIFFERENT_SUIT: N_("{cards} have different suits"),
    Ask.NEIGHBOURS: N_("{cards} have neighbouring ranks"),
    Ask.SUM: N_("{cards} add up to {what}"),
}
_VALUES = {
    "J": N_("Jack"),
    "Q": N_("Queen"),
    "K": N_("King"),
    "A": N_("Ace"),
    "number": N_("Any number"),
    "court": N_("Jack, Queen or King"),
    "joker": N_("Joker"),
    "rule": N_("New Rule"),
    "no": N_("NO"),
    "wild": N_("Any wild"),
    "suited": N_("Not wild"),
}


def name_of(combination: Combination) -> str:
    if isinstance(combination, OwnCombination):
        return isolated(combination.name)
    return _(_PRINTED[combination][0]) if combination in _PRINTED else isolated(combination)


def meaning_of(combination: Combination, deck: Deck) -> str:
    if isinstance(combination, str):
        return _("Two pictures the same") if deck.pictures else _(_PRINTED[combination][1])
    conditions, size = combination.conditions, combination.size
    in_order = sorted(conditions, key=lambda condition: condition.places)
    if [condition.places for condition in in_order] == [(at + 1,) for at in range(size)]:
        text, *others = (value_name(each.ask, each.value, deck) for each in in_order)
        for other in others:
            text = _("{earlier}, then {later}").format(earlier=text, later=other)
    else:
        clauses = (_condition(condition, size, deck) for condition in conditions)
        text = ". ".join(clause[0].upper() + clause[1:] for clause in clauses)
    if combination.reversible:
        return _("{conditions}, or the other way round").format(conditions=text)
    return text


def in_brief(own: OwnCombination) -> str:
    count = len(own.conditions)
    text = ngettext("{count} condition on {cards}", "{count} conditions on {cards}", count)
    return text.format(count=count, cards=cards(own.size))


def ask_name(ask: Ask) -> str:
    return _(_ASKS[ask])


def value_name(ask: Ask, value: str | int | None, deck: Deck) -> str:
    if ask is Ask.SUIT:
        return suit_called(str(value), deck)
    return _(_VALUES[str(value)]) if value in _VALUES else str(value)


def _condition(condition: Condition, size: int, deck: Deck) -> str:
    ask, value = condition.ask, condition.value
    clause = _(_CLAUSES[ask]) if ask in _CLAUSES else _("{what} as {cards}")
    what = "" if value is None else value_name(ask, value, deck)
    return clause.format(cards=_which_cards(condition.places, size), what=what)


def _which_cards(places: Sequence[int], size: int) -> str:
    if len(places) == size:
        return _("the two cards") if size == 2 else _("all {count} cards").format(count=size)
    if len(places) == 1:
        return _("card {number}").format(number=places[0])
    return _("cards {numbers}").format(numbers=listed([str(place) for place in sorted(places)]))


def agreed(event: EvenOutSet | PaceSet) -> str:
    if isinstance(event, PaceSet):
        return _("The waits are now {percent}% of the usual ones.").format(percent=event.pace)
    return _("“Even us out” is now on.") if event.on else _("“Even us out” is now off.")


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def milliseconds(time: int) -> str:
    return _("{time} ms").format(time=time)


def reaction(time: int) -> str:
    """Milliseconds as seconds, to the hundredth."""
    return _("{seconds} s").format(seconds=decimal(time / 1000, 2, padded=True))


def seconds(time: int) -> str:
    """Milliseconds as seconds, with no more places than they need, and at most two."""
    return _("{seconds} s").format(seconds=decimal(time / 1000, 2))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def delay(time: int) -> str:
    return "+" + seconds(time)


def waits(time: int) -> str:
    return _("Waits {time}").format(time=seconds(time))
