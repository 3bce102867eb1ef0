"""Short messages over the scene, and the tips of buttons that have no words."""

from collections.abc import Callable

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box, Point
from game.desktop.graphics.pictures import Drawing
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control

LEAST_MS, MS_PER_LETTER = 1800, 45
# It outlasts a double click, whose second half would press what lies beneath.
PARTING_MS = 400
SIGN = 28
EXCLAMATION = Drawing(
    SIGN, SIGN, f'<path d="M14 7V15M14 21v.1" stroke="{theme.INK}" stroke-width="4.2"/>'
)


class Toast:
    """One message at a time, shown long enough to read."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.text: str | None = None
        self._now = now
        self._until = 0.0
        self._lasting = self._good = False
        self._box: Box | None = None

    def show(self, text: str, lasting: bool = False, *, good: bool = False) -> None:
        """A `lasting` message is not cleared by whatever the players do next."""
        self.text, self._lasting, self._good = text, lasting, good
        self._until = self._now() + LEAST_MS + MS_PER_LETTER * len(text)

    def clear(self) -> None:
        if not self._lasting:
            self.text = None

    def hides(self, point: Point) -> bool:
        """A lasting message comes unasked, so a click on it is not meant for what lies beneath."""
        return bool(self.text and self._lasting and self._box and self._box.contains(point))

    def send_away(self) -> None:
        self._until = min(self._until, self._now() + PARTING_MS)

    def expire(self) -> None:
        if self._now() >= self._until:
            self.text = None

    def draw(self, canvas: Canvas, where: Box) -> None:
        """It fills `where`, so that nothing it replaces peeps out, and grows if it must."""
        if self.text is None:
            return
        lines = 1 + canvas.text_width(self.text, theme.BODY) // (where.w - 2 * SIGN - 50)
        height = max(where.h, 16 + 20 * canvas.look.text_scale * lines)
        box = Box.around(where.centre, where.w, height)
        box = self._box = box._replace(y=max(6, min(box.y, STAGE.h - 6 - box.h)))
        canvas.panel(box, theme.PLUM.shade, outline=theme.WHITE, line=3, shadow=5)
        left, words = box.inset(12, 4).cut_left(SIGN, 8)
        sign = Box.around(left.centre, SIGN, SIGN)
        if self._good:
            badges.verdict(canvas, sign, True)
        else:
            canvas.panel(sign, theme.SUN.base, radius=SIGN / 2, outline=None)
            canvas.image(EXCLAMATION, sign)
        roomy = box.h > 50 and canvas.text_width(self.text, theme.LEAD) < words.w
        canvas.text(self.text, words, theme.LEAD if roomy else theme.BODY, theme.WHITE, wrap=True)


def draw_tip(canvas: Canvas, control: Control) -> None:
    width = min(420, canvas.text_width(control.label, theme.CAPTION) + 28)
    below = control.box.bottom + 40 < STAGE.h
    x = max(6, min(control.box.centre[0] - width / 2, STAGE.w - 6 - width))
    y = control.box.bottom + 9 if below else control.box.y - 37 - control.tip_lift
    widgets.ribbon(canvas, Box(x, y, width, 28), control.label, theme.CAPTION, may_shorten=True)
