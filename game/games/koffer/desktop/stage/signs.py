"""The signs that stand in for words: haloes, arrows, stickers and suitcases."""

from collections.abc import Mapping

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, tinted
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control, Feel
from game.desktop.ui.still import still
from game.games.koffer.desktop.faces import BACK, picture_of

BOX = Art("koffer/box")
BULB = Art("koffer/bulb")
HOURGLASS = Art("koffer/hourglass")
STAR = Art("koffer/star")


def touch(canvas: Canvas, controls: Mapping[str, Control], control_id: str, box: Box) -> Feel:
    """Whoever draws a thing gives its control, if it has one, a box."""
    control = controls.get(control_id)
    return canvas.control(control._replace(box=box)) if control else Feel()


def corner(box: Box, side: float) -> Box:
    """A square over the top right corner of `box`."""
    return Box(box.right - side * 0.8, box.y - side * 0.2, side, side)


def halo(canvas: Canvas, box: Box, radius: float = theme.PANEL_RADIUS, width: float = 7) -> None:
    """Marks where the next thing is to be done. Its ink edge shows on light ground too."""
    ring = box.inset(1 - width)
    canvas.panel(ring, None, radius=radius + width - 1, outline=theme.SUN.base, line=width)
    canvas.panel(ring.inset(-1), None, radius=radius + width, line=1.5)


def fade(canvas: Canvas, box: Box, depth: float, radius: float = theme.PANEL_RADIUS) -> None:
    """Pales what is out of play."""
    canvas.panel(box, theme.PAPER, radius=radius, outline=None, opacity=depth)


def arrow(canvas: Canvas, box: Box, angle: float = 0) -> None:
    """Points right, unless turned."""
    canvas.image(Art("koffer/arrow"), Pose.of(box, angle))


def hand(canvas: Canvas, box: Box, leftwards: bool, angle: float = 0) -> None:
    canvas.image(badges.pointing_hand(leftwards), Pose.of(box, angle), shadow=3)


@still
def sticker(
    canvas: Canvas, box: Box, thing: str, fill: str = theme.SKY.tint, alpha: float = 1
) -> None:
    """A thing as it is named: round, so that nobody takes it for a card."""
    canvas.panel(box, fill, radius=box.w / 2, outline=theme.WHITE, line=box.w / 20, shadow=2)
    canvas.image(picture_of(thing), box.inset(box.w * 0.1), alpha=alpha)


def padlock(canvas: Canvas, box: Box) -> None:
    badges.badge(canvas, box, "padlock", theme.INK)


def barred_sticker(canvas: Canvas, box: Box, thing: str) -> None:
    """The one sign for the barred thing, wherever it shows."""
    sticker(canvas, box, thing, theme.STONE.tint, 0.6)
    side = max(24, box.w * 0.48)
    padlock(canvas, Box(box.right - side + 2, box.y - 2, side, side))


def lone_padlock(canvas: Canvas, card: Box) -> None:
    """On a barred card that keeps its picture to itself."""
    padlock(canvas, card.inset(card.w * 0.22))


@still
def ghost_sticker(canvas: Canvas, box: Box, thing: str, gone: bool) -> None:
    """A thing that cannot be the answer. One that has `gone` from the table says so."""
    canvas.image(picture_of(thing), box.inset(box.w * 0.16), alpha=0.16)
    if gone:
        side = max(18, box.w * 0.3)
        where = Box(box.right - side - 2, box.y + 2, side, side)
        badges.badge(canvas, where, "eye-off", theme.PAPER, theme.SOFT_INK)


def case_hue(owner: str | None) -> theme.Hue:
    """A suitcase with no owner is the one that all share."""
    return people.hue_of(owner) if owner else theme.TOMATO


def suitcase(owner: str | None, opened: bool = False) -> Art:
    name = "koffer/suitcase-open" if opened else "koffer/suitcase-closed"
    return tinted(name, case_hue(owner))


def little_cards(canvas: Canvas, strip: Box, count: int, most: int) -> None:
    """A number for those who cannot read one: that many cards, spaced so that `most` would fit."""
    step = min(strip.h + 2, (strip.w - strip.h) / max(1, most - 1))
    for index in range(count):
        card = Box(strip.x + index * step, strip.y, strip.h, strip.h)
        canvas.image(BACK, card)
        # The backs' own edges are too fine to count by at this size.
        canvas.panel(card, None, radius=2.5, line=min(1.5, step / 2))
