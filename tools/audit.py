"""Finds what makes a frame hard to read or to use."""

from collections.abc import Iterator
from itertools import combinations

import pygame

from game.desktop.graphics.colours import LEAST_CONTRAST, contrast
from game.desktop.graphics.geometry import STAGE
from game.desktop.screen import Screen
from game.desktop.ui.canvas import Canvas, TextMark
from game.desktop.ui.compositor import paint_stamps

SMALLEST_TARGET = 24
# Letters may graze an outline or a picture with this share of their ink.
TOLERANCE = 0.03
SAMPLES = 300


def problems(screen: Screen) -> list[str]:
    """The faults of the frame last composed. Tips and toasts may cover what lies under them."""
    return [*_control_problems(screen.canvas), *_text_problems(screen.canvas, screen.overlay_from)]


def _control_problems(canvas: Canvas) -> Iterator[str]:
    for control in canvas.controls:
        box = control.box
        if box.x < 0 or box.y < 0 or box.right > STAGE.w or box.bottom > STAGE.h:
            yield f"control {control.id} leaves the stage"
        if min(box.w, box.h) < SMALLEST_TARGET:
            yield f"control {control.id} is too small to hit"
        if not control.label:
            yield f"control {control.id} has no label to read aloud"
    for one, other in combinations(canvas.controls, 2):
        if one.id == other.id:
            yield f"two controls are called {one.id}"
        elif one.box.inset(0.1).overlaps(other.box):
            yield f"controls {one.id} and {other.id} overlap"


def _text_problems(canvas: Canvas, overlay_from: int) -> Iterator[str]:
    scratch = pygame.Surface(canvas.viewport.size)
    for mark in canvas.texts:
        if mark.clipped:
            yield f"text {mark.text!r} is clipped"
        ink = _ink(canvas, mark)
        if not all(scratch.get_rect().collidepoint(point) for point in ink):
            yield f"text {mark.text!r} leaves the window"
        elif ink:
            last = overlay_from if mark.stamp < overlay_from else len(canvas.stamps)
            yield from _legibility(canvas, mark, ink, last, scratch)


def _ink(canvas: Canvas, mark: TextMark) -> list[tuple[int, int]]:
    """A sample of the window's pixels that the letters cover."""
    surface, left, top, _alpha = canvas.stamps[mark.stamp]
    assert isinstance(surface, pygame.Surface)
    alphas = pygame.image.tobytes(surface, "RGBA")[3::4]
    inked = [index for index, alpha in enumerate(alphas) if alpha > 200]
    sample = inked[:: 1 + len(inked) // SAMPLES]
    return [(left + index % surface.width, top + index // surface.width) for index in sample]


def _legibility(
    canvas: Canvas, mark: TextMark, ink: list[tuple[int, int]], last: int, scratch: pygame.Surface
) -> Iterator[str]:
    first = pygame.Rect(ink[0], (1, 1))
    scratch.set_clip(first.unionall([pygame.Rect(point, (1, 1)) for point in ink]))

    def colours(start: int, end: int) -> list[tuple[int, ...]]:
        paint_stamps(scratch, canvas.stamps[start:end])
        return [tuple(scratch.get_at(point)) for point in ink]

    behind = colours(0, mark.stamp)
    written, finally_seen = colours(mark.stamp, mark.stamp + 1), colours(mark.stamp + 1, last)
    scratch.set_clip(None)
    ratios = sorted(contrast(mark.colour, colour) for colour in behind)
    if (worst := ratios[int(len(ratios) * TOLERANCE)]) < LEAST_CONTRAST:
        yield f"text {mark.text!r} has a contrast of {worst:.1f}"
    covered = sum(a != b for a, b in zip(written, finally_seen, strict=True))
    if covered > len(ink) * TOLERANCE:
        yield f"text {mark.text!r} is partly covered"
