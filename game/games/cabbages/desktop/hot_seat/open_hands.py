"""Who plays without the curtain. It is remembered by person."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages.desktop.table.dialogs import close_button
from game.host.seats import seats_of
from game.storage.settings import Setting
from game.text import _
from rules.record import Player

OPEN_HAND = Setting("cabbages.open_hand", False)


def habits_of(context: Context, players: Sequence[Player]) -> dict[int, bool]:
    """By seat, whether the hand is open. Bots and strangers have no habits."""
    profiles = context.profiles
    return {
        seat: profiles.habit(profile, OPEN_HAND)
        for seat, player in enumerate(players)
        if not player.bot and (profile := profiles.with_id(player.profile))
    }


class OpenHandsDialog(Dialog):
    hue = theme.LEAF

    def __init__(
        self,
        context: Context,
        players: Sequence[Player],
        choices: Mapping[int, bool],
        changed: Callable[[int, bool], object] = lambda _seat, _shown: None,
    ) -> None:
        """`choices` has the seats to offer, and whether each is open."""
        super().__init__(context)
        self.size = (max(600, 60 + 120 * len(choices)), 400)
        self._players, self._open, self._changed = players, dict(choices), changed

    def title(self) -> str:
        return _("Open hands")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        note, area = close_button(canvas, area, self.back).cut_top(52, 8)
        advice = _("For children and learners: an open hand needs no curtain. Bots never look.")
        canvas.text(advice, note, wrap=True)
        everyone, row = area.cut_bottom(44, 12)
        cells = row.columns(len(self._open), 8, most=150)
        for seat, cell in zip(self._open, cells, strict=True):
            self._draw_person(canvas, cell, seat)
        where, on = Box.around(everyone.centre, 290, everyone.h), all(self._open.values())
        widgets.switch(canvas, "open-all", where, _("All hands open"), on, self._show_all)

    def _draw_person(self, canvas: Canvas, cell: Box, seat: int) -> None:
        person, shown = seats_of(self._players)[seat], self._open[seat]
        state = _("Open hand") if shown else _("Curtain")
        press = partial(self._show, seat, not shown)
        control = Control(f"open-{seat}", cell, f"{person.name}: {state}", press)
        face = widgets.tile(canvas, control, widgets.CHOSEN if shown else widgets.PLAIN).inset(6)
        below, face = face.cut_bottom(22)
        name, portrait = face.cut_bottom(26, 2)
        portrait = Box.around(portrait.centre, portrait.h, portrait.h)
        people.avatar(canvas, portrait, person.animal, "happy" if shown else "calm")
        sign = Box(portrait.right - 22, portrait.bottom - 30, 32, 32)
        hue = theme.LEAF if shown else theme.PLUM
        badges.badge(canvas, sign, "eye" if shown else "eye-off", hue.shade)
        canvas.text(person.name, name, theme.LABEL, may_shorten=True)
        canvas.text(state, below, theme.CAPTION)

    def _show_all(self, shown: bool) -> None:
        for seat in self._open:
            self._show(seat, shown)

    def _show(self, seat: int, shown: bool) -> None:
        self._open[seat] = shown
        if profile := self.context.profiles.with_id(self._players[seat].profile):
            self.context.profiles.keep(profile.with_habit(OPEN_HAND.key, shown))
        self._changed(seat, shown)
