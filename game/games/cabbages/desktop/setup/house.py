"""Choosing the house rules (H1 to H3)."""

from collections.abc import Callable

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Picture, icon
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.setup import choices
from game.games.cabbages.desktop.setup.choices import PLAY_TO, ROTATING_PASS, SHOOT_THE_MOON
from game.games.cabbages.desktop.table.dialogs import close_button
from game.games.cabbages.desktop.table.moments import MOON
from game.storage.details import Details
from game.text import _

USUAL_TARGET, SHORT_TARGET = 100, 50


class HouseRulesDialog(Dialog):
    hue = theme.LEAF
    size = (860, 470)

    def __init__(self, context: Context, details: Details, seats: int) -> None:
        super().__init__(context)
        self._details, self._seats = details, seats

    def title(self) -> str:
        return _("House rules")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        details = self._details
        score, passing, moon = close_button(canvas, area, self.back).rows(3, 8)
        target, label = details[PLAY_TO], _("Play to a score")
        rest = _draw_rule(canvas, "play-to", score, icon("flag"), label, bool(target), self._aim)
        if target:
            end, rest = rest.cut_right(220, 12)
            where, change = Box.around(end.centre, end.w, 44), details.setter(PLAY_TO)
            widgets.stepper(
                canvas, "target", where, label, choices.TARGETS, target, change, words.points
            )
        text = _("Deal again until someone reaches the score. The lowest total still wins.")
        canvas.text(text, rest, align="left", wrap=True)

        ways = _("Pass left, then right, then across, then not at all.")
        if self._seats == 3:
            ways = _("Pass left, then right, then not at all.")
        shot = _("Take every point of a round, and the others score them instead of you.")
        for name, row, picture, label, rule, text in (
            ("rotating-pass", passing, icon("swap"), _("Pass all ways"), ROTATING_PASS, ways),
            ("moon", moon, MOON, _("Shoot the moon"), SHOOT_THE_MOON, shot),
        ):
            change_rule = details.setter(rule)
            rest = _draw_rule(canvas, name, row, picture, label, details[rule], change_rule)
            canvas.text(text, rest, align="left", wrap=True)

    def _aim(self, on: bool) -> None:
        target = SHORT_TARGET if self._details[choices.HAND_SIZE] else USUAL_TARGET
        self._details[PLAY_TO] = target if on else 0


def _draw_rule(
    canvas: Canvas,
    name: str,
    row: Box,
    picture: Picture,
    label: str,
    on: bool,
    change: Callable[[bool], object],
) -> Box:
    """Gives the room for what the rule means."""
    canvas.panel(row, theme.SUN.tint if on else theme.PAPER_SHADE, outline=None)
    sign, rest = row.inset(14, 8).cut_left(48, 12)
    canvas.image(picture, Box.around(sign.centre, 48, 48))
    switch, rest = rest.cut_left(196, 22)
    widgets.switch(canvas, name, switch, label, on, change)
    return rest
