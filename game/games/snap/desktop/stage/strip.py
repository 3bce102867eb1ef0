"""Every combination in force, pictured along the top of the table."""

from functools import lru_cache
from itertools import accumulate

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap import words
from game.games.snap.desktop import figures
from rules.snap import Options, OwnCombination

TILE, NARROWEST, OWN_NAME = 36, 2.7, 3.4
"""The room for a card, and in cards the room that a printed name needs, and a family's own."""
FULL_ROW = (31, 40)
"""How many cards wide one row may be, and each of two. Three rows have no room for names."""
TALL, LONE_NAME = 92, 130


def strip_box(room: Box, options: Options) -> Box:
    """Over the middle of the table, as wide as `room` allows."""
    rows = _rows(options)
    if len(rows) > 1:
        return room._replace(h=TALL)
    width = min(room.w, 16 + TILE * sum(rows[0]) + (LONE_NAME if len(rows[0]) == 1 else 0))
    left = min(max(room.x, STAGE.centre[0] - width / 2), room.right - width)
    return room._replace(x=left, w=width)


def strip_cells(box: Box, options: Options) -> list[Box]:
    """In the order of `in_force`. A longer combination gets a wider cell."""
    rows, cells = _rows(options), []
    for shares, rest in zip(rows, box.inset(6, 3).rows(len(rows)), strict=True):
        unit = rest.w / sum(shares)
        for share in shares:
            cell, rest = rest.cut_left(unit * share)
            cells.append(cell)
    return cells


@still
def draw_strip(canvas: Canvas, box: Box, options: Options) -> None:
    combinations, rows = options.in_force, len(_rows(options))
    if len(combinations) == 1:
        _draw_lone(canvas, box.inset(12, 6), combinations[0], options)
        return
    for combination, cell in zip(combinations, strip_cells(box, options), strict=True):
        own = isinstance(combination, OwnCombination)
        if own:
            canvas.panel(cell.inset(2, 0.5), theme.SUN.tint, radius=7, outline=None)
        picture = cell.inset(1, 2 if rows == 1 else 1)
        if rows < 3:
            name, picture = picture.cut_bottom(16 if rows == 1 else 14)
            name = name.inset(3, 0)
            canvas.text(words.name_of(combination), name, theme.CAPTION, may_shorten=own)
        figures.sample(canvas, picture.inset(5, 0), combination, options.deck, options.own)


def _draw_lone(canvas: Canvas, box: Box, combination: words.Combination, options: Options) -> None:
    name, cards = words.name_of(combination), 34 * _cards(combination, options)
    width = min(box.w, cards + 12 + canvas.text_width(name, theme.HEADING))
    picture, beside = Box.around(box.centre, width, box.h).cut_left(cards, 10)
    figures.sample(canvas, picture, combination, options.deck, options.own)
    canvas.text(name, beside, theme.HEADING, wrap=True, may_shorten=True)


def _cards(combination: words.Combination, options: Options) -> int:
    return len(figures.shown(combination, options.deck, options.own)) or 2


@lru_cache(maxsize=4)
def _rows(options: Options) -> list[list[float]]:
    """Each combination's width in cards, in rows of about one length."""
    shares = [
        max(OWN_NAME if isinstance(each, OwnCombination) else NARROWEST, _cards(each, options))
        for each in options.in_force
    ]
    total = sum(shares)
    count = 1 if total <= FULL_ROW[0] else 2 if total <= 2 * FULL_ROW[1] else 3
    rows: list[list[float]] = [[] for _row in range(count)]
    for share, end in zip(shares, accumulate(shares), strict=True):
        rows[int((end - share / 2) / total * count)].append(share)
    return rows
