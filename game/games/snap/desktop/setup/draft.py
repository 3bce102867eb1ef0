"""A combination while it is being built. Every edit leaves it well formed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.text import N_
from rules.deck import Deck
from rules.snap import Ask, Condition, OwnCombination
from rules.snap.own import KIND_VALUES, RANK_VALUES

Value = str | int | None

ANY_JACK = OwnCombination(N_("Any Jack"), 1, (Condition(Ask.RANK, (1,), "J"),))
IDEAS = (
    OwnCombination(N_("Neighbours"), 2, (Condition(Ask.NEIGHBOURS, (1, 2)),)),
    OwnCombination(N_("Top and bottom"), 2, (Condition(Ask.SAME_RANK, (1, 2)),), bottom=True),
    ANY_JACK,
)
"""What families think of first. The names are untranslated."""


def values_for(ask: Ask, cards: int, deck: Deck) -> Sequence[Value]:
    """What a condition on so many cards can ask for."""
    values: dict[Ask, Sequence[Value]] = {
        Ask.RANK: RANK_VALUES,
        Ask.SUIT: [suit.code for suit in deck.suits],
        Ask.KIND: KIND_VALUES,
        Ask.SUM: range(cards, 10 * cards + 1),
    }
    return values.get(ask) or [None]


@dataclass
class Draft:
    deck: Deck
    size: int
    conditions: list[Condition]
    reversible: bool
    bottom: bool = False

    @classmethod
    def of(cls, own: OwnCombination | None, deck: Deck) -> "Draft":
        if own is None:
            return cls(deck, 2, [Condition(Ask.SAME_SUIT, (1, 2))], False)
        return cls(deck, own.size, list(own.conditions), own.reversible, own.bottom)

    def named(self, name: str) -> OwnCombination:
        """Raises `Unreadable` for a name that will not do."""
        ways = (it and self.size > 1 for it in (self.reversible, self.bottom))
        return OwnCombination(name, self.size, tuple(self.conditions), *ways)

    @property
    def asks(self) -> list[Ask]:
        return [ask for ask in Ask if ask.fewest_cards <= self.size]

    def resize(self, size: int) -> None:
        self.size = size
        self.conditions = [self._fitted(condition) for condition in self.conditions]

    def add(self) -> None:
        self.conditions.append(Condition(Ask.RANK, (self.size,), "number"))

    def set_ask(self, index: int, ask: Ask) -> None:
        value = 10 if ask is Ask.SUM else None
        self.conditions[index] = self._fitted(Condition(ask, self.conditions[index].places, value))

    def set_value(self, index: int, value: Value) -> None:
        self.conditions[index] = replace(self.conditions[index], value=value)

    def can_toggle(self, index: int, place: int) -> bool:
        condition = self.conditions[index]
        return len(set(condition.places) ^ {place}) >= condition.ask.fewest_cards

    def toggle(self, index: int, place: int) -> None:
        condition = self.conditions[index]
        places = tuple(set(condition.places) ^ {place})
        self.conditions[index] = self._fitted(replace(condition, places=places))

    def _fitted(self, condition: Condition) -> Condition:
        if condition.ask not in self.asks:
            return ANY_JACK.conditions[0]
        places = [place for place in condition.places if place <= self.size]
        spare = [place for place in range(self.size, 0, -1) if place not in places]
        places += spare[: max(0, condition.ask.fewest_cards - len(places))]
        values = values_for(condition.ask, len(places), self.deck)
        value = condition.value
        if value not in values:
            value = values[-1] if isinstance(value, int) and value > len(places) else values[0]
        return Condition(condition.ask, tuple(sorted(places)), value)
