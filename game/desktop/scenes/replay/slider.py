"""A bar along which to go back and forth: by click, by drag, or by holding a direction."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Drawing
from game.desktop.input.events import Action, Press
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control, Cursor

ID = "scrub"
KNOB, TRACK = 22, 12
# A held direction speeds up after so many repeats, until it crosses the bar in so many more.
SLOW_REPEATS, CROSSING = 6, 50


class Mark(Enum):
    """Each differs in shape as well as in colour. Later ones are drawn on top."""

    TICK = f'<path d="M{{x}} 10V16" stroke="{theme.SOFT_INK}" stroke-width="1.5"/>'
    POST = f'<path d="M{{x}} 3V23" stroke="{theme.INK}" stroke-width="3"/>'
    RIGHT = f'<circle cx="{{x}}" cy="13" r="3.2" fill="{theme.LEAF.shade}"/>'
    WRONG = (
        f'<path d="M{{x}} 13m-3-3l6 6m0-6l-6 6" stroke="{theme.TOMATO.shade}" stroke-width="2"/>'
    )


class Slider:
    """Runs over the whole numbers from 0 to `end`, in a `box` that is 26 high."""

    def __init__(
        self,
        cursor: Cursor,
        box: Box,
        end: int,
        seek: Callable[[int], object],
        marks: Mapping[Mark, Sequence[int]],
    ) -> None:
        self._cursor, self._box, self._end, self._seek = cursor, box, end, seek
        self._run = box.inset(KNOB / 2, 0)
        self._repeats = 0
        shapes = (
            mark.value.format(x=x) for mark in Mark for x in self._columns(marks.get(mark, ()))
        )
        self._marks = Drawing(box.w, box.h, "".join(shapes))

    @property
    def focused(self) -> bool:
        return self._cursor.focus == ID

    def x_of(self, value: float) -> float:
        return self._run.x + self._run.w * value / max(1, self._end)

    def update(self) -> None:
        """Follows the pointer while it holds the bar."""
        if self._cursor.held == ID:
            self._seek_to(self._cursor.held_at[0] + (self._cursor.dragged_by or (0, 0))[0])

    def on_press(self, press: Press, value: int) -> bool:
        if press.action in (Action.LEFT, Action.RIGHT) and self.focused:
            self._repeats = self._repeats + 1 if press.repeated else 0
            stride = min(1.5 ** min(60, self._repeats - SLOW_REPEATS), self._end / CROSSING)
            value += max(1, round(stride)) * (1 if press.action is Action.RIGHT else -1)
        elif is_key(press, pygame.KSCAN_HOME):
            value = 0
        elif is_key(press, pygame.KSCAN_END):
            value = self._end
        else:
            return False
        self._seek(max(0, min(self._end, value)))
        return True

    def draw(self, canvas: Canvas, value: float, label: str) -> None:
        control = Control(
            ID,
            self._box,
            label,
            lambda: self._seek_to(self._cursor.held_at[0]),
            default=True,
            drop=lambda point: self._seek_to(point[0]),
            sound=None,
        )
        feel = canvas.control(control)
        track = Box.around(self._box.centre, self._run.w + TRACK, TRACK + 2)
        canvas.panel(track, theme.WHITE, radius=TRACK, line=2)
        x = self.x_of(value)
        behind = track.inset(2)._replace(w=x - track.x + 2)
        canvas.panel(behind, theme.SUN.tint, radius=TRACK, outline=None)
        canvas.image(self._marks, self._box)
        knob = Box.around((x, track.centre[1]), KNOB, KNOB)
        if feel.focused:
            widgets.focus_ring(canvas, knob.inset(1), KNOB / 2)
        fill = widgets.MAIN.tint if feel.hovered or feel.pressed else widgets.MAIN.base
        canvas.panel(knob, fill, radius=KNOB / 2)

    def _columns(self, ascending: Sequence[int]) -> Iterator[int]:
        """Where marks stand, each place once. A long match has far more marks than places."""

        def column(value: int) -> int:
            return round(self.x_of(value) - self._box.x)

        index = 0
        while index < len(ascending):
            yield (x := column(ascending[index]))
            index = bisect_right(ascending, x, index, key=column)

    def _seek_to(self, x: float) -> None:
        self._seek(round(self._end * max(0, min(1, (x - self._run.x) / self._run.w))))


def is_key(press: Press, scancode: int) -> bool:
    """A key that the players have bound to an action keeps that meaning."""
    return press.action is None and press.meaning[:2] == ("key", scancode)
