"""A person's own page, with the stickers that they have. It shows no gaps to be filled."""

from math import ceil, sqrt

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.evening.store import open_stickers
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.awarding import every_award
from game.games.awards import Award
from game.storage.family.profiles import Profile
from game.text import _, ngettext

TILTS = (-6, 4, -2, 7, 2, -4, 5)


class AlbumScene(Page):
    def __init__(self, context: Context, profile: Profile) -> None:
        super().__init__(context)
        self.profile, awards = profile, every_award()
        own = open_stickers(context).of(profile, awards)
        self.stickers = [(awards[key], count) for key, count in own.items()]

    def title(self) -> str:
        return _("Stickers")

    def spoken_title(self) -> str:
        return _("Stickers of {name}").format(name=self.profile.shown_name)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        side, page = area.cut_left(168, 10)
        canvas.panel(side, people.hue_of(self.profile.animal).tint, shadow=4)
        canvas.panel(page, shadow=4)
        face, rest = side.inset(10, 16).cut_top(130, 6)
        name = rest.cut_top(60)[0]
        people.avatar(canvas, face, self.profile.animal, "happy")
        canvas.text(self.profile.shown_name, name, theme.HEADING, wrap=True, may_shorten=True)
        if not self.stickers:
            hint = _("Everyone gets a sticker for every match.")
            canvas.text(hint, page.inset(60), theme.LEAD, wrap=True)
            widgets.readable(canvas, "no-stickers", page, hint)
            return
        columns = max(3, ceil(sqrt(len(self.stickers) * 1.8)))
        cells = page.inset(12).grid(columns, max(2, ceil(len(self.stickers) / columns)), 4)
        for number, ((award, count), cell) in enumerate(zip(self.stickers, cells, strict=False)):
            self._draw_sticker(canvas, cell, award, count, TILTS[number % len(TILTS)])

    def _draw_sticker(self, canvas: Canvas, cell: Box, award: Award, count: int, tilt: int) -> None:
        times = ngettext("{count} sticker", "{count} stickers", count).format(count=count)
        widgets.readable(canvas, award.key, cell, f"{_(award.title)}, {times}")
        words, cell = Box.around(cell.centre, cell.w, min(cell.h, cell.w + 38)).cut_bottom(38)
        canvas.text(_(award.title), words.inset(2, 0), theme.SMALL_LABEL, wrap=True)
        side = min(cell.w, cell.h) - 2
        canvas.image(Art(award.sticker), Pose(*cell.centre, side, side, tilt))
        if count > 1:
            x, y = cell.centre
            where = Box.around(
                (x + side * 0.3 + 16, y + side / 2 - 12), 24 + 9 * len(str(count)), 22
            )
            canvas.panel(where, theme.INK, radius=11, outline=None)
            canvas.text(f"×{count}", where.inset(2, 1), theme.FIGURE, theme.PAPER)
