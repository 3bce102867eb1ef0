"""What the cards and pictures lie on: a sticker sheet, a checked cloth and an open suitcase."""

from functools import lru_cache

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Drawing
from game.desktop.graphics.theme import INK, Hue
from game.desktop.ui.canvas import Canvas

CLOTH = "#DDF3EE"
CHECK = 22
DOT_STEP = 24
_DASHES = Drawing(
    100,
    100,
    "".join(
        f'<path transform="rotate({angle} 50 50)" d="M3 16V11Q3 3 11 3H16M29 3H43M57 3H71" '
        f'fill="none" stroke="{theme.TEAL.shade}" stroke-width="4"/>'
        for angle in (0, 90, 180, 270)
    ),
)


def sheet(canvas: Canvas, box: Box) -> None:
    """Backing paper with a cutting line."""
    canvas.panel(box, theme.PAPER, shadow=4)
    _decorate(canvas, box, _sheet(box.w, box.h))


def empty_place(canvas: Canvas, box: Box, fill: str = theme.WHITE) -> None:
    """The dashed outline of a card."""
    canvas.panel(box, fill, radius=box.w * 0.09, outline=None)
    canvas.image(_DASHES, box)


def cloth(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, CLOTH, shadow=4)
    _decorate(canvas, box, _checks(box.w, box.h))


def case(canvas: Canvas, box: Box, hue: Hue) -> None:
    """Half of a suitcase from above: a rim with leather corners round a dotted lining."""
    canvas.panel(box, hue.base, shadow=4)
    canvas.panel(box.inset(8), hue.tint, radius=9, line=1.5)
    _decorate(canvas, box, _lining(box.w, box.h, hue))


def pocket(canvas: Canvas, box: Box, hue: Hue) -> None:
    """The buttoned pocket in a lid."""
    canvas.panel(box, hue.base, radius=12, line=2, lip=hue.shade)
    flap = box.cut_top(box.h * 0.42)[0]
    canvas.panel(flap, hue.tint, radius=10, line=2)
    button = Box.around((flap.centre[0], flap.bottom), 16, 16)
    canvas.panel(button, theme.SUN.base, radius=8, line=2)


def fittings(canvas: Canvas, lid: Box, tray: Box) -> None:
    """The hinges between the two halves, and the clasps at the front."""
    for share in (0.22, 0.78):
        x = tray.x + tray.w * share
        for y, height in (((lid.bottom + tray.y) / 2, 16), (tray.bottom - 3, 12)):
            canvas.panel(Box.around((x, y), 34, height), theme.SUN.base, radius=4, line=2)


def _decorate(canvas: Canvas, box: Box, pattern: Drawing) -> None:
    if not canvas.look.high_contrast:
        canvas.image(pattern, box)


def _stitches(box: Box, colour: str) -> str:
    """Stroke by stroke: at some sizes SDL fills wedges of a dashed rectangle."""
    across = (
        f"M{box.x + x} {y}h4" for x in range(8, int(box.w) - 10, 10) for y in (box.y, box.bottom)
    )
    down = (
        f"M{x} {box.y + y}v4" for y in range(8, int(box.h) - 10, 10) for x in (box.x, box.right)
    )
    strokes = "".join((*across, *down))
    return f'<path d="{strokes}" fill="none" stroke="{colour}" stroke-width="1.5"/>'


@lru_cache(maxsize=8)
def _sheet(w: float, h: float) -> Drawing:
    return Drawing(w, h, _stitches(Box(0, 0, w, h).inset(6), theme.WOOD.tint))


@lru_cache(maxsize=8)
def _checks(w: float, h: float) -> Drawing:
    def bands(length: float) -> list[float]:
        count = int((length - 24 + CHECK) // (2 * CHECK))
        first = (length - (2 * count - 1) * CHECK) / 2
        return [first + 2 * CHECK * index for index in range(count)]

    down = "".join(f"M{x} 2.5h{CHECK}V{h - 2.5}h{-CHECK}Z" for x in bands(w))
    across = "".join(f"M2.5 {y}v{CHECK}H{w - 2.5}v{-CHECK}Z" for y in bands(h))
    paint = f'fill="{theme.TEAL.base}" opacity="0.13"'
    return Drawing(w, h, f'<path d="{down}" {paint}/><path d="{across}" {paint}/>')


@lru_cache(maxsize=16)
def _lining(w: float, h: float, hue: Hue) -> Drawing:
    dots = "".join(
        f'<circle cx="{x}" cy="{y}" r="2.5"/>'
        for row, y in enumerate(range(22, int(h) - 16, DOT_STEP))
        for x in range(22 + row % 2 * DOT_STEP // 2, int(w) - 16, DOT_STEP)
    )
    corners = "".join(
        f'<path transform="translate({x} {y}) scale({dx} {dy})" '
        'd="M1.2 28V14A12.8 12.8 0 0 1 14 1.2H28V9H17A8 8 0 0 0 9 17V28Z"/>'
        for x, dx in ((0, 1), (w, -1))
        for y, dy in ((0, 1), (h, -1))
    )
    return Drawing(
        w,
        h,
        f'<g fill="{theme.WHITE}" opacity="0.55">{dots}</g>'
        f"{_stitches(Box(0, 0, w, h).inset(13), hue.base)}"
        f'<g fill="{theme.WOOD.shade}" stroke="{INK}" stroke-width="2">{corners}</g>',
    )
