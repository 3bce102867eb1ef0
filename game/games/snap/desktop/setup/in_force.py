"""Every combination in force at a glance, however many there are."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap import words
from game.games.snap.desktop import figures
from rules.deck import Deck
from rules.snap import OwnCombination

# Widths count in cards.
NARROWEST, GAP = 2.5, 0.6
NAMED_CARD, NAMED_LINE, NAME, LINE = 24, 46, 18, 34
"""The least room, in stage units, for a card and a line with names, a name, and a line without."""

Line = list[tuple[words.Combination, float]]


@still
def draw_in_force(
    canvas: Canvas, box: Box, chosen: tuple[words.Combination, ...], deck: Deck
) -> None:
    """The names give way when the pictures need the room."""
    own = tuple(it for it in chosen if isinstance(it, OwnCombination))
    widths = [max(NARROWEST, len(figures.shown(it, deck, own))) + GAP for it in chosen]
    count = ceil(sum(widths) * NAMED_CARD / box.w)
    named = box.h / count >= NAMED_LINE
    count = min(count, max(1, int(box.h / LINE)))
    lines = _lines(chosen, widths, count)
    for line, row in zip(lines, box.rows(len(lines), 3, most=118), strict=True):
        unit = row.w / sum(width for _combination, width in line)
        for combination, width in line:
            cell, row = row.cut_left(unit * width)
            if named:
                name, cell = cell.cut_bottom(NAME, 1)
                canvas.text(words.name_of(combination), name, theme.CAPTION, may_shorten=True)
            figures.sample(canvas, cell.inset(unit * GAP / 2, 0), combination, deck, own)


def _lines(chosen: Sequence[words.Combination], widths: Sequence[float], count: int) -> list[Line]:
    """Up to `count` lines of about one length."""
    length = sum(widths) / count
    placed = zip(chosen, widths, accumulate(widths), strict=True)
    by_line = groupby(placed, key=lambda it: (it[2] - it[1] / 2) // length)
    return [[(combination, width) for combination, width, _end in line] for _at, line in by_line]
