"""A player's place: their plate, their stack, and the signs on it."""

from math import cos, sin, tau
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Drawing, icon
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import SHADOW
from game.desktop.ui.still import still
from game.games.snap.desktop.stage import arrange
from game.games.snap.desktop.stage.pile import BACK, draw_edges
from game.host.seats import Seat

FUSE_STEPS = 12


class SeatLook(NamedTuple):
    player: Seat
    note: str
    mood: people.Mood
    due: bool
    out: bool
    leads: bool


@still
def draw_seat(canvas: Canvas, box: Box, look: SeatLook) -> None:
    player, note, mood, due, out, leads = look
    people.plate(canvas, box, player, note, mood=mood, due=due, resting=out)
    if leads:
        badges.crown(canvas, box.cut_left(box.h)[0].inset(-box.h * 0.2, -2))


def draw_stack(canvas: Canvas, box: Box, seat: int, held: int, cards: int, due: bool) -> None:
    """It holds so many of the deck's `cards`."""
    pointed_at = due and canvas.hovers(f"stack-{seat}")
    lift = canvas.motion.follow(("lift", seat), 5 * pointed_at)
    _draw_stack(canvas, box, arrange.stack_height(held, cards), lift)


@still
def _draw_stack(canvas: Canvas, box: Box, height: float, lift: float) -> None:
    draw_edges(canvas, box, height, box.w)
    canvas.image(BACK, box.moved(0, -height - lift), shadow=SHADOW if height < 2 else 0)


@still
def draw_no_stack(canvas: Canvas, box: Box, out: bool, last_chance: bool) -> None:
    """A paw, for as long as its player may still slap."""
    radius, sign = box.w * 0.09, Box.around(box.centre, box.w * 0.62, box.w * 0.62).moved(0, -11)
    if last_chance:
        canvas.panel(box.inset(-2), theme.TOMATO.shade, radius=radius, outline=theme.WHITE, line=3)
    else:
        canvas.panel(box, theme.INK, radius=radius, outline=theme.WOOD.tint, line=2, opacity=0.25)
    colour = theme.SUN.base if last_chance else theme.PAPER
    canvas.image(icon("no-entry" if out else "paw", colour), sign)


def draw_count(canvas: Canvas, box: Box, seat: int, held: int, last_chance: bool) -> None:
    counted = round(canvas.motion.follow(("held", seat), held, 450))
    _draw_badge(canvas, box, "!" if last_chance else str(counted))


@still
def _draw_badge(canvas: Canvas, box: Box, text: str) -> None:
    badge = Box.around((box.centre[0], box.bottom - 17), 38, 25)
    canvas.panel(badge, radius=12.5, line=2)
    canvas.text(text, badge.inset(3, 0), theme.LABEL)


@still
def draw_gain(canvas: Canvas, stack: Box, cards: int) -> None:
    height = min(40, stack.w * 0.47)
    bubble = Box.around((stack.centre[0], stack.y + height * 0.3), height * 1.9, height)
    canvas.panel(bubble, theme.LEAF.shade, radius=height / 2, outline=theme.WHITE, line=2)
    style = theme.HEADING if height > 30 else theme.LABEL
    canvas.text(f"+{cards}", bubble.inset(5, 1), style, theme.WHITE)


@still
def draw_sharer(canvas: Canvas, plate: Box) -> None:
    sign = Box.around((plate.x + plate.h - 8, plate.bottom - 10), 28, 28)
    badges.badge(canvas, sign, "cards", theme.SKY.base, theme.INK)


@still
def draw_fuse(canvas: Canvas, stack: Box, step: int) -> None:
    """A dial that fills in `FUSE_STEPS`. When it is full, the card turns itself."""
    turn = tau * min(step / FUSE_STEPS, 0.999)
    dial = (
        f'<circle cx="20" cy="20" r="18" fill="{theme.PAPER}"/>'
        f'<path d="M20 20V2A18 18 0 {int(turn > tau / 2)} 1 {20 + 18 * sin(turn):.2f} '
        f'{20 - 18 * cos(turn):.2f}Z" fill="{theme.BLUEBERRY.base}"/>'
        f'<circle cx="20" cy="20" r="18" fill="none" stroke="{theme.INK}" stroke-width="2.5"/>'
    )
    side = min(60, stack.w * 0.56)
    canvas.image(Drawing(40, 40, dial), Box.around(stack.centre, side, side).moved(0, -4))
