"""One game's headings, to jump to a page."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.entry import GameEntry
from game.text import _

COLUMNS, ROW, GAP = 4, 52, 8


class Contents(Dialog):
    def __init__(
        self,
        context: Context,
        entry: GameEntry,
        headings: Mapping[int, str],
        current: int,
        turn_to: Callable[[int], None],
    ) -> None:
        super().__init__(context)
        self.hue = theme.HUES[entry.hue]
        self._entry, self._turn_to = entry, turn_to
        self._headings, self._current = headings, current
        self._rows = ceil(len(headings) / COLUMNS)
        self.size = (860, 82 + self._rows * (ROW + GAP) + 50)

    def title(self) -> str:
        return _("{game}: contents").format(game=_(self._entry.title))

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        below, area = area.cut_bottom(44, 14)
        cells = area.grid(COLUMNS, self._rows, GAP)
        for (at, heading), cell in zip(self._headings.items(), cells, strict=False):
            here = at == self._current
            widgets.button(
                canvas,
                f"page-{at - min(self._headings) + 1}",
                cell,
                heading,
                partial(self._choose, at),
                icon="book" if here else None,
                hue=widgets.CHOSEN if here else widgets.PLAIN,
                style=theme.SMALL_LABEL,
                default=here,
            )
        where = Box.around(below.centre, 180, below.h)
        widgets.button(canvas, "back", where, _("Back"), self.back, icon="back")

    def _choose(self, at: int) -> None:
        self._turn_to(at)
        self.back()
