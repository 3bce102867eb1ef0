"""The row of buttons under the results."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.match.play import Extra
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control

GAP, SMALL, WIDEST = 8, 52, 230


class Way(NamedTuple):
    """A way on from the results, with a picture for those who cannot read."""

    id: str
    label: str
    press: Callable[[], object]
    draw: Callable[[Canvas, Box], object]
    main: bool = False
    spoken: str = ""
    picture_width: float = 56


def signed(extra: Extra, *, main: bool = False) -> Way:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.image(icon(extra.icon), Box.around(box.centre, box.w, box.w))

    return Way(extra.id, extra.label, extra.press, draw, main, picture_width=28)


def draw_buttons(canvas: Canvas, row: Box, small: Sequence[Extra], ways: Sequence[Way]) -> None:
    """The small ones at the left, the others at the right."""
    for extra in small:
        cell, row = row.cut_left(SMALL, GAP)
        widgets.icon_button(canvas, extra.id, cell, extra.icon, extra.label, extra.press)
    width = min(row.w, len(ways) * (WIDEST + GAP) - GAP)
    for way, cell in zip(ways, row.cut_right(width)[0].columns(len(ways), GAP), strict=True):
        control = Control(way.id, cell, way.spoken or way.label, way.press, default=way.main)
        face = widgets.tile(canvas, control, widgets.MAIN if way.main else widgets.PLAIN).inset(
            6, 5
        )
        style = theme.LABEL if len(ways) < 5 else theme.SMALL_LABEL
        spare = face.w - way.picture_width - 6 - canvas.text_width(way.label, style)
        picture, words = face.inset(max(0, spare / 2), 0).cut_left(way.picture_width, 6)
        way.draw(canvas, picture)
        canvas.text(way.label, words, style, wrap=True)
