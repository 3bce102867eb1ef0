"""The order in which people at the screen have laid out their hands (C3)."""

from collections.abc import Collection

from game.games.cabbages.hands import Held, held
from rules.cabbages import View


class HandOrder:
    """A hand is sorted until a card is moved. From then on its order holds for the round."""

    def __init__(self) -> None:
        self._laid: dict[tuple[int, int | None], list[Held]] = {}
        """By round and seat. Played cards keep their places, for a take-back."""

    def of(self, view: View) -> list[Held]:
        """A card that arrives goes behind the one that it follows in the sorted hand."""
        keys, laid = held(view.hand), self._laid.get((view.round, view.seat))
        if laid is None:
            return keys
        for at, key in enumerate(keys):
            if key not in laid:
                laid.insert(laid.index(keys[at - 1]) + 1 if at else 0, key)
        return sorted(keys, key=laid.index)

    def move(self, view: View, key: Held, place: int) -> None:
        keys = self.of(view)
        laid = self._laid.setdefault((view.round, view.seat), keys)
        at = laid.index(keys[place])
        laid.remove(key)
        laid.insert(at, key)

    def sort(self, view: View) -> None:
        self._laid.pop((view.round, view.seat), None)

    def part_with(self, view: View, chosen: Collection[Held]) -> None:
        """Of equal cards the last one goes, but the gap belongs where the chosen one lay."""
        laid, keys = self._laid.get((view.round, view.seat)), self.of(view)
        if laid is None:
            return
        for card in {key.card for key in chosen}:
            twins = [key for key in keys if key.card == card]
            staying_first = sorted(twins, key=lambda key: key in chosen)
            for twin, at in enumerate([laid.index(key) for key in staying_first]):
                laid[at] = Held(card, twin)
