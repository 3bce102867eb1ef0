"""A person with their award. It holds no score and no place."""

from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import overshoot
from game.desktop.graphics.pictures import Art
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.games.awarding import Honour
from game.host.gathering import Praise
from game.host.seats import Seat
from game.statistics.bests import Best
from game.text import _

NARROW = 170
STAR = Art("stickers/personal-best")


class AwardCard(NamedTuple):
    seat: Seat
    honour: Honour
    won: bool
    best: Best | None

    @property
    def praise(self) -> Praise:
        award = self.honour.award
        best = [f"{_('Personal best!')} {self.best.words}"] if self.best else []
        return Praise(award.sticker, _(award.title), (self.honour.words, *best))

    @property
    def spoken(self) -> str:
        _sticker, title, lines = self.praise
        return ". ".join([f"{self.seat.name}: {title}", *lines])

    def draw(self, canvas: Canvas, box: Box, stuck: float, room_for_best: bool) -> None:
        """The sticker has come so far, from 0 to 1."""
        narrow, award = box.w < NARROW, self.honour.award
        inner = box.inset(5 if narrow else 12, 8)
        head, rest = inner.cut_top(96 if narrow else 64, 2)
        self._draw_person(canvas, head, narrow)
        foot, rest = rest.cut_bottom((66 if narrow else 48) if room_for_best else 0)
        detail, rest = rest.cut_bottom(60 if narrow else 46)
        title, picture = rest.cut_bottom(44 if narrow else 38)
        side = min(picture.w, picture.h)
        where = Pose(*picture.centre, side, side)
        canvas.image(Art(award.sticker), where, zoom=overshoot(stuck), fleeting=True)
        if stuck < 0.5:
            return
        canvas.text(_(award.title), title, theme.LABEL if narrow else theme.HEADING, wrap=True)
        style = theme.CAPTION if narrow else theme.BODY
        canvas.text(self.honour.words, detail, style, wrap=True, valign="top")
        if self.best:
            self._draw_best(canvas, foot, self.best, narrow)
        if self.best and narrow:
            x, y = picture.centre
            canvas.image(STAR, Box.around((x + side / 2 - 6, y + side / 2 - 14), 34, 34))

    def _draw_person(self, canvas: Canvas, box: Box, narrow: bool) -> None:
        name = self.seat.name
        if narrow:
            face, words = box.cut_top(60)
            face = Box.around(face.centre, 52, 52).moved(0, 5)
        else:
            wanted = 64 + canvas.text_width(name, theme.HEADING)
            face, words = box.inset(max(0, (box.w - wanted) / 2), 4).moved(0, 4).cut_left(56, 8)
        people.avatar(canvas, face, self.seat.animal, "happy")
        if self.won:
            badges.crown(canvas, face)
        style = theme.LABEL if narrow else theme.HEADING
        canvas.text(name, words, style, wrap=True, may_shorten=True)

    def _draw_best(self, canvas: Canvas, box: Box, best: Best, narrow: bool) -> None:
        canvas.panel(box, theme.PAPER, radius=10, line=2)
        if narrow:
            title, figure = box.inset(3, 2).cut_top(18)
        else:
            star, words = box.inset(4, 3).cut_left(box.h - 10, 2)
            canvas.image(STAR, star)
            title, figure = words.cut_top(17)
        canvas.text(_("Personal best!"), title, theme.SMALL_LABEL)
        canvas.text(best.words, figure, theme.CAPTION, wrap=True)
