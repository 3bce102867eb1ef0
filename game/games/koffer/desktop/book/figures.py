"""Koffer packen's worked examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Drawing
from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Figure, Piece
from game.desktop.ui import badges
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.faces import picture_of, side_of
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.railway import ENGINE
from game.games.koffer.desktop.steps import draw_case

BUBBLE = Drawing(
    116,
    100,
    '<path d="M46 3H83Q113 3 113 33V67Q113 97 83 97H46Q16 97 16 67V64L3 58L16 46V33Q16 3 46 3Z" '
    f'fill="{theme.WHITE}" stroke="{theme.INK}" stroke-width="3.5"/>',
)
SUITCASE = pieces.picture(signs.suitcase(pieces.CAST[0], opened=True), 1.08, 0.9)
OUR_SUITCASE = pieces.picture(signs.suitcase(None, opened=True), 1.08, 0.9)
TRAIN = pieces.picture(ENGINE, 1.25)
GAME_BOX = pieces.picture(signs.BOX, 1.08, 0.9)


def card(name: str | None) -> Piece:
    """Face down if it has no name."""
    return pieces.picture(side_of(name), 1)


def cards(names: str) -> list[Piece]:
    return [card(name) for name in names.split()]


def hinted() -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.panel(box.inset(-6), theme.SUN.base, radius=box.w * 0.12 + 6, line=2)
        card(None).draw(canvas, box)

    return Piece(draw, 1, gap=0.26)


def bulb() -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        badges.badge(canvas, box, "hint", theme.INK, theme.SUN.base)

    return Piece(draw, 0.9, 0.9)


def says(thing: str) -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.image(BUBBLE, box)
        canvas.image(picture_of(thing), box.cut_right(box.h)[0].inset(box.h * 0.17))

    return Piece(draw, 0.93, 0.8, gap=0.03)


def sticker(thing: str, gone: bool = False) -> Piece:
    def draw(canvas: Canvas, box: Box) -> None:
        if gone:
            signs.ghost_sticker(canvas, box, thing, gone)
        else:
            signs.sticker(canvas, box, thing)

    return Piece(draw, 1)


def step(things: int) -> Piece:
    return Piece(partial(draw_case, things), 1.2, label=str(things))


def _barred(canvas: Canvas, box: Box) -> None:
    card(None).draw(canvas, box)
    signs.lone_padlock(canvas, box)


@dataclass(frozen=True)
class Try(Figure):
    """Seat 0, with an empty suitcase, names one thing and turns a card."""

    named: str
    turned: str
    packed: bool

    @property
    def ground(self) -> str:
        return pieces.RIGHT_GROUND if self.packed else pieces.WRONG_GROUND

    def pieces(self) -> Sequence[Piece]:
        return [
            pieces.animal(0, "happy" if self.packed else "sorry"),
            says(self.named),
            pieces.marked(card(self.turned), self.packed),
            pieces.arrow(),
            SUITCASE if self.packed else card(None),
        ]


@dataclass(frozen=True)
class Barred(Figure):
    """What seat 1 may not name after `miss`."""

    miss: Try
    thing: str

    def pieces(self) -> Sequence[Piece]:
        named = pieces.marked(says(self.thing), False)
        return [pieces.animal(1), named, Piece(_barred, 1, gap=0.3)]


@dataclass(frozen=True)
class Recital(Figure):
    """Seat 0 has turned `nonsense`, and says these names for its suitcase."""

    nonsense: str
    packed: str
    said: str

    def pieces(self) -> Sequence[Piece]:
        row = [pieces.animal(0)]
        for name, thing in zip(self.said.split(), self.packed.split(), strict=True):
            row += [says(name)._replace(gap=0.1), pieces.marked(card(thing), name == thing)]
        return row


@dataclass(frozen=True)
class Boxed(Figure):
    """What goes into the box after `recital`."""

    recital: Recital
    names: str

    def pieces(self) -> Sequence[Piece]:
        return [*cards(self.names), pieces.arrow(), GAME_BOX]
