"""The deck for children who know no numbers yet."""

from functools import cache

from rules.cards import ACE, Card, Kind
from rules.deck import Deck
from rules.deck_file import standard_deck

PICTURES = "CRMB"
"""With four, an honest shuffle gives a pair about every five cards. Flames are left out, since
their colour lies between two of the others."""
COPIES = 18


@cache
def picture_deck() -> Deck:
    """A picture is written as the ace of its suit."""
    suits = tuple(map(standard_deck().suit, PICTURES))
    cards = tuple(Card(Kind.SUITED, code, ACE) for code in PICTURES for _copy in range(COPIES))
    return Deck("Pictures", suits, cards, {}, frozenset(), pictures=True)
