"""The pictured list of the combinations in force."""

from collections.abc import Sequence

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

COLUMNS, OWN_COLUMNS, MOST_ROWS, ROW = 3, 2, 4, 92


class CombinationList(Dialog):
    """The players' own come first, and are wider, for their sentences."""

    hue = theme.TOMATO

    def __init__(self, context: Context, options: Options) -> None:
        super().__init__(context)
        self._options = options
        self._lines: list[Sequence[words.Combination]] = [
            kind[start : start + columns]
            for kind, columns in ((options.own, OWN_COLUMNS), (options.combinations, COLUMNS))
            for start in range(0, len(kind), columns)
        ]
        self._rows = min(MOST_ROWS, len(self._lines))
        self._pager = Pager(self._rows)
        columns = COLUMNS if options.own else len(self._lines[0])
        self.size = (max(440, 40 + 296 * columns), 82 + 54 + ROW * self._rows)

    def title(self) -> str:
        return _("Slap when you see…")

    def on_front(self) -> None:
        self.announce(", ".join(map(words.name_of, self._options.in_force)))

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, grid = area.cut_bottom(46, 8)
        options = self._options
        for line, row in zip(self._pager.cut(self._lines), grid.rows(self._rows, 8), strict=False):
            for combination, cell in zip(line, row.columns(len(line), 8, most=520), strict=True):
                canvas.panel(cell, theme.WHITE, outline=theme.PAPER_SHADE)
                figures.explained(canvas, cell.inset(8), combination, options.deck, options.own)
        self._pager.draw(canvas, bar.cut_right(300)[0])
        where = Box.around(bar.centre, 180, bar.h)
        widgets.button(canvas, "ok", where, _("OK"), self.back, hue=widgets.MAIN, default=True)
