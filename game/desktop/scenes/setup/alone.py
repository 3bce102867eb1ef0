"""Starts a match of one person against bots."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.family import seats
from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profile
from game.text import _

PER_ROW = 6


def play_alone(context: Context, chairs: list[Chair], start: Callable[[str], None]) -> None:
    """Asks only if it could be one of several people, as the match goes into their history."""
    family = [profile for profile in context.profiles.all() if profile.introduced]
    if len(family) > 1:
        context.scenes.push(WhoIsAlone(context, family, start))
    else:
        start((family or seats.people(chairs) or seats.guests(1))[0].animal)


class WhoIsAlone(Dialog):
    def __init__(
        self, context: Context, family: list[Profile], start: Callable[[str], None]
    ) -> None:
        super().__init__(context)
        self._family, self._start = family, start
        self._rows = ceil(len(family) / PER_ROW)
        self._columns = ceil(len(family) / self._rows)
        self.size = max(480, 40 + 130 * self._columns), 142 + 140 * self._rows

    def title(self) -> str:
        return _("Who plays against the bots?")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, grid = area.cut_bottom(46, 14)
        cells = grid.grid(self._columns, self._rows, 10)
        for profile, cell in zip(self._family, cells, strict=False):
            name, press = profile.shown_name, partial(self._pick, profile.animal)
            face = widgets.tile(canvas, Control(f"animal-{profile.animal}", cell, name, press))
            words, picture = face.inset(8).cut_bottom(34, 2)
            people.avatar(canvas, picture, profile.animal)
            canvas.text(name, words, theme.LABEL, wrap=True, may_shorten=True)
        widgets.button(canvas, "cancel", Box.around(bar.centre, 180, bar.h), _("Cancel"), self.back)

    def _pick(self, animal: str) -> None:
        self.back()
        self._start(animal)
