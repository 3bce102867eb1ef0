"""A long list, a page at a time."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _

T = TypeVar("T")
LEAP = 10


class Pager:
    def __init__(self, per_page: int) -> None:
        self.page = 0
        self._per_page = per_page
        self._pages = 1

    def turn_to(self, page: int) -> None:
        self.page = max(0, min(self._pages - 1, page))

    def reveal(self, index: int) -> None:
        self.page = index // self._per_page

    def cut(self, items: Sequence[T]) -> Sequence[T]:
        """The items of the page on show."""
        self._pages = max(1, ceil(len(items) / self._per_page))
        self.turn_to(self.page)
        return items[self.page * self._per_page :][: self._per_page]

    def draw(self, canvas: Canvas, box: Box) -> None:
        """After `cut`, in about 300 by 44. A single page needs no buttons."""
        if self._pages == 1:
            return
        steps = [(1, "", _("Previous page"), _("Next page"))]
        if self._pages > LEAP:
            steps.insert(0, (LEAP, "-far", _("Ten pages back"), _("Ten pages on")))
        else:
            box = box.inset(box.h + 4, 0)
        for step, suffix, back, on in steps:
            left, box = box.cut_left(box.h, 4)
            right, box = box.cut_right(box.h, 4)
            self._button(canvas, f"back{suffix}", left, back, -step)
            self._button(canvas, f"next{suffix}", right, on, step)
        words = f"{self.page + 1} / {self._pages}"
        widgets.ribbon(canvas, box.inset(0, 5), words, theme.SMALL_LABEL, theme.PAPER, theme.INK)

    def _button(self, canvas: Canvas, name: str, box: Box, label: str, step: int) -> None:
        last = self._pages - 1 if step > 0 else 0
        limit = _("This is the last page.") if step > 0 else _("This is the first page.")
        widgets.icon_button(
            canvas,
            f"page-{name}",
            box,
            f"page-{name}",
            label,
            partial(self.turn_to, self.page + step),
            refusal=limit if self.page == last else None,
        )
