"""Facts that are true of one play and not of another, the most telling first."""

from collections.abc import Iterator

from rules.cabbages.bots.coach.look import Look
from rules.cabbages.bots.coach.reasons import Reason, Why
from rules.cabbages.bots.pack import BOMB_POINTS
from rules.cards import JOKER, NEW_RULE


def in_this_trick(better: Look, other: Look) -> Iterator[Reason]:
    """Why `better` takes fewer points at once."""
    if (bomb := other.invited) and not better.invited:
        yield Reason(Why.AVOIDS_BOMB, card=bomb)
    yield from _losing(better, other)
    if not better.behind:
        if better.winning and other.winning and better.trick.points < other.trick.points:
            why = Why.TAKES_FEWER if better.trick.points else Why.TAKES_EMPTY_TRICK
            yield Reason(why, points=better.trick.points, than=other.trick.points)
        return
    if other.winning and other.points >= better.points + BOMB_POINTS - 1:
        yield Reason(Why.STAKES_LESS, points=other.points)
    asks = better.winning and other.winning and better.trick.suit
    if asks and other.void_behind is not None and better.void_behind is None:
        yield Reason(Why.AVOIDS_VOID, suit=other.trick.suit, seat=other.void_behind)
    yield from _overtaken(better, other)
    if not other.safe and other.points > better.points:
        yield Reason(Why.STAKES_LESS, points=other.points)
    count, than = len(better.followers), len(other.followers)
    if asks and count > than:
        yield Reason(Why.WELL_FOLLOWED, suit=better.trick.suit, count=count, than=than)


def in_later_tricks(better: Look, other: Look) -> Iterator[Reason]:
    """Why `better` leaves a safer hand, or the lead with someone else."""
    card = better.card
    sheds = not better.winning and better.points > other.points
    shed = Reason(Why.SHEDS_POINTS, points=better.points)
    if not better.safe:
        shed = Reason(Why.DISCARDS, suit=better.trick.suit, points=better.points)
    if sheds and (card.wild or better.points >= BOMB_POINTS):
        yield shed
    if card == JOKER != other.card and better.trick.points < BOMB_POINTS:
        yield Reason(Why.SPENDS_JOKER)
    if NEW_RULE in better.kept and NEW_RULE not in other.kept:
        yield Reason(Why.KEEPS_NEW_RULE)
    if (bomb := better.bomb_out(above=False)) and not other.bomb_out(above=False):
        yield Reason(Why.SPENDS_CATCHER, card=bomb)
    if card.suit and better.higher + better.lower and not better.kept_of_suit:
        yield Reason(Why.MAKES_VOID, suit=card.suit)
    yield from _cards_kept(better, other)
    if sheds:
        yield shed
    if better.leads and (bomb := better.bomb_out(above=True)) and not other.bomb_out(above=True):
        yield Reason(Why.HUNTS_BOMB, card=bomb)
    yield from _losing(better, other)
    if card.suit and not better.higher + better.lower and other.higher + other.lower:
        yield Reason(Why.SPENDS_LONE_SUIT, suit=card.suit)
    if better.behind:
        yield from _overtaken(better, other)
    if len(better.kept_of_suit) == 1 < len(other.kept_of_suit):
        yield Reason(Why.NEARS_VOID, suit=card.suit)
    if not better.behind and better.winning and not other.winning and not better.trick.points:
        yield Reason(Why.TAKES_EMPTY_TRICK)


def _losing(better: Look, other: Look) -> Iterator[Reason]:
    winning = better.trick.winning
    if better.safe and not other.safe and winning:
        if better.card == NEW_RULE:
            yield Reason(Why.ESCAPES)
        elif better.card.suit and better.card.suit == winning.card.suit:
            yield Reason(Why.DUCKS, card=winning.card)
        else:
            yield Reason(Why.CANNOT_WIN)
    elif other.winning and not better.winning:
        yield Reason(Why.STAYS_BEHIND)


def _overtaken(better: Look, other: Look) -> Iterator[Reason]:
    """Both are winning for now."""
    if not (better.winning and other.winning and better.beaters):
        return
    suit, count, than = better.trick.suit, better.beaters, other.beaters
    if better.leads and better.card.suit and not better.duckers and other.duckers:
        yield Reason(Why.LEADS_LOWEST, suit=suit)
    if count > than:
        leading = Why.HANDS_ON_LEAD if better.card == NEW_RULE else Why.LEADS_LOW
        yield Reason(leading if better.leads else Why.STAYS_LOW, suit=suit, count=count, than=than)
    if len(better.duckers) < len(other.duckers):
        yield Reason(Why.HARD_TO_DUCK, count=len(better.duckers), than=len(other.duckers))


def _cards_kept(better: Look, other: Look) -> Iterator[Reason]:
    if other.card.wild:
        return
    worth = better.knowledge.view.deck.points
    if better.card.suit != other.card.suit and other.higher + other.lower:
        for own in other.kept_of_suit:
            if worth.get(own, 0) >= BOMB_POINTS:
                yield Reason(Why.KEEPS_GUARD, card=own)
    # The products compare the shares of lower cards.
    riskier = better.lower * other.higher >= other.lower * better.higher
    high = better.lower > other.lower and riskier
    spends = Reason(Why.SPENDS_HIGH_CARD, better.card.suit, count=better.lower, than=other.lower)
    if high and better.lower > better.higher:
        yield spends
    lowest = all(own.rank > other.card.rank for own in other.kept_of_suit)
    easier = better.lower > other.lower or better.higher < other.higher
    if lowest and other.higher > other.lower and easier and riskier and better.card != NEW_RULE:
        yield Reason(Why.KEEPS_LOW_CARD)
    if high:
        yield spends
