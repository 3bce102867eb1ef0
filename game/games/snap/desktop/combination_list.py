"""The pictured list of the combinations in force."""

from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.pager import Pager
from game.games.snap import words
from game.games.snap.desktop import figures
from game.text import _
from rules.snap import Options

COLUMNS, MOST_ROWS, ROW = 3, 4, 92


class CombinationList(Dialog):
    hue = theme.TOMATO

    def __init__(self, context: Context, options: Options) -> None:
        super().__init__(context)
        self._deck = options.deck
        self._combinations = options.in_force
        self._columns = min(COLUMNS, len(self._combinations))
        self._rows = min(MOST_ROWS, ceil(len(self._combinations) / COLUMNS))
        self._pager = Pager(self._columns * self._rows)
        self.size = (max(440, 40 + 296 * self._columns), 82 + 54 + ROW * self._rows)

    def title(self) -> str:
        return _("Slap when you see…")

    def on_front(self) -> None:
        self.announce(", ".join(map(words.name_of, self._combinations)))

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, grid = area.cut_bottom(46, 8)
        cells = grid.grid(self._columns, self._rows, 8)
        shown = self._pager.cut(self._combinations)
        for combination, cell in zip(shown, cells, strict=False):
            canvas.panel(cell, theme.WHITE, outline=theme.PAPER_SHADE)
            figures.explained(canvas, cell.inset(8), combination, self._deck)
        self._pager.draw(canvas, bar.cut_right(300)[0])
        where = Box.around(bar.centre, 180, bar.h)
        widgets.button(canvas, "ok", where, _("OK"), self.back, hue=widgets.MAIN, default=True)
