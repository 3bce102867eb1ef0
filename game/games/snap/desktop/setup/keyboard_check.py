"""Finds the keys that a keyboard drops when several are held at once."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import Press, Release
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.snap.desktop import figures
from game.games.snap.desktop.keys import SLAP, Keys
from game.host.seats import seats_of
from game.text import _
from rules.record import Player

PATIENCE = 900
"""A key that has not arrived this long after the last is taken to be blocked."""


class KeyboardCheck(Dialog):
    """A keyboard says nothing of a key that it blocks, so this looks for who is missing."""

    hue = theme.TOMATO

    def __init__(self, context: Context, players: Sequence[Player], keys: Keys) -> None:
        super().__init__(context)
        self.size = (max(640, 40 + 124 * len(keys.people)), 390)
        self._seats = seats_of(players)
        self._keys = keys
        self._slaps = {key: seat for key, (seat, role) in keys.claims.items() if role == SLAP}
        self._down: set[int] = set()
        self.heard: set[int] = set()
        """The most seats that were down at one moment of the latest try."""
        self.judged = False

    def title(self) -> str:
        return _("Everyone press together")

    def on_press(self, press: Press) -> bool:
        seat = self._slaps.get(press.button)
        if seat is None or press.repeated:
            return seat is not None
        if not self._down:
            self.heard = set()
        self._down.add(seat)
        if len(self._down) > len(self.heard):
            self.heard, self.judged = set(self._down), False
            self.cues.clear()
            self.cues.add(None, PATIENCE * (len(self.heard) < len(self._slaps)))
            self.cues.add(self._judge)
        return True

    def on_release(self, release: Release) -> None:
        if release.button in self._slaps:
            self._down.discard(self._slaps[release.button])

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        head, area = area.cut_top(58, 6)
        bar, row = area.cut_bottom(46, 10)
        canvas.text(self._message(), head, theme.LEAD, wrap=True)
        slaps = sorted(self._slaps.items(), key=lambda slap: slap[1])
        for (key, seat), cell in zip(slaps, row.columns(len(slaps), 8, most=140), strict=True):
            heard = seat in self.heard
            missing = self.judged and not heard
            fill = theme.LEAF.tint if heard else theme.TOMATO.tint if missing else theme.WHITE
            canvas.panel(cell, fill)
            picture, rest = cell.inset(8).cut_top(84, 8)
            mood: people.Mood = "happy" if heard else "sorry" if missing else "calm"
            people.avatar(canvas, picture, self._seats[seat].animal, mood)
            cap, word = rest.cut_top(44, 6)
            figures.key_cap(canvas, cap.inset(4, 0), self._keys.cap_label(key), seat in self._down)
            sign = Box(cell.right - 28, cell.y + 6, 22, 22)
            if heard:
                widgets.tick(canvas, sign)
            elif missing:
                canvas.image(icon("warning"), sign)
            canvas.text(_("Heard") if heard else _("Blocked?") if missing else "", word)
        where = Box.around(bar.centre, 200, bar.h)
        widgets.button(canvas, "done", where, _("Done"), self.back, hue=widgets.MAIN)

    def _message(self) -> str:
        if not self.judged:
            return _("Everyone, hold your slap key down at the same time.")
        if len(self.heard) == len(self._slaps):
            return _("Every key came through. Nobody can be blocked.")
        if len(self._missing) > 1:
            return _("The marked keys did not get through. Choose others.")
        return _("{name}’s key did not get through. Choose another.").format(name=self._missing[0])

    @property
    def _missing(self) -> list[str]:
        return [self._seats[seat].name for seat in self._keys.people if seat not in self.heard]

    def _judge(self) -> None:
        self.judged = True
        missing = self._missing
        self.context.audio.play("wrong" if missing else "right")
        self.announce(" ".join([self._message(), ", ".join(missing) if len(missing) > 1 else ""]))
