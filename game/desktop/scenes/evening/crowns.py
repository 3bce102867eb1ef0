"""The evening's crowns, drawn and in words. Whoever has none is not shown a nought."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.ui import badges
from game.desktop.ui.canvas import Canvas
from game.host.gathering import Standing, StandingRow
from game.text import _, ngettext

if TYPE_CHECKING:
    from game.storage.evening.results import Tally

CELL = 74


def counted(crowns: int) -> str:
    return ngettext("{count} crown", "{count} crowns", crowns).format(count=crowns)


def spoken(tallies: Sequence["Tally"]) -> str:
    rows = (f"{it.seat.name}: {counted(it.crowns)}" for it in tallies)
    return ". ".join([_("This evening"), *rows])


def standing(tallies: Sequence["Tally"]) -> Standing | None:
    rows = tuple(StandingRow(it.seat, counted(it.crowns)) for it in tallies)
    return Standing(_("This evening"), rows) if rows else None


def width_of(tallies: Sequence["Tally"]) -> float:
    return CELL * len(tallies)


def draw_row(canvas: Canvas, row: Box, tallies: Sequence["Tally"]) -> None:
    for tally, cell in zip(tallies, row.columns(len(tallies), most=CELL), strict=True):
        plate = Box.around(cell.centre, cell.w - 4, 46)
        canvas.panel(plate, theme.PAPER_SHADE, radius=12, outline=None)
        face, rest = plate.cut_left(min(46, plate.w * 0.58))
        canvas.image(Art(f"avatars/{tally.seat.animal}-happy"), face)
        crown, count = rest.cut_top(20)
        canvas.image(badges.CROWN, Box.around(crown.centre, 27, 19))
        canvas.text(str(tally.crowns), count, theme.LABEL)


def draw_crowded(canvas: Canvas, row: Box, tallies: Sequence["Tally"]) -> None:
    """Each count stands under its face, and there is no room for the crowns."""
    for tally, cell in zip(tallies, row.columns(len(tallies)), strict=True):
        count, face = cell.cut_bottom(19)
        canvas.image(Art(f"avatars/{tally.seat.animal}-happy"), face)
        canvas.text(str(tally.crowns), count, theme.SMALL_LABEL)
