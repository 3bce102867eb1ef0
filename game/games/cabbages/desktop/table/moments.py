"""What the whole room should see: the call to look, the Jack of Rainbows, a shot moon."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import overshoot
from game.desktop.graphics.pictures import Art, icon
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.host.seats import Seat
from game.text import _

RAINBOW = Art("tables/props/rainbow-burst")
MOON = Art("deck/suits/M")
MOON_BANNER = Box(215, 92, 530, 170)


def draw_call_to_look(canvas: Canvas, area: Box, shown: float) -> None:
    """`shown` runs from 0 to 1 as it comes in, here and below."""
    with canvas.shifted(0, 24 * (1 - overshoot(shown))):
        sign = Box.around(area.centre, 700, 104)
        canvas.panel(sign, theme.SUN.base, radius=52, line=4, shadow=5)
        left, rest = sign.inset(26, 12).cut_left(80, 8)
        right, middle = rest.cut_right(80, 8)
        canvas.image(icon("eye"), left)
        canvas.image(icon("eye"), right)
        canvas.text(_("Everyone, look!"), middle, theme.BANNER)


def draw_rainbow(canvas: Canvas, slot: Box, shown: float) -> None:
    """It lies under the feared card for as long as that is on the table."""
    where = Pose(*slot.centre, 190, 190)
    canvas.image(RAINBOW, where, zoom=overshoot(shown), fleeting=shown < 1)


def draw_price(canvas: Canvas, slot: Box, points: int) -> None:
    disc = Box.around((slot.x - 10, slot.bottom - 20), 54, 54)
    canvas.panel(disc, theme.TOMATO.shade, radius=27, outline=theme.WHITE, line=3.5, shadow=3)
    canvas.text(f"{points}!", disc.inset(6), theme.HEADING, theme.WHITE)


def draw_moon(canvas: Canvas, shooter: Seat, lines: tuple[str, str], shown: float) -> None:
    with canvas.shifted(0, 30 * (1 - overshoot(shown))):
        canvas.panel(MOON_BANNER, theme.BLUEBERRY.shade, radius=26, line=3.5, shadow=5)
        picture, rest = MOON_BANNER.inset(18, 14).cut_left(142, 14)
        canvas.panel(picture, theme.SUN.tint, radius=71, outline=None)
        canvas.image(MOON, picture.inset(14))
        face = Box(picture.right - 72, picture.bottom - 72, 76, 76)
        people.avatar(canvas, face, shooter.animal, "happy")
        above, below = rest.cut_top(86, 2)
        canvas.text(lines[0], above, theme.TITLE, theme.SUN.base, wrap=True, may_shorten=True)
        canvas.text(lines[1], below, theme.LEAD, theme.PAPER, wrap=True)
