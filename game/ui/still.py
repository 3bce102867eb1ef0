"""Parts of a frame that seldom change, described once and then repeated."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from game.ui.canvas import Canvas, Part, TextMark

P = ParamSpec("P")


def still(draw: Callable[Concatenate[Canvas, P], None]) -> Callable[Concatenate[Canvas, P], None]:
    """Repeats what `draw` drew in the frame before, for as long as its arguments stay the same.

    They must be hashable and must settle the whole picture, so `draw` uses no control or tween.
    """

    @wraps(draw)
    def repeated(canvas: Canvas, /, *args: P.args, **options: P.kwargs) -> None:
        # In high contrast a colour depends on what lies beneath it.
        if canvas.look.high_contrast:
            draw(canvas, *args, **options)
            return
        key = draw, args, *options.items(), canvas.viewport, canvas.shift
        first, first_text = len(canvas.stamps), len(canvas.texts)
        if part := canvas.earlier_parts.get(key):
            canvas.stamps += part.stamps
            for text, colour, stamp, clipped in part.texts:
                canvas.texts.append(TextMark(text, colour, stamp + first - part.first, clipped))
        else:
            draw(canvas, *args, **options)
            part = Part(first, canvas.stamps[first:], canvas.texts[first_text:])
        canvas.parts[key] = part

    return repeated
