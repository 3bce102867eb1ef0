"""The title screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.evening.corner import Corner
from game.desktop.scenes.frames import KITCHEN
from game.desktop.scenes.players.door import draw_door
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.storage.settings import LAST_GAME
from game.text import _

if TYPE_CHECKING:
    from game.statistics.archive import Archive

TITLE = Box(250, 24, 460, 84)
DOOR = Box(16, 24, 222, 84)
CORNER = Box(722, 24, 222, 84)
COVERS = Box(75, 128, 810, 314)
BAR = Box(75, 464, 810, 54)
WIDEST_BUTTON, GAP = 200, 8


class MenuScene(Scene):
    toast_box = TITLE.inset(-80, -6)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._archive: Archive | None = None
        self._corner = Corner(context)

    @property
    def archive(self) -> "Archive":
        if self._archive is None:
            # It imports the rules, which the first frame need not wait for.
            from game.statistics.archive import Archive

            self._archive = Archive(self.context.disk, self.context.background)
        return self._archive

    def shown(self) -> None:
        """Stored matches are looked at only once the menu is on the screen."""
        self.stale |= self.archive.advance()
        if self._corner.outdated:
            self._corner.read()
            self.refresh()

    def on_front(self) -> None:
        if self._archive:
            self._archive.look_again()
            self._corner.read()

    def on_behind(self) -> None:
        if self._archive:
            self._archive.pause()

    def spoken_title(self) -> str:
        return _("Kitchen Table")

    def back(self) -> None:
        self.cursor.focus = "quit"

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(KITCHEN)
        canvas.panel(TITLE, theme.TOMATO.shade, radius=26, line=3, shadow=5)
        canvas.panel(TITLE.inset(7), None, radius=19, outline=theme.SUN.base, line=2)
        canvas.text(_("Kitchen Table"), TITLE.inset(20, 7), theme.BANNER, theme.PAPER)
        games = COVERS.inset(-100 * (canvas.look.text_scale - 1), 0)
        # Beyond three games the covers get smaller, and their tiles lower.
        games = games.cut_top(max(0, 1 - 3 / len(GAMES)) * 220)[1]
        for entry, cell in zip(GAMES.values(), games.columns(len(GAMES), 24), strict=True):
            self._draw_game(canvas, cell, entry)
        self._draw_bar(canvas)
        draw_door(canvas, self.context, DOOR)
        self._corner.draw(canvas, CORNER)
        for name in self.cursor.pointed:
            if name in GAMES:
                canvas.expect(self._rehearse_set_up, GAMES[name])

    def _rehearse_set_up(self, canvas: Canvas, entry: GameEntry) -> None:
        self.context.go.draw_set_up(canvas, entry)

    def _draw_game(self, canvas: Canvas, cell: Box, entry: GameEntry) -> None:
        title, blurb = _(entry.title), _(entry.blurb)
        control = Control(entry.name, cell, f"{title}. {blurb}", partial(self._set_up, entry))
        face = widgets.tile(canvas, control, radius=20).inset(11)
        # Larger text takes its room from the picture.
        width = face.w * (1.45 - 0.45 * canvas.look.text_scale)
        band, words = face.cut_top(width * 200 / 240, 4)
        cover = Box.around(band.centre, width, band.h)
        canvas.image(Art(entry.cover), cover)
        canvas.panel(cover, None, radius=10)
        name, line = words.cut_top(40)
        canvas.text(title, name.inset(8, 0), theme.Style(theme.Face.DISPLAY, 28))
        # All blurbs share the size at which the longest line fits, so that they stay level.
        lines = [each for game in GAMES.values() for each in _(game.blurb).splitlines()]
        longest = max(canvas.text_width(each, theme.BODY) for each in lines)
        style = theme.BODY._replace(size=theme.BODY.size * min(1, (line.w - 12) / longest))
        canvas.text(blurb, line, style, wrap=True)

    def _draw_bar(self, canvas: Canvas) -> None:
        last = GAMES.get(self.context.settings[LAST_GAME])
        leave, bar = BAR.cut_right(56, GAP)
        settings, bar = bar.cut_right(56, GAP)
        unfinished = self._archive and self._archive.lists and self._archive.lists.unfinished
        count = 2 + bool(last) + bool(unfinished)
        width = min(WIDEST_BUTTON, (bar.w + GAP) / count - GAP)
        # Large text grows only as far as the buttons do.
        size = min(theme.LABEL.size, width / 8 / canvas.look.text_scale)
        button = partial(widgets.button, canvas, style=theme.LABEL._replace(size=size))
        history, bar = bar.cut_right(width, GAP)
        book, bar = bar.cut_right(width, GAP)
        if last:
            where, bar = bar.cut_left(width, GAP)
            button("again", where, _("Same again"), partial(self._same_again, last), icon="again")
        if unfinished:
            where, bar = bar.cut_left(width, GAP)
            button("carry-on", where, _("Carry on"), self._carry_on, icon="play", hue=widgets.MAIN)
        button("book", book, _("Rule book"), partial(self._book, last), icon="book")
        button("history", history, _("History"), self._history, icon="history")
        widgets.icon_button(canvas, "settings", settings, "settings", _("Settings"), self._settings)
        widgets.icon_button(canvas, "quit", leave, "exit", _("Quit"), self.on_quit)

    def _set_up(self, entry: GameEntry) -> None:
        self.context.go.set_up(entry)

    def _same_again(self, entry: GameEntry) -> None:
        self.context.go.same_again(entry)

    def _carry_on(self) -> None:
        lists = self.archive.lists
        if lists and len(lists.unfinished) == 1 and not lists.unread:
            self.context.go.resume(self.archive.folder / lists.unfinished[0].file)
        else:
            self.context.go.history(self.archive, unfinished=True)

    def _history(self) -> None:
        self.context.go.history(self.archive)

    def _book(self, last: GameEntry | None) -> None:
        self.context.go.book(last or next(iter(GAMES.values())))

    def _settings(self) -> None:
        self.context.go.settings()
