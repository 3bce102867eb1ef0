"""What the book is made of: spreads, with words at the left and figures at the right."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui.canvas import Canvas
from game.text import _


class Piece(NamedTuple):
    """One thing in a figure. Its sizes are shares of the figure's height."""

    draw: Callable[[Canvas, Box], None]
    w: float
    h: float = 1
    label: str = ""
    gap: float = 0.1
    """The room before it; below zero, it overlaps its neighbour."""


@dataclass(frozen=True)
class Figure(ABC):
    """A row of pieces with a caption. A worked example states its outcome, for tests to check."""

    caption: str
    tallest: ClassVar[float] = 300

    @abstractmethod
    def pieces(self) -> Sequence[Piece]: ...

    @property
    def ground(self) -> str:
        return theme.PAPER_SHADE


@dataclass(frozen=True)
class Row(Figure):
    """A plain illustration."""

    things: Sequence[Piece]

    def pieces(self) -> Sequence[Piece]:
        return self.things


class KeyRow(Row):
    """Keys stay the same size from row to row."""

    tallest = 52


@dataclass(frozen=True)
class Spread:
    heading: str
    words: Sequence[str]
    figures: Sequence[Figure]
    rulings: Sequence[str] = ()
    inset: Figure | None = None
    """A figure among the words."""

    @property
    def all_figures(self) -> Sequence[Figure]:
        return [self.inset, *self.figures] if self.inset else self.figures

    def spoken(self) -> str:
        """Everything but the heading."""
        rulings = (_("Good to know: {ruling}").format(ruling=ruling) for ruling in self.rulings)
        captions = (figure.caption for figure in self.all_figures)
        return " ".join([*self.words, *rulings, *captions])
