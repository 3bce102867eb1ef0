"""A picture of the keyboard, with each animal on its key."""

from collections.abc import Collection, Iterator, Sequence

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art, icon
from game.desktop.input.events import Button
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.snap.desktop.keys import SPACE, TURN, Keys

COLUMNS = 15
# SDL's names for the places, each with its width unless that is 1. A dash is left blank.
_ROWS = (
    "GRAVE 1 2 3 4 5 6 7 8 9 0 MINUS EQUALS BACKSPACE:2",
    "TAB:1.5 Q W E R T Y U I O P LEFTBRACKET RIGHTBRACKET BACKSLASH:1.5",
    "CAPSLOCK:1.75 A S D F G H J K L SEMICOLON APOSTROPHE RETURN:2.25",
    "LSHIFT:1.25 NONUSBACKSLASH Z X C V B N M COMMA PERIOD SLASH -:0.75 UP RSHIFT",
    "LCTRL:1.25 LGUI:1.25 LALT:1.25 SPACE:5.75 RALT:1.25 RCTRL:1.25 LEFT DOWN RIGHT",
)
ASPECT = COLUMNS / len(_ROWS)


def places(box: Box) -> Iterator[tuple[Button, Box]]:
    unit = box.w / COLUMNS
    for line, row in zip(_ROWS, box.rows(len(_ROWS)), strict=True):
        for name, _colon, width in (key.partition(":") for key in line.split()):
            cell, row = row.cut_left(unit * float(width or 1))
            if name != "-":
                yield Button("key", getattr(pygame, f"KSCAN_{name}")), cell.inset(1.5)


def draw_keyboard(
    canvas: Canvas,
    box: Box,
    keys: Keys,
    animals: Sequence[str],
    held: Collection[Button],
    space_turns: bool,
) -> None:
    """`box` is `ASPECT` times as wide as high."""
    canvas.panel(box.inset(-7), theme.STONE.base, shadow=4)
    for key, cell in places(box):
        label = keys.label(key)
        label = label if len(label) == 1 else ""
        if claim := keys.claims.get(key):
            _taken(canvas, cell, label, animals[claim.seat], claim.role == TURN, key in held)
        else:
            _free(canvas, cell, label, key == SPACE and space_turns)


@still
def _free(canvas: Canvas, cell: Box, label: str, turns: bool) -> None:
    canvas.panel(cell, theme.SKY.tint if turns else theme.STONE.tint, radius=6, outline=None)
    if turns:
        canvas.image(icon("cards"), cell.inset(0, 6))
    elif label:
        canvas.text(label, cell.inset(2), theme.CAPTION, theme.SOFT_INK)


@still
def _taken(canvas: Canvas, cell: Box, label: str, animal: str, turns: bool, down: bool) -> None:
    cell = cell.inset(-1.5).moved(0, 2 * down)
    fill = theme.SUN.tint if down else theme.SKY.tint if turns else theme.WHITE
    canvas.panel(cell, fill, radius=8, line=2)
    side = cell.h * 0.8
    face = Box(cell.centre[0] - side / 2 - 2, cell.y + 1, side, side)
    canvas.image(Art(f"avatars/{animal}-{'happy' if down else 'calm'}"), face)
    if label:
        badge = Box(cell.right - 17, cell.bottom - 17, 17, 17)
        canvas.panel(badge, theme.WHITE, radius=5, line=1.5)
        canvas.text(label, badge.inset(1, 0), theme.FIGURE)
