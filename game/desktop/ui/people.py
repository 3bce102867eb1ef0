"""How a player appears: an animal on a disc of its colour, and a name plate."""

from typing import Literal

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art, icon, tinted
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.host.seats import Seat

Mood = Literal["calm", "happy", "sorry"]


def hue_of(animal: str) -> theme.Hue:
    return theme.ANIMAL_HUES[animal]


def paw(animal: str) -> Art:
    return tinted("avatars/paw", hue_of(animal))


@still
def avatar(canvas: Canvas, box: Box, animal: str, mood: Mood = "calm", bot: bool = False) -> None:
    side = min(box.w, box.h)
    disc, hue = Box.around(box.centre, side, side), hue_of(animal)
    canvas.panel(disc, hue.base, radius=side / 2, line=min(theme.LINE, side / 18))
    canvas.panel(disc.inset(side * 0.09), hue.tint, radius=side / 2, outline=None)
    canvas.image(Art(f"avatars/{animal}-{mood}"), disc.inset(side * 0.07))
    if bot:
        size = max(min(17, side * 0.38), side * 0.3)
        badge = Box(disc.right - size + 1, disc.bottom - size + 1, size, size)
        canvas.panel(badge, theme.INK, radius=size / 2, outline=None)
        canvas.image(icon("robot", theme.PAPER), badge.inset(size * 0.17))


def with_phone(canvas: Canvas, box: Box, animal: str, away: bool) -> None:
    """A phone that is away is struck through."""
    side = min(box.w, box.h)
    disc, size = Box.around(box.centre, side, side), max(22, side * 0.4)
    avatar(canvas, disc, animal, "sorry" if away else "happy")
    badge = Box(disc.right - size + 3, disc.bottom - size + 3, size, size)
    fill = theme.TOMATO.shade if away else theme.LEAF.shade
    canvas.panel(badge, fill, radius=size / 2, outline=theme.WHITE, line=1.5)
    canvas.image(icon("phone-off" if away else "phone", theme.WHITE), badge.inset(size * 0.18))


def seated(canvas: Canvas, box: Box, seat: Seat, mood: Mood = "calm") -> None:
    """A player at their place, where the room sees who or what holds it."""
    if seat.away:
        with_phone(canvas, box, seat.animal, away=True)
    else:
        avatar(canvas, box, seat.animal, mood, seat.bot is not None)


@still
def plate(
    canvas: Canvas,
    box: Box,
    seat: Seat,
    detail: str = "",
    *,
    mood: Mood = "calm",
    due: bool = False,
    resting: bool = False,
) -> None:
    """A name plate, about 150 by 48. Whoever is `due` gets a halo as well as the colour."""
    radius = box.h / 2
    if due:
        canvas.panel(box.inset(-5), theme.WHITE, radius=radius + 5, line=2)
    fill = theme.SUN.base if due else theme.STONE.tint if resting else theme.PAPER
    canvas.panel(box, fill, radius=radius, shadow=0 if due else 3)
    face, words = box.cut_left(box.h, 6)
    seated(canvas, face, seat, mood)
    words = words._replace(w=words.w - 12).inset(0, 4)
    if detail:
        words, below = words.cut_top(words.h * 0.54)
        canvas.text(detail, below, theme.CAPTION, align="left")
    canvas.text(seat.name, words, theme.SMALL_LABEL, align="left", wrap=True, may_shorten=True)
