"""Draws what a lesson adds to a table: the teacher's words, the progress and the pointer."""

from math import cos, pi, radians, sin
from typing import Literal, NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.host.lessons import TEACHER
from game.host.seats import Seat

_HAND_SIZE = (84, 56)
_SMALL_HAND_SIZE = (66, 44)
_SMALLEST_HAND_SIZE = (48, 32)

Side = Literal["left", "right", "upon", "within"]


class Advice(NamedTuple):
    title: str
    text: str
    solved: bool
    learner: Seat | None
    """Their face takes the teacher's place, for those who cannot read their name."""


def draw_advice(canvas: Canvas, box: Box, advice: Advice, spare: float) -> Box:
    title, text, solved, learner = advice
    canvas.panel(box, theme.LEAF.tint if solved else theme.PAPER, shadow=4)
    picture, area = box.inset(12, 6).cut_right(spare, 8 if spare else 0)
    if box.h > box.w / 2:
        top, words = area.cut_top(52, 4)
        face, heading = top.cut_left(52, 8)
    else:
        face, rest = area.cut_left(area.h, 10)
        heading, words = rest.cut_top(27)
    people.avatar(
        canvas, face, learner.animal if learner else TEACHER, "happy" if solved else "calm"
    )
    if solved:
        widgets.tick(canvas, Box(face.right - 18, face.bottom - 20, 22, 22))
    canvas.text(title, heading, theme.HEADING, align="left", wrap=True, may_shorten=True)
    canvas.text(text, words, theme.LEAD, align="left", valign="top", wrap=True, may_shorten=True)
    return picture


def draw_progress(canvas: Canvas, control: Control, done: int, count: int) -> None:
    """A bead for each step: ticked once it is done, and large while it is the present one."""
    face = widgets.tile(canvas, control, radius=control.box.h / 2)
    if face.w < 12 * count + 24:
        canvas.text(f"{min(done + 1, count)}/{count}", face.inset(4, 2), theme.SMALL_LABEL)
        return
    for number, cell in enumerate(face.inset(12, 0).columns(count)):
        side = min(cell.w - 2, 22) if number <= done else 9
        bead = Box.around(cell.centre, side, side)
        if number < done:
            widgets.tick(canvas, bead)
        elif number == done:
            canvas.panel(bead, theme.SUN.base, radius=side / 2, line=2)
            canvas.image(icon("star"), bead.inset(side / 4))
        else:
            canvas.panel(bead, theme.STONE.base, radius=side / 2, outline=None)


def draw_pointer(canvas: Canvas, control_id: str | None, wave: float, side: Side | None) -> None:
    """A hand on the control, where it hides neither a label nor a card's index."""
    box = next((control.box for control in canvas.controls if control.id == control_id), None)
    if box is None:
        return
    size = _HAND_SIZE
    from_left = side == "left"
    if from_left:
        tip, angle = (box.x + 12, box.centre[1]), 180
    elif side == "upon":
        tip, angle = (box.x + box.w * 0.3, box.y + box.h * 0.25), 55
    elif side == "within":
        tip, angle, size = (box.x + box.w * 0.33, box.y + box.h * 0.68), 55, _SMALLEST_HAND_SIZE
    elif side:
        tip, angle, size = (box.right - 8, box.centre[1]), 0, _SMALLEST_HAND_SIZE
    elif box.w > 2 * box.h:
        tip, angle = (min(box.right - 30, STAGE.w - 66), min(box.bottom - 10, box.y + 40)), 55
    elif box.bottom > STAGE.h - 20:
        tip, angle, size = (box.x + box.w * 0.62, STAGE.h - 100), 85, _SMALL_HAND_SIZE
    else:
        tip, angle = (box.x + box.w * 0.7, min(box.y + box.h * 0.72, STAGE.h - 56)), 55
    reach = size[0] / 2 + 12 * abs(sin(3 * pi * wave))
    x, y = tip[0] + reach * cos(radians(angle)), tip[1] + reach * sin(radians(angle))
    pose = Pose(x, y, *size, 0 if from_left else angle)
    canvas.image(badges.pointing_hand(leftwards=not from_left), pose, shadow=3)
