"""Signs that mean the same on every screen: a tick, a cross, a crown and a pointing hand."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art, icon
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still

CROWN = Art("avatars/crown")


@still
def badge(canvas: Canvas, box: Box, sign: str, fill: str, colour: str = theme.WHITE) -> None:
    canvas.panel(box, fill, radius=box.w / 2, line=min(theme.LINE, box.w / 14))
    canvas.image(icon(sign, colour), box.inset(box.w * 0.2))


def verdict(canvas: Canvas, box: Box, right: bool) -> None:
    hue = theme.LEAF if right else theme.TOMATO
    badge(canvas, box, "check" if right else "cross", hue.base)


def crown(canvas: Canvas, head: Box) -> None:
    where = Box.around((head.centre[0], head.y), head.w * 0.6, head.w * 0.43)
    canvas.image(CROWN, where)


def pointing_hand(leftwards: bool) -> Art:
    return Art("avatars/pointing-hand", mirrored=leftwards)
