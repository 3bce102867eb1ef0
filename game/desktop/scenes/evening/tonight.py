"""This evening's crowns, and the way to each person's stickers."""

from functools import partial
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.evening import crowns
from game.desktop.scenes.evening.store import open_evening, open_stickers
from game.desktop.scenes.frames import Page, Question
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.awarding import every_award
from game.storage.evening.results import Tally
from game.storage.family.profiles import Profile
from game.text import _

MOST_DRAWN = 4


class EveningScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._evening, awards, stickers = (
            open_evening(context),
            every_award(),
            open_stickers(context),
        )
        self._collectors = [
            (profile, [awards[key].sticker for key in own])
            for profile in context.profiles.all()
            if (own := stickers.of(profile, awards)) or profile.introduced
        ]

    def title(self) -> str:
        return _("This evening")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        top, bottom = area.cut_top(220, 12)
        canvas.panel(top, theme.SUN.tint, shadow=4)
        self._draw_crowns(canvas, top.inset(14, 10))
        canvas.panel(bottom, shadow=4)
        title, row = bottom.inset(14, 10).cut_top(32, 4)
        canvas.text(_("Stickers"), title, theme.HEADING)
        if not self._collectors:
            hint = _("Everyone gets a sticker for every match.")
            canvas.text(hint, row, theme.LEAD, wrap=True)
            widgets.readable(canvas, "no-stickers", row, hint)
            return
        rows = 1 if len(self._collectors) <= 6 else 2
        columns = ceil(len(self._collectors) / rows)
        cells = [it for line in row.rows(rows, 8) for it in line.columns(columns, 8, most=180)]
        for (profile, stickers), cell in zip(self._collectors, cells, strict=False):
            self._draw_collector(canvas, cell, profile, stickers)

    def _draw_crowns(self, canvas: Canvas, box: Box) -> None:
        tallies = self._evening.crowns()
        if not tallies:
            hint, picture = box.cut_bottom(70)
            canvas.image(badges.CROWN, picture.inset(0, 14))
            words = _("Every win brings a crown. An evening ends after six hours without a match.")
            canvas.text(words, hint, theme.LEAD, wrap=True)
            widgets.readable(canvas, "crowns", box, words)
            return
        side, row = box.cut_right(130, 10)
        widgets.readable(canvas, "crowns", row, crowns.spoken(tallies))
        shown = tallies[:10]
        for tally, cell in zip(shown, row.columns(len(shown), 6, most=150), strict=True):
            self._draw_crowned(canvas, cell, tally)
        where = side.cut_bottom(56)[0]
        widgets.button(
            canvas, "afresh", where, _("New evening"), self._ask, style=theme.SMALL_LABEL
        )

    def _draw_crowned(self, canvas: Canvas, cell: Box, tally: Tally) -> None:
        """The crowns are piled on the head, for those who cannot read the number."""
        count, rest = cell.cut_bottom(22)
        name, rest = rest.cut_bottom(32)
        face = Box.around((rest.centre[0], rest.bottom - 34), 68, 68)
        people.avatar(canvas, face, tally.seat.animal, "happy", bool(tally.seat.bot))
        for number in range(min(MOST_DRAWN, tally.crowns)):
            badges.crown(canvas, face.moved(0, -21 * number))
        canvas.text(tally.seat.name, name, theme.LABEL, wrap=True, may_shorten=True)
        canvas.text(crowns.counted(tally.crowns), count, theme.SMALL_LABEL)

    def _draw_collector(
        self, canvas: Canvas, cell: Box, profile: Profile, stickers: list[str]
    ) -> None:
        label = _("Stickers of {name}").format(name=profile.shown_name)
        press = partial(self.context.go.stickers, profile.id)
        face = widgets.tile(
            canvas, Control(f"stickers-{profile.animal}", cell, label, press)
        ).inset(5)
        if cell.h > 100:
            strip, face = face.cut_bottom(44)
            for sticker, where in zip(
                stickers[:3], strip.columns(len(stickers[:3]), 0, 44), strict=True
            ):
                canvas.image(Art(sticker), where)
            name, head = face.cut_bottom(36)
        else:
            head, name = face.cut_left(46, 4)
        people.avatar(canvas, head, profile.animal, "happy")
        canvas.text(profile.shown_name, name, theme.SMALL_LABEL, wrap=True, may_shorten=True)

    def _ask(self) -> None:
        text = _("The crowns are counted from the start again. Stickers and the Cup stay.")
        afresh = self._evening.start_afresh
        self.context.scenes.push(Question(self.context, _("New evening"), text, _("Start"), afresh))
