"""The cards in play, numbered, and grouped the way that a player thinks of them."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rules.cards import Card, Kind
from rules.deck import Deck

BOMB_POINTS = 5
"""A suited card worth this much is a bomb. The standard deck has one, the Jack of Rainbows."""
SMALL_HAND = 9
"""Dealt no more cards than this, players think differently."""


class Pack:
    """A card is its index in `cards`, so twins differ. Lists run from low to high."""

    def __init__(self, deck: Deck, set_aside: tuple[Card, ...]) -> None:
        cards = self.cards = deck.sorted((Counter(deck.cards) - Counter(set_aside)).elements())
        points = self.points = [deck.points.get(card, 0) for card in cards]
        self.every = range(len(cards))
        self.suit_codes = [suit.code for suit in deck.suits]
        self.suits = [[c for c in self.every if cards[c].suit == code] for code in self.suit_codes]
        self.suited = self._of_kind(Kind.SUITED)
        self.jokers = self._of_kind(Kind.JOKER)
        self.rules = self._of_kind(Kind.NEW_RULE)
        self.ons = self._of_kind(Kind.NO)
        self.scoring = [c for c in self.every if points[c]]
        self.blanks = [c for c in self.suited if not points[c]]
        self.small_scorers = [c for c in self.suited if 0 < points[c] < BOMB_POINTS]
        self.bombs = [c for c in self.suited if points[c] >= BOMB_POINTS]
        self.harmless = [c for c in self.suited if c not in self.bombs]
        self.heavy = self.bombs + self.ons

    def numbers(self, cards: Iterable[Card], among: Iterable[int]) -> list[int]:
        """A different number from `among` for each of `cards`."""
        free: dict[Card, list[int]] = {}
        for number in among:
            free.setdefault(self.cards[number], []).append(number)
        return [free[card].pop() for card in cards]

    def _of_kind(self, kind: Kind) -> list[int]:
        found = (c for c in self.every if self.cards[c].kind is kind)
        return sorted(found, key=lambda c: self.cards[c].rank)


@lru_cache(maxsize=4)
def pack_of(deck: Deck, set_aside: tuple[Card, ...]) -> Pack:
    return Pack(deck, set_aside)
