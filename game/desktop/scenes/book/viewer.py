"""The open book, with a tab for each game."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import cos, pi
from typing import NamedTuple

from game.desktop.game_screens import Screens
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import ease_in_out
from game.desktop.input.events import Action, Press
from game.desktop.scenes.book import pages
from game.desktop.scenes.book.contents import Contents
from game.desktop.scenes.book.spread import Spread
from game.desktop.scenes.book.vignettes import draw_vignette
from game.desktop.scenes.frames import KITCHEN
from game.desktop.scenes.lesson.offer import lesson_button
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.text import _

COVER = Box(14, 66, 932, 464)
LEFT, RIGHT = COVER.inset(14, 11).moved(0, -3).columns(2)
TABS = Box(166, 12, 628, 50)
TURN_TIME = 380
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}


class Place(NamedTuple):
    entry: GameEntry
    number: int
    """Among that game's spreads, from 1."""
    spread: Spread
    props: Sequence[str]


class BookScene(Scene):
    toast_box = Box(170, 474, 620, 40)

    def __init__(
        self, context: Context, entry: GameEntry, games: Mapping[GameEntry, Screens]
    ) -> None:
        super().__init__(context)
        self._places = [
            Place(each, number, spread, screens.props)
            for each, screens in games.items()
            for number, spread in enumerate(screens.book(), 1)
        ]
        self._at = self._before = self._chapter(entry)[0]
        self._turning = self.motion.start(0)

    @property
    def place(self) -> Place:
        return self._places[self._at]

    def spoken_title(self) -> str:
        return self.place.spread.heading

    def on_front(self) -> None:
        self.announce(self.place.spread.spoken())

    def on_press(self, press: Press) -> bool:
        """Left and Right turn the pages, unless the focus is up among the tabs."""
        if press.action in _STEPS and self.cursor.focus in (None, "page-back", "page-next"):
            self._step(_STEPS[press.action])
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(KITCHEN.ground)
        for entry, cell in zip(GAMES.values(), TABS.columns(len(GAMES), 12, 164), strict=True):
            self._draw_tab(canvas, cell, entry)
        canvas.panel(COVER, theme.HUES[self.place.entry.hue].shade, radius=20, line=3, shadow=5)
        for depth in (6, 3):
            edges = Box(LEFT.x - depth, LEFT.y + depth, 2 * (LEFT.w + depth), LEFT.h)
            canvas.panel(edges, theme.PAPER_SHADE, line=1.5)
        self._draw_pages(canvas)
        for name, step, box, label in (
            ("page-back", -1, Box(LEFT.x + 16, LEFT.bottom - 54, 56, 42), _("Previous page")),
            ("page-next", 1, Box(RIGHT.right - 72, LEFT.bottom - 54, 56, 42), _("Next page")),
        ):
            hue, turn = widgets.MAIN if step > 0 else widgets.PLAIN, partial(self._step, step)
            widgets.icon_button(
                canvas,
                name,
                box,
                name,
                label,
                turn,
                hue=hue,
                default=step > 0,
                refusal=self._limit(step),
                tip=False,
            )
        widgets.icon_button(canvas, "back", Box(16, 10, 52, 48), "back", _("Back"), self.back)
        where = Box(76, 10, 52, 48)
        widgets.icon_button(canvas, "contents", where, "book", _("Contents"), self._contents)
        lesson_button(canvas, self.context, self.place.entry, Box(804, 10, 140, 48))

    def _draw_tab(self, canvas: Canvas, cell: Box, entry: GameEntry) -> None:
        chosen, title = entry is self.place.entry, _(entry.title)
        turn = partial(self._pick, self._chapter(entry)[0])
        label = widgets.chosen_label(title, chosen)
        feel = canvas.control(Control(f"tab-{entry.name}", cell, label, turn, sound=None))
        sunk = canvas.motion.follow(entry.name, 0 if chosen else 6 if feel.hovered else 10)
        tab = cell._replace(h=80).moved(0, sunk)
        if feel.focused:
            widgets.focus_ring(canvas, tab, theme.PANEL_RADIUS)
        canvas.panel(
            tab, theme.HUES[entry.hue].shade if chosen else theme.HUES[entry.hue].tint, line=3
        )
        style, colour = (theme.HEADING, theme.PAPER) if chosen else (theme.LABEL, theme.INK)
        canvas.text(title, tab._replace(h=COVER.y - tab.y).inset(9, 5), style, colour)

    def _draw_pages(self, canvas: Canvas) -> None:
        """A turning leaf has the earlier right page on its front, the later left one behind."""
        if self._turning.done:
            self._draw_left(canvas, self.place)
            self._draw_right(canvas, self.place)
            return
        earlier, later = (self._places[at] for at in sorted((self._before, self._at)))
        self._draw_left(canvas, earlier)
        self._draw_right(canvas, later)
        reach = cos(pi * ease_in_out(self._turning.progress))
        reach *= 1 if self._at > self._before else -1
        with canvas.squeezed(RIGHT.x, abs(reach)):
            if reach > 0:
                self._draw_right(canvas, earlier)
            else:
                self._draw_left(canvas, later)

    def _draw_left(self, canvas: Canvas, place: Place) -> None:
        _paper(canvas, LEFT, LEFT.right - 12)
        area = LEFT.inset(28, 14).cut_bottom(38, 10)[1]
        spare = pages.draw_words(canvas, area, place.spread, theme.HUES[place.entry.hue])
        if place.spread.inset:
            pages.draw_figures(canvas, spare, [place.spread.inset])
        else:
            draw_vignette(canvas, spare, place.entry.name, place.props, place.number)

    def _draw_right(self, canvas: Canvas, place: Place) -> None:
        _paper(canvas, RIGHT, RIGHT.x + 2)
        foot, area = RIGHT.inset(19, 14).moved(3, 0).cut_bottom(38, 10)
        pages.draw_figures(canvas, area, place.spread.figures)
        count = len(self._chapter(place.entry))
        number, dots = foot.cut_right(62)[1].cut_right(62, 4)
        for index, cell in enumerate(dots.columns(count, most=15), 1):
            side = 12 if index == place.number else 6
            fill = theme.HUES[place.entry.hue].shade if index <= place.number else theme.STONE.base
            canvas.panel(Box.around(cell.centre, side, side), fill, radius=side / 2, outline=None)
        canvas.text(f"{place.number} / {count}", number, theme.SMALL_LABEL, theme.SOFT_INK)

    def _chapter(self, entry: GameEntry) -> list[int]:
        return [at for at, place in enumerate(self._places) if place.entry is entry]

    def _limit(self, step: int) -> str | None:
        if self._at + step in range(len(self._places)):
            return None
        return _("This is the last page.") if step > 0 else _("This is the first page.")

    def _step(self, step: int) -> None:
        if limit := self._limit(step):
            self.refuse(limit)
        else:
            self._turn_to(self._at + step)

    def _pick(self, at: int) -> None:
        self.cursor.focus = "page-next"
        self._turn_to(at)

    def _turn_to(self, at: int) -> None:
        if at == self._at:
            return
        self._before, self._at = self._at, at
        self._turning = self.motion.start(TURN_TIME)
        self.context.toast.clear()
        self.context.audio.play("flip")
        if not self.covered:
            self.announce(self.place.spread.spoken())

    def _contents(self) -> None:
        entry = self.place.entry
        headings = {at: self._places[at].spread.heading for at in self._chapter(entry)}
        self.context.scenes.push(Contents(self.context, entry, headings, self._at, self._pick))


def _paper(canvas: Canvas, page: Box, fold: float) -> None:
    canvas.panel(page, line=2)
    shade = Box(fold, page.y + 8, 10, page.h - 16)
    canvas.panel(shade, theme.PAPER_SHADE, radius=5, outline=None, opacity=0.7)
