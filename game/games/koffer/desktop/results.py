"""What the results screen shows of a match of Koffer packen."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.match.play import Rematch
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.stage import signs, surfaces
from game.games.koffer.desktop.stage.layout import squares
from game.games.koffer.desktop.steps import draw_case
from game.games.koffer.ladder import next_step, step_options
from game.host.seats import Seat
from game.text import _


def same_or_next(things: int, options: Mapping[str, object]) -> list[Rematch]:
    """After a small game whose cards were left to chance, and which can still grow."""
    bigger = next_step(things)
    if bigger is None or not options.get("unpack") or options.get("cards"):
        return []
    grown = {name: it for name, it in options.items() if name != "train"} | step_options(bigger)
    return [
        Rematch("again", _("Same suitcase"), options, partial(_draw_choice, things, "again", 0.68)),
        Rematch("bigger", _("Bigger suitcase"), grown, partial(_draw_choice, bigger, "plus", 1)),
    ]


def _draw_choice(things: int, sign: str, share: float, canvas: Canvas, box: Box) -> None:
    draw_case(things, canvas, box, share)
    badges.badge(canvas, Box(box.right - 20, box.y - 1, 22, 22), sign, theme.WHITE, theme.INK)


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
