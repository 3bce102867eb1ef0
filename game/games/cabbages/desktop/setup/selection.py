"""The cards that the players choose to do without, and how shorter hands make room for them."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.games.cabbages.hands import Held, held
from rules.cabbages.options import short_hand_cards
from rules.deck import Deck
from rules.errors import Unreadable


@dataclass(frozen=True)
class Selection:
    """Shorter hands ask for a number of suits to go, and a suit that is chosen is one of them."""

    deck: Deck
    seats: int
    chosen: frozenset[Held]
    shorter: bool

    @property
    def shortening(self) -> frozenset[Held]:
        """What shorter hands take besides."""
        usual = self._usual_suits
        whole = [it.code for it in self.deck.suits if self.chosen >= self._cards_of([it.code])]
        others = [suit for suit in reversed(usual) if suit not in whole]
        return self._cards_of(others[: max(0, len(usual) - len(whole))]) - self.chosen

    @property
    def gone(self) -> frozenset[Held]:
        return self.chosen | self.shortening

    @property
    def codes(self) -> list[object]:
        return self._codes(self.chosen)

    def toggled(self, keys: Collection[Held]) -> "Selection":
        """Sets these aside or, if they all are, puts them back."""
        pressed = frozenset(keys)
        if not pressed <= self.gone:
            return replace(self, chosen=self.chosen | pressed)
        after = replace(self, chosen=self.chosen - pressed)
        if pressed & after.gone:
            # Shorter hands would take them again at once.
            return replace(self, chosen=self.gone - pressed, shorter=False)
        return after

    def options(self) -> dict[str, object]:
        """For the record, whose `short_hands` always means the usual suits."""
        if self.shorter and self.gone >= self._cards_of(self._usual_suits):
            options: dict[str, object] = {"short_hands": True, "set_aside": self.codes}
        else:
            options = {"set_aside": self._codes(self.gone)}
        return {name: value for name, value in options.items() if value}

    @property
    def _usual_suits(self) -> list[str]:
        try:
            cards = short_hand_cards(self.seats, self.deck) if self.shorter else []
        except Unreadable:
            return []
        return list(dict.fromkeys(card.suit for card in cards))

    def _cards_of(self, suits: Collection[str]) -> frozenset[Held]:
        return frozenset(held(card for card in self.deck.cards if card.suit in suits))

    def _codes(self, keys: Collection[Held]) -> list[object]:
        return [card.code for card in self.deck.sorted(key.card for key in keys)]
