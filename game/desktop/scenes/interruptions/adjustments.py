"""Pace, handicaps and help in mid-match. Each game says what it has, as data."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.interruptions.frame import BAR, CHROME, GAP, TableDialog
from game.desktop.scenes.match.play import AnyTable
from game.desktop.scenes.settings.page import pace_name
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.settings import PACE, Settings
from game.text import _

ROW, FACES, STACKED, NOTE = 44, 70, 78, 44
HEADINGS, SEAT_WIDTH = 190, 112


class Dial(NamedTuple):
    id: str
    label: str
    values: Sequence[Any]
    value: Any
    change: Callable[[Any], object]
    describe: Callable[[Any], str]


class Toggle(NamedTuple):
    id: str
    label: str
    on: bool
    change: Callable[[bool], object]


class BySeat(NamedTuple):
    """What each of some seats has or lacks. Its controls' labels are only read aloud."""

    heading: str
    icon: str
    controls: Mapping[int, Dial | Toggle | str]
    """Words stand in for a dial that cannot be turned now."""

    @property
    def height(self) -> float:
        return ROW if all(isinstance(it, Toggle) for it in self.controls.values()) else STACKED


class Adjustments(NamedTuple):
    for_all: Sequence[Dial | Toggle]
    by_seat: Sequence[BySeat] = ()
    note: str = ""


AdjustmentsOf = Callable[[Any], Adjustments]
"""A game's table gives what can be changed there now."""


def pace_dial(settings: Settings) -> Dial:
    """For a game of turns, whose pace is no rule."""
    return Dial("pace", _("Pace"), PACE.choices, settings[PACE], settings.setter(PACE), pace_name)


def pace_alone(table: AnyTable) -> Adjustments:
    note = _("The pace is how long bots wait, and how long things stay on show.")
    return Adjustments([pace_dial(table.context.settings)], note=note)


class AdjustmentsDialog(TableDialog):
    def __init__(self, table: AnyTable, adjustments: AdjustmentsOf) -> None:
        super().__init__(table)
        self._adjustments = partial(adjustments, table)
        # The size stays as it was at first, so that no button moves from under a finger.
        self.size = 0, 0

    def title(self) -> str:
        return _("Pace and help")

    def draw(self, canvas: Canvas) -> None:
        now = self._now = self._adjustments()
        self._rows = [row for row in now.by_seat if row.controls]
        self._seats = sorted({seat for row in self._rows for seat in row.controls})
        height: float = CHROME + len(now.for_all) * (ROW + GAP) + (NOTE if now.note else 0)
        if self._rows:
            height += FACES + 3 * GAP + sum(row.height + 6 for row in self._rows)
        width = min(940, max(620, 60 + HEADINGS + SEAT_WIDTH * len(self._seats)))
        self.size = max(self.size[0], width), max(self.size[1], height)
        super().draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(BAR, GAP)
        for control in self._now.for_all:
            row, area = area.cut_top(ROW, GAP)
            _draw_for_all(canvas, Box.around(row.centre, 560, ROW), control)
        if self._now.note:
            note, area = area.cut_bottom(NOTE)
            canvas.text(self._now.note, note, wrap=True)
        if self._rows:
            canvas.panel(area, theme.PAPER_SHADE, outline=None)
            self._draw_seats(canvas, area.inset(GAP))
        self.draw_done(canvas, bar)

    def _draw_seats(self, canvas: Canvas, area: Box) -> None:
        def cells(row: Box) -> dict[int, Box]:
            columns = row.cut_left(HEADINGS)[1].columns(len(self._seats), 8, most=SEAT_WIDTH + 20)
            return dict(zip(self._seats, columns, strict=True))

        head, area = area.cut_top(FACES, 6)
        for number, cell in cells(head).items():
            seat, (name, face) = self.table.seats[number], cell.cut_bottom(24, 2)
            people.seated(canvas, face, seat)
            canvas.text(seat.name, name, theme.SMALL_LABEL, may_shorten=True)
        for each in self._rows:
            row, area = area.cut_top(each.height, 6)
            sign, words = row.cut_left(HEADINGS - 6)[0].cut_left(28, 8)
            canvas.image(icon(each.icon), Box.around(sign.centre, 28, 28))
            canvas.text(each.heading, words, align="left", wrap=True)
            for number, cell in cells(row).items():
                if control := each.controls.get(number):
                    _draw_for_one(canvas, cell, control)


def _draw_for_all(canvas: Canvas, row: Box, control: Dial | Toggle) -> None:
    if isinstance(control, Toggle):
        widgets.switch(canvas, control.id, row, control.label, control.on, control.change)
    else:
        _draw_dial(canvas, widgets.labelled(canvas, row, control.label, 280), control)


def _draw_for_one(canvas: Canvas, cell: Box, control: Dial | Toggle | str) -> None:
    if isinstance(control, str):
        canvas.text(control, cell, theme.CAPTION, theme.SOFT_INK)
        return
    if isinstance(control, Dial):
        _draw_dial(canvas, cell, control)
        return
    name, label, on, change = control
    box = Box.around(cell.centre, 64, cell.h)
    toggle = Control(name, box, widgets.switch_label(label, on), partial(change, not on))
    face = widgets.tile(canvas, toggle, widgets.CHOSEN if on else widgets.PLAIN)
    if on:
        canvas.image(icon("check"), Box.around(face.centre, 26, 26))


def _draw_dial(canvas: Canvas, box: Box, dial: Dial) -> None:
    widgets.stepper(canvas, dial.id, box, *dial[1:])
