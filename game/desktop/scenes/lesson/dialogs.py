"""A lesson's pause, and the cheer at its end."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import tinted
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.lesson.hud import TEACHER
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.text import _

Act = Callable[[], object]


class _LessonDialog(Dialog):
    is_pause = True

    def __init__(self, table: PlayScene[Any]) -> None:
        super().__init__(table.context)
        self.hue = theme.HUES[table.entry.hue]
        self._table = table


class LessonPause(_LessonDialog):
    size = (560, 262)

    def __init__(self, table: PlayScene[Any], again: Act, skip: Act, leave: Act) -> None:
        super().__init__(table)
        self._again, self._skip, self._leave = again, skip, leave

    def title(self) -> str:
        return _("The lesson is paused")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        main, area = area.cut_top(62, 12)
        widgets.play_button(canvas, "play-on", main, _("Play on"), self.back)
        choices: tuple[tuple[str, str, str, Act], ...] = (
            ("again", _("This step again"), "again", partial(self._close_and, self._again)),
            ("skip", _("Skip this step"), "skip", partial(self._close_and, self._skip)),
            ("settings", _("Settings"), "settings", self.context.go.settings),
            ("leave", _("Leave the lesson"), "exit", self._leave),
        )
        for (name, label, sign, press), cell in zip(choices, area.grid(2, 2, 10), strict=True):
            widgets.button(canvas, name, cell, label, press, icon=sign)

    def _close_and(self, act: Act) -> None:
        self.back()
        act()


class LessonDone(_LessonDialog):
    size = (600, 410)
    is_result = True

    def __init__(
        self, table: PlayScene[Any], leave: Act, within_match: bool, line: str | None
    ) -> None:
        super().__init__(table)
        self._leave, self._within_match, self._line = leave, within_match, line

    def title(self) -> str:
        return _("You can play {game}!").format(game=_(self._table.entry.title))

    def on_front(self) -> None:
        self._confetti = Confetti(self.motion, self.context.rng)
        self.context.audio.play("cheer")
        if self._line:
            self.context.audio.say(self._line)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        picture, area = area.cut_top(176, 4)
        button, words = area.cut_bottom(58, 8)
        canvas.image(tinted("title/burst", theme.SUN), Box.around(picture.centre, 176, 176))
        head = Box.around(picture.centre, 116, 116).moved(0, 8)
        people.avatar(canvas, head, self._table.seats[0].animal, "happy")
        canvas.image(badges.CROWN, Box(head.x + 26, head.y - 30, 64, 46))
        for side, animal in ((-1, TEACHER), (1, self._table.seats[1].animal)):
            people.avatar(canvas, head.inset(16).moved(160 * side, 16), animal, "happy")
        canvas.text(_(self._table.entry.spec.lesson.parting), words, theme.LEAD, wrap=True)
        label = _("Back to the match") if self._within_match else _("Let’s play")
        widgets.play_button(canvas, "done", button.inset(120, 0), label, self.back)
