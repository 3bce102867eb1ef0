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
    Ask.RANK: N_("Rank"),
    Ask.SUIT: N_("Suit"),
    Ask.KIND: N_("Kind"),
    Ask.SAME_RANK: N_("Same rank"),
    Ask.SAME_SUIT: N_("Same suit"),
    Ask.DIFFERENT_RANK: N_("Different ranks"),
    Ask.DIFFERENT_SUIT: N_("Different suits"),
    Ask.NEIGHBOURS: N_("Neighbours"),
    Ask.SUM: N_("Add up to"),
}
_CLAUSES = {
    Ask.SAME_RANK: N_("{cards} have the same rank"),
    Ask.SAME_SUIT: N_("{cards} have the same suit"),
    Ask.DIFFERENT_RANK: N_("{cards} have different ranks"),
    Ask.DIFFERENT_SUIT: N_("{cards} have different suits"),
    Ask.NEIGHBOURS: N_("{cards} have neighbouring ranks"),
    Ask.SUM: N_("{cards} add up to {what}"),
}
# As a label, and as what a card is said to be.
_VALUES = {
    "8": ("8", N_("an 8")),
    "J": (N_("Jack"), N_("a Jack")),
    "Q": (N_("Queen"), N_("a Queen")),
    "K": (N_("King"), N_("a King")),
    "A": (N_("Ace"), N_("an Ace")),
    "number": (N_("Any number"), N_("a number")),
    "court": (N_("J, Q or K"), N_("a Jack, Queen or King")),
    "joker": (N_("Joker"), N_("a Joker card")),
    "rule": (N_("New Rule"), N_("a New Rule card")),
    "no": (N_("NO"), N_("a NO")),
    "wild": (N_("Any wild"), N_("a wild card")),
    "suited": (N_("Not wild"), N_("a card with a suit")),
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
    one_each = [it.places for it in in_order] == [(at + 1,) for at in range(size)]
    if one_each and size > 1 and not combination.bottom:
        text, *others = (_a_card(each, deck) for each in in_order)
        for other in others:
            text = _("{earlier}, then {later}").format(earlier=text, later=other)
    else:
        text = listed(list(dict.fromkeys(_clause(it, combination, deck) for it in conditions)))
    if combination.reversible and size > 1:
        text = _("{conditions}, or the other way round").format(conditions=text)
    if combination.bottom and size > 2:
        text = _("{conditions} (card 1 is the pile’s bottom card)").format(conditions=text)
    return text[0].upper() + text[1:]


def ask_name(ask: Ask) -> str:
    return _(_ASKS[ask])


def value_name(ask: Ask, value: str | int | None, deck: Deck) -> str:
    if ask is Ask.SUIT:
        return suit_called(str(value), deck)
    return _(_VALUES[str(value)][0]) if value in _VALUES else str(value)


def _a_card(condition: Condition, deck: Deck) -> str:
    value = str(condition.value)
    if condition.ask is Ask.SUIT:
        return _("one of the {suit}").format(suit=suit_called(value, deck))
    return _(_VALUES[value][1]) if value in _VALUES else _("a {number}").format(number=value)


def _clause(condition: Condition, own: OwnCombination, deck: Deck) -> str:
    which = _which_cards(condition.places, own)
    if condition.ask in _CLAUSES:
        return _(_CLAUSES[condition.ask]).format(cards=which, what=condition.value)
    one = len(condition.places) == 1
    clause = _("{cards} is {what}") if one else _("{cards} are each {what}")
    return clause.format(cards=which, what=_a_card(condition, deck))


def _which_cards(places: Sequence[int], own: OwnCombination) -> str:
    size = own.size
    if size == 1 or (own.bottom and size == 2):
        if len(places) == 2:
            return _("the top and bottom cards")
        return _("the top card") if places[0] == size else _("the bottom card")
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
