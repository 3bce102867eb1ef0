"""The frame of the dialogs that lie over a pause."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.match.play import AnyTable
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _

BAR, GAP = 48, 10
CHROME = 82 + BAR + GAP
"""The height of all but a dialog's own content."""


class TableDialog(Dialog):
    def __init__(self, table: AnyTable) -> None:
        super().__init__(table.context)
        self.hue = theme.HUES[table.entry.hue]
        self.table = table

    def draw_done(self, canvas: Canvas, bar: Box) -> None:
        where = Box.around(bar.centre, 220, bar.h)
        widgets.button(canvas, "done", where, _("Done"), self.back, hue=widgets.MAIN, default=True)
