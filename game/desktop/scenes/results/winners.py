"""The winners' moment."""

from collections.abc import Sequence
from math import pi, sin

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box, Pose
from game.desktop.graphics.motion import Motion, overshoot
from game.desktop.graphics.pictures import tinted
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.host.seats import Seat

BUTTONS, ABOVE_BUTTONS = STAGE.inset(16, 12).cut_bottom(58, 12)


class WinnersMoment:
    """If nobody has won, it shows everyone, without crowns."""

    def __init__(self, motion: Motion, seats: Sequence[Seat], crowned: bool) -> None:
        self._seats, self._crowned = seats, crowned
        self._crowning = motion.start(450, 500)
        self._hopping = motion.start(1800, 700)

    def draw(self, canvas: Canvas, box: Box, headline: str, score: str) -> None:
        canvas.panel(box, theme.SUN.tint, radius=20, line=3, shadow=5)
        foot, rest = box.inset(16, 10).cut_bottom(40, 4)
        head, faces = rest.cut_bottom(76)
        cells = faces.columns(len(self._seats), 6, most=faces.h)
        for seat, cell in zip(self._seats, cells, strict=True):
            self._draw_face(canvas, cell, seat)
        short = canvas.text_width(headline, theme.BANNER) < head.w * canvas.look.text_scale
        style = theme.BANNER if short else theme.TITLE
        canvas.text(headline, head, style, wrap=True, may_shorten=True)
        if score:
            widgets.ribbon(canvas, foot, score, theme.HEADING)

    def _draw_face(self, canvas: Canvas, cell: Box, seat: Seat) -> None:
        rays = min(cell.w, cell.h)
        canvas.image(tinted("title/burst", theme.SUN), Box.around(cell.centre, rays, rays))
        side, hop = rays * 0.7, 8 * abs(sin(self._hopping.progress * 4 * pi))
        face = Box.around(cell.centre, side, side).moved(0, rays * 0.05 - hop)
        people.avatar(canvas, face, seat.animal, "happy", bool(seat.bot))
        if self._crowned and self._crowning.progress:
            drop = 30 * (1 - overshoot(self._crowning.progress))
            crown = Pose(face.centre[0], face.y - side * 0.06 - drop, side * 0.56, side * 0.4)
            canvas.image(badges.CROWN, crown, alpha=3 * self._crowning.progress)
