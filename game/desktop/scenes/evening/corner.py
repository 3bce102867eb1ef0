"""The menu's corner for the evening's crowns and the Cup."""

from typing import TYPE_CHECKING

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.evening import crowns
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.text import _

if TYPE_CHECKING:
    from game.storage.evening.evening import Evening
    from game.storage.evening.results import Tally

TROPHY = Art("avatars/cup")
MOST_CROWNED = 5


class Corner:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._evening: Evening | None = None
        self._crowns: list[Tally] = []

    def read(self) -> None:
        # It imports the rules, which the menu's first frame need not wait for.
        from game.desktop.scenes.evening.store import open_evening

        self._evening = open_evening(self._context)
        self._crowns = self._evening.crowns()

    @property
    def outdated(self) -> bool:
        """Whether the evening is still to be read, or has ended since."""
        return not self._evening or bool(self._crowns and not self._evening.results)

    def draw(self, canvas: Canvas, box: Box) -> None:
        cup, tally = box.cut_right(68, 6)
        self._draw_tally(canvas, tally)
        self._draw_cup(canvas, cup)

    def _draw_tally(self, canvas: Canvas, box: Box) -> None:
        label = crowns.spoken(self._crowns) if self._crowns else _("Crowns and stickers")
        control = Control("evening", box, label, lambda: self._context.go.evening())
        words, picture = widgets.tile(canvas, control, radius=16).inset(5).cut_bottom(22)
        if len(self._crowns) > 2:
            crown, words = words.cut_left(24)
            canvas.image(badges.CROWN, crown.inset(1))
            crowns.draw_crowded(canvas, picture, self._crowns[:MOST_CROWNED])
        elif self._crowns:
            crowns.draw_row(canvas, picture, self._crowns)
        else:
            left, right = picture.inset(14, 1).columns(2)
            canvas.image(badges.CROWN, left.inset(3))
            canvas.image(Art("stickers/good-company"), right)
        canvas.text(_("This evening"), words, theme.SMALL_LABEL)

    def _draw_cup(self, canvas: Canvas, box: Box) -> None:
        cup = self._evening.cup if self._evening else None
        label = _("On with the Cup") if cup else _("Play for a Cup")
        control = Control("cup", box, label, lambda: self._context.go.cup())
        face = widgets.tile(canvas, control, widgets.MAIN if cup else widgets.PLAIN, 16)
        words, picture = face.inset(5).cut_bottom(22)
        canvas.image(TROPHY, picture)
        caption = f"{len(cup.played)}/{len(cup.games)}" if cup else _("Cup")
        canvas.text(caption, words, theme.SMALL_LABEL)
