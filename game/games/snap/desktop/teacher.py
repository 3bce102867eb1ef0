"""Learning Super-snap: the snap is pointed out, and a mistake costs nothing."""

from typing import Any, cast

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press
from game.desktop.scenes.lesson.hud import draw_advice
from game.desktop.scenes.lesson.teacher import COACH, NEXT, Teacher
from game.desktop.ui.canvas import Canvas
from game.games.snap import ENTRY
from game.games.snap.desktop import figures
from game.games.snap.desktop.stage import strip
from game.games.snap.desktop.table import Table
from game.games.snap.lesson import PRACTICES, Practice
from game.host.lessons import LEARNER
from game.text import _

ADVICE, VERDICT = Box(8, 448, 700, 86), Box(226, 362, 508, 78)
HELP_MS = 2500
"""How long the learner may look for a snap before it is pointed out."""


class SnapTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    progress_box = Box(716, 448, 236, 36)
    buttons_box = Box(716, 490, 236, 44)
    cramped = (NEXT, f"slap-{LEARNER}")
    focus_follows_pointer = False

    def __init__(self, table: Table, number: int) -> None:
        super().__init__(table, number)
        self.combination = list(PRACTICES)[number]
        self._practice = cast(Practice, table.director)
        table.anchors["verdict"] = table.toast_box = VERDICT

    @property
    def waiting(self) -> bool:
        """Whether the learner has all the time in the world."""
        return self._practice.waits_for_learner or self.solved or self._helping

    def target(self) -> str | None:
        if self.table.countdown:
            return None
        if self._practice.waits_for_learner:
            return f"stack-{LEARNER}"
        return f"slap-{LEARNER}" if self._helping else None

    def keeps(self, press: Press) -> bool:
        """Space and a gamepad's A turn cards, except while the focus is on a button."""
        return press.action is Action.CONFIRM and self.table.cursor.focus not in (None, COACH)

    def wave(self) -> None:
        """The pointer's message is also read aloud."""
        super().wave()
        if hint := self.table.hint():
            self.table.announce(hint)

    def update(self) -> None:
        table = self.table
        if (
            self._practice.all_turned
            and table.cues.idle
            and not (table.view.pile or table.countdown)
        ):
            self.solve()
            if not (self.step.outcome or table.motion.busy or self.context.narrator.busy):
                self.go_on()

    def draw_teaching(self, canvas: Canvas) -> None:
        title, spare = _(self.step.title), 130 if self.combination else 68
        picture = draw_advice(canvas, ADVICE, title, self.words, self.solved, spare)
        if self.combination:
            options = self.table.options
            figures.sample(canvas, picture.inset(0, 2), self.combination, options.deck)
            box = strip.strip_box(self.table.anchors["combinations"], options)
            cell = strip.strip_cells(box, options)[options.combinations.index(self.combination)]
            canvas.panel(cell.inset(-2), None, radius=10, outline=theme.PLUM.base, line=4)

    @property
    def _snap_shows(self) -> bool:
        return bool(self.table.options.find(self.table.view.pile))

    @property
    def _helping(self) -> bool:
        shown_for = self._practice.clock.now() - self.table.view.now
        return self._snap_shows and (not self.number or shown_for >= HELP_MS)

    def hint(self) -> str:
        pad, key = self.context.devices.pads.connected, self.table.keys.of(LEARNER)
        if self._practice.waits_for_learner:
            if pad:
                return _("Your turn: press Space or the gamepad’s A, or click your cards.")
            return _("Your turn: press Space, or click your cards.")
        if not (self._helping and key):
            return ""
        sentence = (
            _("Snap! Press {key} or the gamepad’s X, or click the pile.")
            if pad and key.device != "pad"
            else _("Snap! Press {key}, or click the pile.")
        )
        return sentence.format(key=self.table.keys.label(key))

    def redirect(self, offer: Any) -> None:
        if self.table.view.pile or not self._practice.all_turned:
            self.table.stage.paws.tap(LEARNER)
            self.correct(_("Not yet! Wait until you see the combination. Here it costs nothing."))

    def stops_turn(self) -> bool:
        """No card follows the step's last, whoever is in turn."""
        if self._snap_shows:
            self.correct(_("Look again: that is a snap! Slap it before the next card covers it."))
        elif self._practice.all_turned:
            self.table.skip()
        return self._practice.all_turned
