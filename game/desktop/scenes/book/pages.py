"""Sets a spread's words and figures on the two pages."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.lettering import fitting
from game.desktop.scenes.book.spread import Figure, Spread
from game.desktop.ui import badges
from game.desktop.ui.canvas import SMALLEST_TYPE, Canvas
from game.text import _

HEADING = theme.Style(theme.Face.DISPLAY, 30)
CAPTION = theme.Style(theme.Face.BODY, 17)
LARGEST_TYPE, RULING_SHARE = 22, 0.8
INSET_HEIGHT = 132
SIGN, INDENT, NOTE_MARGIN, PARAGRAPH_GAP = 22, 30, 9, 9
NOTE_HEAD = 23
NOTE = "#F1E6F6"


def draw_words(canvas: Canvas, area: Box, spread: Spread, hue: theme.Hue) -> Box:
    """Gives the room that is left between the words and the rulings."""
    head, area = area.cut_top(44, 1)
    canvas.text(spread.heading, head, HEADING, hue.shade, align="left")
    line, area = area.cut_top(5, 12)
    canvas.panel(line._replace(w=64), hue.base, radius=2.5, outline=None)
    size, heights = _fitting(canvas, area, spread)
    scaled = size / canvas.look.text_scale
    for words, height in zip(spread.words, heights, strict=False):
        box, area = area.cut_top(height, PARAGRAPH_GAP)
        _paragraph(canvas, box, words, scaled)
    if not spread.rulings:
        return area
    heights = heights[len(spread.words) :]
    note, spare = area.cut_bottom(_stacked(heights) + NOTE_HEAD + 2 * NOTE_MARGIN, 8)
    canvas.panel(note, NOTE, radius=12, outline=None)
    head, area = note.inset(NOTE_MARGIN).cut_top(NOTE_HEAD)
    canvas.text(_("Good to know"), head.moved(0, -3), theme.LABEL, theme.PLUM.shade, align="left")
    for ruling, height in zip(spread.rulings, heights, strict=True):
        box, area = area.cut_top(height, PARAGRAPH_GAP)
        badges.badge(canvas, Box(box.x, box.y - 1, SIGN, SIGN), "asterisk", theme.PLUM.base)
        _paragraph(canvas, box.cut_left(INDENT)[1], ruling, _smaller(size) * scaled / size)
    return spare


def draw_figures(canvas: Canvas, area: Box, figures: Sequence[Figure]) -> None:
    for figure, band in zip(figures, area.rows(len(figures), 8), strict=True):
        canvas.panel(band, figure.ground, outline=None)
        inner = band.inset(12, 7)
        one_line = canvas.text_width(figure.caption, CAPTION) <= inner.w
        height = (21 if one_line else 42) * (1 + canvas.look.text_scale) / 2
        caption, room = inner.cut_bottom(height, 7)
        room = room.cut_top(3)[1]
        slack = room.h - _draw_pieces(canvas, room, figure)
        caption = caption.moved(0, -max(0, slack / 2 - 8))
        canvas.text(figure.caption, caption, CAPTION, wrap=True)


def _draw_pieces(canvas: Canvas, room: Box, figure: Figure) -> float:
    """Gives the height that they take."""
    pieces = figure.pieces()
    below = 26 if any(piece.label for piece in pieces) else 0
    width = sum(piece.w + piece.gap for piece in pieces) - pieces[0].gap
    height = max(piece.h for piece in pieces)
    unit = min(room.w / width, (room.h - below) / max(0.9, height), figure.tallest)
    x, middle = room.centre[0] - unit * (width / 2 + pieces[0].gap), room.centre[1] - below / 2
    foot = middle + unit * height / 2
    for piece in pieces:
        x += piece.gap * unit
        box = Box(x, middle - piece.h * unit / 2, piece.w * unit, piece.h * unit)
        piece.draw(canvas, box)
        if piece.label:
            canvas.text(piece.label, Box(box.x - 12, foot + 5, box.w + 24, 23), theme.LABEL)
        x = box.right
    return unit * height + below


def _paragraph(canvas: Canvas, box: Box, text: str, size: float) -> None:
    style = theme.Style(theme.Face.BODY, size)
    canvas.text(text, box, style, align="left", valign="top", wrap=True)


def _smaller(size: float) -> float:
    return max(SMALLEST_TYPE, size * RULING_SHARE)


def _stacked(heights: Sequence[float]) -> float:
    return sum(heights) + PARAGRAPH_GAP * (len(heights) - 1)


def _fitting(canvas: Canvas, area: Box, spread: Spread) -> tuple[float, list[float]]:
    """The largest type in which all the paragraphs fit together, and the height of each."""
    size = LARGEST_TYPE * canvas.look.text_scale
    narrow = area.w - INDENT - 2 * NOTE_MARGIN
    room = area.h - (NOTE_HEAD + 2 * NOTE_MARGIN + 4 if spread.rulings else 0)
    room -= INSET_HEIGHT if spread.inset else 0
    while True:
        heights = [
            *(_height(canvas, words, size, area.w) for words in spread.words),
            *(_height(canvas, ruling, _smaller(size), narrow) for ruling in spread.rulings),
        ]
        if _stacked(heights) <= room or size <= SMALLEST_TYPE:
            return size, heights
        size -= 1


def _height(canvas: Canvas, text: str, size: float, width: float) -> float:
    viewport = canvas.viewport
    pixels = round(size * viewport.scale)
    room = viewport.pixels(width, 10_000)
    lines = fitting.fit(text, theme.Face.BODY, pixels, pixels, room, True).lines
    return (len(lines) * pixels * fitting.LEADING + 1) / viewport.scale
