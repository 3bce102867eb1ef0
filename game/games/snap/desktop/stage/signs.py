"""The table's signs: the clock, the pace and the countdown. None depends on what the cards show."""

from math import ceil
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap import words
from game.games.snap.desktop import figures
from game.text import _
from rules.snap import Options

LAST_SECONDS = 10
DISC = 84


class TimeLeft(NamedTuple):
    seconds: int
    overtime: bool

    @property
    def urgent(self) -> bool:
        return self.overtime or 0 < self.seconds <= LAST_SECONDS


def time_left(options: Options, now: int, over: bool) -> TimeLeft | None:
    if options.limit_ms is None or options.end_ms is None:
        return None
    overtime = options.in_overtime(now) and not over
    end = options.end_ms if overtime else options.limit_ms
    return TimeLeft(max(0, ceil((end - now) / 1000)), overtime)


@still
def draw_clock(canvas: Canvas, box: Box, left: TimeLeft, beat: bool = False) -> None:
    """Near the end it is a big disc that swells on each `beat`."""
    if not left.urgent:
        hours = ceil(left.seconds / 3600)
        text = _("{hours} h").format(hours=hours) if hours > 1 else words.minutes(left.seconds)
        figures.chip(canvas, box, "clock", text)
        return
    face = Box.around((box.centre[0], box.y + DISC / 2), DISC, DISC)
    disc = face.inset(-5 * beat)
    fill = theme.SUN.base if left.overtime else theme.TOMATO.shade
    canvas.panel(disc, fill, radius=disc.w / 2, outline=theme.WHITE, line=4, shadow=3)
    if left.overtime:
        paw, number = face.inset(16, 9).cut_top(34)
        canvas.image(icon("paw"), paw)
        canvas.text(str(left.seconds), number, theme.HEADING)
    else:
        canvas.text(str(left.seconds), face.inset(10), theme.BANNER, theme.WHITE)


@still
def draw_rim(canvas: Canvas, left: TimeLeft) -> None:
    """A rim round the whole window, which closes in as the last seconds go."""
    if left.urgent:
        colour = theme.SUN.base if left.overtime else theme.TOMATO.base
        line = 6 + max(0, LAST_SECONDS - left.seconds)
        canvas.panel(canvas.viewport.visible, None, radius=0, outline=colour, line=line)


@still
def draw_slowed(canvas: Canvas, box: Box) -> None:
    """A snail, since the turtle may be somebody's animal."""
    canvas.panel(box, theme.LEAF.tint, radius=14, line=2)
    sign, rest = box.inset(6, 3).cut_left(28, 3)
    canvas.image(icon("snail"), sign)
    canvas.text(_("Gentle pace"), rest, theme.CAPTION, wrap=True)


def draw_countdown(canvas: Canvas, place: Box, number: int) -> None:
    hue = (theme.LEAF, theme.SUN, theme.CARROT)[number - 1]
    disc = Box.around(place.centre, 150, 150)
    canvas.panel(disc, hue.base, radius=75, line=4, shadow=5)
    canvas.panel(disc.inset(14), hue.tint, radius=61, outline=None)
    canvas.text(str(number), disc.inset(18), theme.Style(theme.Face.DISPLAY, 96))
