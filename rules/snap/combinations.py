"""The nine printed combinations (S3). Cards are always given oldest first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.cards import ACE, JACK, JOKER, NEW_RULE, Card, Kind
from rules.deck import Deck

Cards = Sequence[Card]


@dataclass(frozen=True)
class Found:
    """A combination on top of the pile, with the cards that form it, oldest first."""

    name: str
    cards: tuple[Card, ...]
    bottom: bool = False
    """Whether the first of `cards` is the pile's bottom card, apart from the others."""

    def places(self, count: int) -> tuple[int, ...]:
        """Where `cards` lie in a pile of `count` cards, 0 being its bottom."""
        return (*[0] * self.bottom, *range(count - len(self.cards) + self.bottom, count))


def number(card: Card) -> int | None:
    """What a card counts as a number: the ace is 1; courts and wild cards are none."""
    if card.wild or JACK <= card.rank < ACE:
        return None
    return 1 if card.rank == ACE else card.rank


def same_rank(one: Card, other: Card) -> bool:
    return one.kind is other.kind and (one.wild or one.rank == other.rank)


def _steps_by(step: int, values: Sequence[int]) -> bool:
    return {after - before for before, after in pairwise(values)} in ({step}, {-step})


def _pair(cards: Cards, deck: Deck) -> bool:
    return cards[0] == cards[1] if deck.pictures else same_rank(cards[0], cards[1])


def _run(cards: Cards, _deck: Deck) -> bool:
    if any(card.wild for card in cards):
        return False
    ace_high = [card.rank for card in cards]
    return _steps_by(1, ace_high) or _steps_by(1, [1 if r == ACE else r for r in ace_high])


def _suit(cards: Cards, _deck: Deck) -> bool:
    return not cards[0].wild and all(card.suit == cards[0].suit for card in cards)


def _odd_even(cards: Cards, _deck: Deck) -> bool:
    numbers = [value for value in map(number, cards) if value is not None]
    return len(numbers) == len(cards) and _steps_by(2, numbers)


def _skeletons(cards: Cards, _deck: Deck) -> bool:
    plain, no = sorted(cards)
    return no.kind is Kind.NO and number(plain) == no.rank


def _no_rule(cards: Cards, _deck: Deck) -> bool:
    return cards[0].kind is Kind.NO and cards[1] == NEW_RULE


def _five_suits(cards: Cards, _deck: Deck) -> bool:
    return len({card.suit for card in cards if card.suit}) == len(cards)


def _one_eyed(cards: Cards, deck: Deck) -> bool:
    return deck.one_eyed.issuperset(cards)


def _joker_pair(cards: Cards, _deck: Deck) -> bool:
    return cards[0] != JOKER and cards[1] == JOKER and same_rank(cards[0], cards[-1])


_PRINTED: dict[str, tuple[int, Callable[[Cards, Deck], bool]]] = {
    "pair": (2, _pair),
    "run": (3, _run),
    "suit": (3, _suit),
    "odd-even": (3, _odd_even),
    "skeletons": (2, _skeletons),
    "no-rule": (2, _no_rule),
    "five-suits": (5, _five_suits),
    "one-eyed": (2, _one_eyed),
    "joker-pair": (3, _joker_pair),
}
COMBINATIONS = tuple(_PRINTED)


def size_of(name: str) -> int:
    """The fewest cards that form a printed combination."""
    return _PRINTED[name][0]


def find_printed(names: Sequence[str], pile: Cards, deck: Deck) -> tuple[Found, ...]:
    """Those of the named combinations that lie on top of `pile`."""
    found = []
    for name in names:
        size, holds = _PRINTED[name]
        if name == "joker-pair":
            while size < len(pile) and pile[-2] == pile[-size] == JOKER:
                size += 1
        if len(pile) >= size and holds(pile[-size:], deck):
            found.append(Found(name, tuple(pile[-size:])))
    return tuple(found)
