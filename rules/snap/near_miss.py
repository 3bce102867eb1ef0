"""Explains a pile that cannot be snapped."""

from collections.abc import Iterator

from rules.cards import ACE, JOKER, KING, Card, Kind
from rules.snap.combinations import COMBINATIONS, find_printed, number
from rules.snap.events import Miss, NearMiss
from rules.snap.options import Options

_CORNER = ([KING, ACE, 2], [2, ACE, KING])


def near_miss(pile: tuple[Card, ...], options: Options) -> NearMiss:
    """The likeliest reason to have slapped `pile`, which holds two or more cards and no snap."""
    return next(_near_misses(pile, options), NearMiss(Miss.NOTHING, pile[-2:]))


def _near_misses(pile: tuple[Card, ...], options: Options) -> Iterator[NearMiss]:
    deck, in_force = options.deck, options.combinations
    two, three, four = pile[-2:], pile[-3:], pile[-4:]
    for found in find_printed(COMBINATIONS, pile, deck):
        yield NearMiss(Miss.SWITCHED_OFF, found.cards, found.name)
    if len(three) == 3:
        # Any three cards in order, up or down, are one of these two arrangements.
        for order in ((three[1], three[0], three[2]), (three[0], three[2], three[1])):
            for found in find_printed(in_force, order, deck):
                if found.name in ("run", "odd-even"):
                    yield NearMiss(Miss.JUMBLED, three, found.name)
    if "run" in in_force and [card.rank for card in three if not card.wild] in _CORNER:
        yield NearMiss(Miss.ROUND_THE_CORNER, three, "run")
    if pile[-1] != JOKER:
        places = [place for place, card in enumerate(pile) if card != JOKER]
        for found in options.find([pile[place] for place in places]):
            if not found.bottom:
                cards = pile[places[-len(found.cards)] :]
                yield NearMiss(Miss.JOKER_INTERRUPTS, cards, found.name)
    if "no-rule" in in_force and find_printed(["no-rule"], two[::-1], deck):
        yield NearMiss(Miss.WRONG_ORDER, two, "no-rule")
    plain, no = sorted(two)
    skeletons = {card.rank for card in deck.cards if card.kind is Kind.NO}
    if "skeletons" in in_force and no.kind is Kind.NO and number(plain) in skeletons:
        yield NearMiss(Miss.SKELETON_COUNT, two, "skeletons")
    if "suit" in in_force and two[0].suit == two[1].suit != "":
        yield NearMiss(Miss.ONE_SHORT, two, "suit")
    if "five-suits" in in_force and len({card.suit for card in four if card.suit}) == 4:
        yield NearMiss(Miss.ONE_SHORT, four, "five-suits")
