"""Finds cards that form a combination, for pictures, lessons and the combination builder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from random import Random

from rules.cards import JOKER, Card, Kind
from rules.deck import Deck
from rules.snap.combinations import COMBINATIONS, find_printed, size_of
from rules.snap.own import OwnCombination
from rules.snap.own_example import own_example

_CANDIDATES = 40


@lru_cache(maxsize=128)
def example(combination: str | OwnCombination, deck: Deck) -> tuple[Card, ...] | None:
    """Cards of `deck`, oldest first, that form a printed or own combination; None if none can."""
    # A fixed shuffle, so that an example suggests no likeness that the rule does not ask for.
    cards = Random(3).sample(deck.cards, len(deck.cards))
    if isinstance(combination, OwnCombination):
        return own_example(combination, cards)
    forming = (
        candidate
        for candidate in _candidates(combination, cards, deck)
        if find_printed([combination], candidate, deck)
    )
    return min(
        islice(forming, _CANDIDATES),
        key=lambda found: (len(find_printed(COMBINATIONS, found, deck)), found[0].wild),
        default=None,
    )


def _candidates(name: str, cards: Sequence[Card], deck: Deck) -> Iterator[tuple[Card, ...]]:
    suited = [card for card in cards if not card.wild]
    if name == "joker-pair":
        if JOKER in cards:
            yield from ((one, JOKER, other) for one, other in permutations(cards, 2))
    elif name == "suit":
        yield from permutations([card for card in suited if card.suit == suited[0].suit], 3)
    elif name == "five-suits":
        for start in range(len(suited)):
            yield tuple({card.suit: card for card in suited[: start + 1]}.values())[:5]
    elif size_of(name) == 3:
        yield from permutations({card.rank: card for card in suited}.values(), 3)
    elif name == "one-eyed":
        yield from permutations([card for card in cards if card in deck.one_eyed], 2)
    elif name == "pair":
        yield from permutations(cards, 2)
    else:
        yield from (two for two in permutations(cards, 2) if Kind.NO in (two[0].kind, two[1].kind))
