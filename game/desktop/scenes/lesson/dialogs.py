"""A lesson's pause, and the cheer at its end."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import tinted
from game.desktop.scenes.interruptions.frame import TableDialog
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.host.lessons import Lesson
from game.host.seats import seats_of
from game.text import _

Act = Callable[[], object]


class LessonPause(TableDialog):
    is_pause = True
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


class LessonDone(TableDialog):
    is_pause = True
    size = (600, 410)
    is_result = True

    def __init__(
        self, table: PlayScene[Any], leave: Act, within_match: bool, lesson: Lesson
    ) -> None:
        super().__init__(table)
        self._leave, self._within_match, self._lesson = leave, within_match, lesson

    def title(self) -> str:
        alone = len(self._lesson.people) == 1
        cheer = _("You can play {game}!") if alone else _("You can all play {game}!")
        return cheer.format(game=_(self.table.entry.title))

    def on_front(self) -> None:
        self._confetti = Confetti(self.motion, self.context.rng)
        self.context.audio.play("cheer")
        if line := self._lesson.parting_line:
            self.context.audio.say(line)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        picture, area = area.cut_top(176, 4)
        button, words = area.cut_bottom(58, 8)
        canvas.image(tinted("title/burst", theme.SUN), Box.around(picture.centre, 176, 176))
        learners = seats_of(self._lesson.people)
        for seat, cell in zip(learners, picture.columns(len(learners), 6, most=116), strict=True):
            head = Box.around(cell.centre, cell.w, cell.w).moved(0, 8)
            people.avatar(canvas, head, seat.animal, "happy")
            badges.crown(canvas, head)
        canvas.text(_(self._lesson.parting), words, theme.LEAD, wrap=True)
        label = _("Back to the match") if self._within_match else _("Let’s play")
        widgets.play_button(canvas, "done", button.inset(120, 0), label, self.back)
