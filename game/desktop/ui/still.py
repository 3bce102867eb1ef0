"""Parts of a frame that seldom change, described once and then repeated."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from game.desktop.ui.canvas import Canvas, Part, TextMark

P = ParamSpec("P")


def still(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Repeats what `draw` drew in the frame before, for as long as its arguments stay the same.

    They must be hashable and must settle the whole picture, so `draw` uses no control or tween.
    """

    @wraps(draw)
    def repeated(canvas: Canvas, /, *args: P.args, **options: P.kwargs) -> None:
        key = draw, args, *options.items(), canvas.viewport, canvas.shift
        part = canvas.earlier_parts.get(key)
        if part is None or not _repeat(canvas, part):
            part = _record(canvas, lambda: draw(canvas, *args, **options))
        canvas.parts[key] = part

    return repeated


def _repeat(canvas: Canvas, part: Part) -> bool:
    if canvas.grounds and part.footprint and not canvas.grounds.repeat(part.footprint):
        return False
    moved = len(canvas.stamps) - part.first
    canvas.stamps += part.stamps
    canvas.expected += part.expected
    canvas.parts |= part.inner
    for text, colour, stamp, clipped in part.texts:
        canvas.texts.append(TextMark(text, colour, stamp + moved, clipped))
    return True


def _record(canvas: Canvas, draw: Callable[[], None]) -> Part:
    first, first_text, footprint = len(canvas.stamps), len(canvas.texts), None
    first_expected, outer, canvas.parts = len(canvas.expected), canvas.parts, {}
    if canvas.grounds:
        footprint = canvas.grounds.footprint_of(draw)
    else:
        draw()
    inner, canvas.parts = canvas.parts, outer
    outer |= inner
    stamps, texts = canvas.stamps[first:], canvas.texts[first_text:]
    return Part(first, stamps, texts, footprint, canvas.expected[first_expected:], inner)
