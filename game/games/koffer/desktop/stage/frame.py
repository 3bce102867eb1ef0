"""All that the drawing code is told about one frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import pi, sin

from game.desktop.graphics.geometry import Point
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import Moment
from game.host.seats import Seat


@dataclass(frozen=True)
class Frame:
    moment: Moment
    layout: Layout
    seats: Sequence[Seat]
    controls: Mapping[str, Control]
    waiting: bool
    """The table waits for a person, who is shown where to go on."""
    progress: float
    """Of the flourish with which each moment begins."""
    line: str | None
    """What the voice last said."""
    pointing: bool = True
    dragging: Point | None = None
    """Where the card from the box is being held."""

    @property
    def owner(self) -> str | None:
        return self.moment.owner(self.seats)

    @property
    def on_cards(self) -> bool:
        """Whether the next step is among the cards, rather than in the panel beside them."""
        return bool(self.moment.named or self.moment.view.drawn)

    @property
    def studying(self) -> bool:
        """Whether the voice is still sending all eyes to the cards."""
        return self.line in ("look", "look-again")

    @property
    def offering_look(self) -> bool:
        return self.line == "look-offer" and "look-again" in self.controls

    @property
    def bar_in_flight(self) -> bool:
        """Whether the mark of a card just missed is still on its way to the picker."""
        moment = self.moment
        return bool(moment.turned and moment.large) and moment.right is False and self.progress < 1

    def sway(self, times: int) -> float:
        """Swings between -1 and 1, and dies away."""
        return sin(self.progress * times * 2 * pi) * (1 - self.progress)
