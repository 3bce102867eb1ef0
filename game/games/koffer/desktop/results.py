"""What the results screen shows of a match of Koffer packen."""

from collections.abc import Sequence

from game.desktop.graphics.geometry import Box
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.stage import signs, surfaces
from game.games.koffer.desktop.stage.layout import squares
from game.host.seats import Seat


def draw_suitcases(
    seats: Sequence[Seat], suitcases: Sequence[Sequence[str]], canvas: Canvas, area: Box
) -> None:
    """Each player's suitcase lies open, under its owner's face."""
    columns = area.inset(-8, 0).columns(len(seats), 8)
    for seat, things, column in zip(seats, suitcases, columns, strict=True):
        case = column.cut_top(16)[1]
        surfaces.case(canvas, case, people.hue_of(seat.animal))
        people.avatar(canvas, Box.around((case.centre[0], case.y + 2), 40, 40), seat.animal)
        if not things:
            empty = Box.around(case.centre, 96, 80)
            canvas.image(signs.suitcase(seat.animal, opened=True), empty)
        cells = squares(case.inset(12).cut_top(12)[1], len(things), largest=110)
        for thing, cell in zip(things, cells, strict=True):
            canvas.image(PictureCard(thing), cell.inset(cell.w * 0.04))


def draw_shared_suitcase(things: Sequence[str], canvas: Canvas, area: Box) -> None:
    surfaces.case(canvas, area, signs.case_hue(None))
    if not things:
        canvas.image(signs.suitcase(None, opened=True), Box.around(area.centre, 96, 80))
    for thing, cell in zip(things, squares(area.inset(16), len(things), 110), strict=True):
        canvas.image(PictureCard(thing), cell.inset(cell.w * 0.04))
