"""The players' own combinations (S4): a name, and conditions on the top cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from rules.cards import ACE, RANK_CODES, Card, Kind
from rules.errors import Unreadable
from rules.files.decoding import is_name
from rules.snap.combinations import COMBINATIONS, Cards, Found, number, same_rank

SIZES = range(1, 6)
SUMS = range(2, 51)
MAX_CONDITIONS = 10
MAX_NAME = 40
MAX_OWN = 30

RANK_VALUES = (*RANK_CODES.values(), "number", "court")
_KINDS = {
    "joker": {Kind.JOKER},
    "rule": {Kind.NEW_RULE},
    "no": {Kind.NO},
    "wild": {Kind.JOKER, Kind.NEW_RULE, Kind.NO},
    "suited": {Kind.SUITED},
}
KIND_VALUES = tuple(_KINDS)


class Ask(StrEnum):
    """What a condition asks of its cards."""

    RANK = "rank"
    """Each has the rank `value`, one of `RANK_VALUES`."""
    SUIT = "suit"
    """Each has the suit whose letter is `value`."""
    KIND = "kind"
    """Each is of the kind `value`, one of `KIND_VALUES`."""
    SAME_RANK = "same-rank"
    """As in a pair, so two wild cards of one kind will do."""
    SAME_SUIT = "same-suit"
    DIFFERENT_RANK = "different-rank"
    DIFFERENT_SUIT = "different-suit"
    NEIGHBOURS = "neighbours"
    """Their ranks follow one another, in any order. The ace is below 2 or above the King."""
    SUM = "sum"
    """All are numbers (the ace is 1), and they add up to `value`."""

    @property
    def fewest_cards(self) -> int:
        return 1 if self in (Ask.RANK, Ask.SUIT, Ask.KIND) else 2


@dataclass(frozen=True)
class Condition:
    ask: Ask
    places: tuple[int, ...]
    """Which cards it is about: 1 is the oldest of the combination, and the last is on top."""
    value: str | int | None = None

    def allows(self, cards: Cards) -> bool:
        """Whether `cards`, which are all or some of those at `places`, can meet the condition."""
        match self.ask:
            case Ask.KIND:
                return all(card.kind in _KINDS[str(self.value)] for card in cards)
            case Ask.SAME_RANK:
                return all(same_rank(*two) for two in combinations(cards, 2))
            case _ if any(card.wild for card in cards):
                return False
            case Ask.RANK:
                return all(self._has_rank(card) for card in cards)
            case Ask.SUIT:
                return all(card.suit == self.value for card in cards)
            case Ask.SAME_SUIT:
                return len({card.suit for card in cards}) <= 1
            case Ask.DIFFERENT_RANK:
                return len({card.rank for card in cards}) == len(cards)
            case Ask.DIFFERENT_SUIT:
                return len({card.suit for card in cards}) == len(cards)
            case Ask.NEIGHBOURS:
                high = {card.rank for card in cards}
                low = {1 if rank == ACE else rank for rank in high}
                span = min(max(ranks, default=0) - min(ranks, default=0) for ranks in (high, low))
                return len(high) == len(cards) and span < len(self.places)
            case Ask.SUM:
                numbers = [number(card) or 0 for card in cards]
                missing = len(self.places) - len(cards)
                return (
                    all(numbers) and missing <= int(self.value or 0) - sum(numbers) <= 10 * missing
                )

    def _has_rank(self, card: Card) -> bool:
        return self.value in (RANK_CODES[card.rank], "number" if number(card) else "court")

    def _value_fits(self) -> bool:
        value = self.value
        match self.ask:
            case Ask.RANK:
                return value in RANK_VALUES
            case Ask.KIND:
                return value in KIND_VALUES
            case Ask.SUIT:
                return isinstance(value, str) and len(value) == 1 and value == value.upper()
            case Ask.SUM:
                return type(value) is int and value in SUMS
            case _:
                return value is None

    def check(self, name: str, size: int) -> None:
        """Refuses a condition that makes no sense in the combination `name` of `size` cards."""
        places = self.places
        if not (
            self.ask.fewest_cards <= len(places) <= size
            and all(type(place) is int and 1 <= place <= size for place in places)
            and len(set(places)) == len(places)
        ):
            low = self.ask.fewest_cards
            raise Unreadable("snap-own-places", rule="S4", text=name, low=low, high=size)
        if self._value_fits():
            return
        ask, value = self.ask.value, self.value
        if value is None:
            raise Unreadable("snap-own-no-value", rule="S4", text=name, ask=ask)
        raise Unreadable("snap-own-value", rule="S4", text=name, ask=ask, value=value)


@dataclass(frozen=True)
class OwnCombination:
    """Holds when the top `size` cards meet every condition. A faulty one raises `Unreadable`."""

    name: str
    size: int
    conditions: tuple[Condition, ...]
    reversible: bool = False
    """Whether it also counts with the cards in the opposite order."""
    bottom: bool = False
    """Whether card 1 is the pile's bottom card, however many lie between it and card 2."""

    def __post_init__(self) -> None:
        name = self.name
        if not (is_name(name) and len(name) <= MAX_NAME):
            raise Unreadable("snap-own-name", rule="S4", high=MAX_NAME)
        if name.strip().casefold() in COMBINATIONS:
            raise Unreadable("snap-own-name-taken", rule="S4", text=name)
        sizes = SIZES[1:] if self.bottom else SIZES
        if type(self.size) is not int or self.size not in sizes:
            raise Unreadable("snap-own-size", rule="S4", text=name, low=sizes[0], high=sizes[-1])
        if not 1 <= len(self.conditions) <= MAX_CONDITIONS:
            raise Unreadable("snap-own-conditions", rule="S4", text=name, high=MAX_CONDITIONS)
        for condition in self.conditions:
            condition.check(name, self.size)

    def tops(self, pile: Sequence[Card]) -> bool:
        """Whether this combination lies on top of `pile`."""
        return self.find(pile) is not None

    def find(self, pile: Sequence[Card]) -> Found | None:
        if len(pile) < self.size:
            return None
        cards = (pile[0], *pile[1 - self.size :]) if self.bottom else tuple(pile[-self.size :])
        if self._met_by(cards) or (self.reversible and self._met_by(cards[::-1])):
            return Found(self.name, cards, self.bottom)
        return None

    def _met_by(self, cards: Cards) -> bool:
        return all(
            condition.allows([cards[place - 1] for place in condition.places])
            for condition in self.conditions
        )


SANDWICH = OwnCombination("Sandwich", 3, (Condition(Ask.SAME_RANK, (1, 3)),))
SUM_OF_TEN = OwnCombination("Sum of ten", 2, (Condition(Ask.SUM, (1, 2), 10),))
KING_QUEEN = OwnCombination(
    "King–Queen", 2, (Condition(Ask.RANK, (1,), "K"), Condition(Ask.RANK, (2,), "Q")), True
)
OWN_EXAMPLES = (SANDWICH, SUM_OF_TEN, KING_QUEEN)
