"""A deck in miniature for short hands: the same dangers, in about the same proportions."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from rules.cards import Card, Kind
from rules.deck import Deck

FEWEST_SUITS = 3


def miniature(deck: Deck, cards: Sequence[Card], seats: int, hand_size: int) -> list[Card]:
    """A hand of `hand_size` for each seat, out of `cards`, which must be enough."""
    wanted = seats * hand_size
    suits = _suits(deck, cards)
    scoring = sum(any(map(deck.points.get, suit)) for suit in suits)
    kinds = _wild_kinds(cards)
    shares = [max(1, round(len(kind) * wanted / len(cards))) for kind in kinds]
    wild = _in_turn(kind[:share] for kind, share in zip(kinds, shares, strict=True))
    del wild[max(len(kinds), wanted - scoring) :]
    # With under two cards of a suit in a hand, hardly anyone could follow.
    count = max(scoring, FEWEST_SUITS, min(seats, hand_size // 2))
    while count < len(suits) and len(wild) + sum(map(len, suits[:count])) < wanted:
        count += 1
    spare = _in_turn(kinds)
    for card in wild:
        spare.remove(card)
    return [*wild, *_in_turn(suits[:count]), *spare][:wanted]


def _suits(deck: Deck, cards: Sequence[Card]) -> list[list[Card]]:
    """The suits that score come first, and in each the costliest cards and then the highest."""

    def worth(card: Card) -> tuple[int, int]:
        return deck.points.get(card, 0), card.rank

    ranked = sorted(cards, key=worth, reverse=True)
    suits = [[card for card in ranked if card.suit == suit.code] for suit in deck.suits]
    return sorted(filter(None, suits), key=lambda suit: -worth(suit[0])[0])


def _wild_kinds(cards: Sequence[Card]) -> list[list[Card]]:
    """Of the ONs, the middling ones come first."""
    kinds = []
    for kind in (Kind.JOKER, Kind.NEW_RULE, Kind.NO):
        if group := [card for card in cards if card.kind is kind]:
            middle = sum(card.rank for card in group) / len(group)
            kinds.append(sorted(group, key=lambda card: abs(card.rank - middle)))
    return kinds


def _in_turn(groups: Iterable[list[Card]]) -> list[Card]:
    return [card for card in chain.from_iterable(zip_longest(*groups)) if card]
