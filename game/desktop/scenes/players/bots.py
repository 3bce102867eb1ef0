"""The bots beside the family: one more of a level, or one fewer."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.family import seats
from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profiles
from game.text import _
from game.text.animals import BOT_NAMES
from rules.record import BOT_LEVELS


def draw_bots(
    canvas: Canvas,
    box: Box,
    profiles: Profiles,
    chairs: list[Chair],
    most: int,
    seat: Callable[[list[Chair]], object],
) -> None:
    canvas.panel(box, theme.SKY.tint, shadow=4)
    full = _("All {count} seats are taken.").format(count=most) if len(chairs) >= most else None
    cells = box.inset(10).rows(len(BOT_LEVELS), 8)
    for stars, (level, cell) in enumerate(zip(BOT_LEVELS, cells, strict=True), 1):
        name, bots = _(BOT_NAMES[level]), [chair for chair in chairs if chair.bot == level]
        below, above = cell.cut_bottom(40, 5) if bots else (None, cell)
        label = _("{bot}: {count}. One more").format(bot=name, count=len(bots))
        add = partial(seat, seats.with_bot(chairs, level, profiles))
        control = Control(f"bot-{level}", above, label, add, refusal=full)
        face = widgets.tile(canvas, control, widgets.CHOSEN if bots else widgets.PLAIN)
        words, picture = face.inset(6, 5).cut_bottom(24 if bots else 36)
        _draw_robot(canvas, picture, stars)
        canvas.text(name, words, theme.SMALL_LABEL, wrap=True)
        if below:
            minus, faces = below.cut_right(40, 4)
            step = min(40, (faces.w - 38) / max(1, len(bots) - 1))
            for index, bot in enumerate(bots):
                where = Box(faces.x + step * index, faces.y, 38, 38)
                people.avatar(canvas, where, bot.animal, "happy", bot=True)
            fewer = partial(seat, [chair for chair in chairs if chair != bots[-1]])
            label = _("{bot}: {count}. One fewer").format(bot=name, count=len(bots))
            widgets.icon_button(canvas, f"bot-{level}-fewer", minus, "minus", label, fewer)


def _draw_robot(canvas: Canvas, box: Box, stars: int) -> None:
    """The stars tell the level to those who cannot read."""
    side = min(box.h, 50)
    robot, row = Box.around(box.centre, side + 4 + 19 * stars, side).cut_left(side, 4)
    canvas.image(icon("robot"), robot)
    for star in row.columns(stars, 1):
        canvas.image(icon("star", theme.CARROT.shade), star)
