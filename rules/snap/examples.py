"""Finds cards that form a combination, for pictures, lessons and the combination builder."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from random import Random

from rules.cards import JOKER, Card, Kind
from rules.deck import Deck
from rules.snap.combinations import COMBINATIONS, Cards, find_printed, size_of
from rules.snap.own import OwnCombination
from rules.snap.own_example import own_example

Example = tuple[Card, ...]

_SHUFFLES = 12
_EFFORT = 3000
"""Examples tried, times the combinations that each is held against. Some can never be alone."""


@lru_cache(maxsize=256)
def example(
    combination: str | OwnCombination, deck: Deck, beside: tuple[OwnCombination, ...] = ()
) -> Example | None:
    """Cards of `deck`, oldest first, that form a printed or own combination; None if none can.

    Where it can be helped, no other printed combination lies among them, nor one of `beside`.
    """
    printed = [name for name in COMBINATIONS if name != combination]
    own = [it for it in beside if it != combination]
    apart = isinstance(combination, OwnCombination) and combination.bottom

    def others(cards: Example) -> int:
        piles = [cards[apart:end] for end in range(1 + apart, len(cards) + 1)]
        return sum(
            len(find_printed(printed, pile, deck)) + sum(it.tops(pile) for it in own)
            for pile in piles
        )

    best: tuple[int, Example] | None = None
    tried = _attempts(combination, deck, others)
    for attempt in islice(tried, _EFFORT // (len(printed) + len(own))):
        if best is None or attempt[0] < best[0]:
            best = attempt
        if not best[0]:
            break
    return best[1] if best else None


def _attempts(
    combination: str | OwnCombination, deck: Deck, others: Callable[[Example], int]
) -> Iterator[tuple[int, Example]]:
    """Examples with their count of `others`: fresh ones, each then bettered a card at a time."""
    # Shuffled, so that the examples suggest no likeness that the rules do not ask for.
    rng = Random(combination if isinstance(combination, str) else combination.conditions[0].ask)
    for _shuffle in range(_SHUFFLES):
        cards = rng.sample(deck.cards, len(deck.cards))
        cards.sort(key=lambda card: card.wild)
        if (found := _first(combination, cards, deck)) is None:
            return
        fewest = others(found)
        yield fewest, found
        for place in range(len(found)):
            spare = (card for card in cards if found.count(card) < cards.count(card))
            changed = [(*found[:place], card, *found[place + 1 :]) for card in spare]
            for trial in islice((it for it in changed if _forms(combination, it, deck)), 12):
                yield (count := others(trial)), trial
                if count < fewest:
                    fewest, found = count, trial


def _forms(combination: str | OwnCombination, cards: Cards, deck: Deck) -> bool:
    if isinstance(combination, OwnCombination):
        return combination.tops(cards)
    return bool(find_printed([combination], cards, deck))


def _first(combination: str | OwnCombination, cards: Sequence[Card], deck: Deck) -> Example | None:
    if isinstance(combination, OwnCombination):
        return own_example(combination, cards)
    candidates = _candidates(combination, cards, deck)
    return next((it for it in candidates if _forms(combination, it, deck)), None)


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
