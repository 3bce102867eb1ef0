"""Draws the ladder's steps, as suitcases of growing size."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import tinted
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.ladder import LADDER
from game.storage.family.profiles import Profile
from game.text import _, ngettext

HUES = (theme.LEAF, theme.SKY, theme.SUN, theme.TOMATO, theme.PLUM)
SMALLEST = 0.44


def things_label(count: int) -> str:
    return ngettext("{count} thing", "{count} things", count).format(count=count)


def draw_case(things: int, canvas: Canvas, box: Box, share: float | None = None) -> None:
    """Each step has its colour and, unless told what `share` of the box to fill, its size."""
    rung = sum(step < things for step in LADDER)
    share = share or SMALLEST + (1 - SMALLEST) * rung / (len(LADDER) - 1)
    w, h = box.w * share, box.h * share
    case = Box(box.centre[0] - w / 2, box.bottom - h, w, h)
    canvas.image(tinted("koffer/suitcase-closed", HUES[rung]), case)


def draw_ladder(
    canvas: Canvas,
    row: Box,
    child: Profile | None,
    chosen: int | None,
    choose: Callable[[int], object],
) -> None:
    """The `child` stands on their step."""
    canvas.panel(row, shadow=4)
    words, steps = row.inset(12, 4).cut_left(180, 8)
    canvas.text(_("How big is the suitcase?"), words, theme.LABEL, align="left", wrap=True)
    for things, cell in zip(LADDER, steps.columns(len(LADDER), 8), strict=True):
        here = things == chosen
        label = widgets.chosen_label(things_label(things), here)
        control = Control(f"step-{things}", cell, label, partial(choose, things))
        face = widgets.tile(canvas, control, widgets.CHOSEN if here else widgets.PLAIN)
        case, rest = face.inset(6, 2).cut_left(54, 2)
        mark, number = rest.cut_right(32)
        draw_case(things, canvas, case)
        canvas.text(str(things), number, theme.HEADING)
        mark = Box.around(mark.centre, 32, 32)
        if here and child:
            people.avatar(canvas, mark, child.animal, "happy")
        elif here:
            badges.verdict(canvas, mark.inset(3), True)
