"""Learning Super-snap: the snap is pointed out, and a mistake costs nothing."""

from types import MappingProxyType
from typing import cast

from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press
from game.desktop.scenes.lesson.hud import Side
from game.desktop.scenes.lesson.teacher import COACH, Teacher
from game.desktop.ui.canvas import Canvas
from game.games.snap import ENTRY
from game.games.snap.desktop import figures
from game.games.snap.desktop.keys import TURN
from game.games.snap.desktop.table import Table
from game.games.snap.practice import Practice
from game.host.lessons import Lesson
from game.text import _
from rules.snap import GAME

ADVICE = Box(8, 6, 700, 88)
HELP_MS = 2500
"""How long the learner may look for a snap before it is pointed out."""


class SnapTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    progress_box = Box(716, 10, 186, 40)
    buttons_box = Box(716, 56, 234, 42)
    cramped = MappingProxyType({f"slap-{seat}": "right" for seat in range(GAME.seats[-1])})
    focus_follows_pointer = False

    def __init__(self, table: Table, lesson: Lesson, number: int) -> None:
        super().__init__(table, lesson, number)
        self.combination = self.step.subject
        self._practice = cast(Practice, table.director)
        self._called = False
        earlier = (step.learner for step in self.steps[:number])
        self._first_go = self.step.learner not in earlier
        table.toast_box = table.anchors["verdict"]

    @property
    def waiting(self) -> bool:
        """Whether the learner has all the time in the world."""
        return self._practice.turner is not None or self.solved or self._helping

    def target(self) -> str | None:
        if self.table.countdown:
            return None
        if (seat := self._practice.turner) is not None:
            return f"stack-{seat}"
        return f"slap-{self._slapper}" if self._helping else None

    def side_of(self, target: str | None) -> Side | None:
        """A touch pad reaches as far as the stack, but has room for the hand."""
        padded = self.context.devices.touch_screen and target in self.cramped
        return "within" if padded else super().side_of(target)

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
        if not self._called and (learner := self.learner) and not self.context.narrator.enabled:
            self._called = True
            self.context.audio.say(f"turn-{learner.animal}")
        gone = self._practice.all_turned and not table.view.pile
        if gone and table.cues.idle and not table.countdown:
            self.solve()
            if not (self.step.outcome or table.motion.busy or self.context.narrator.busy):
                self.go_on()

    def draw_teaching(self, canvas: Canvas) -> None:
        picture = self.draw_advice(canvas, ADVICE, 130 if self.combination else 0)
        if self.combination:
            figures.sample(canvas, picture.inset(0, 2), self.combination, self.table.options.deck)

    def hint(self) -> str:
        if (seat := self._practice.turner) is not None:
            return self._to_seat(seat, self._how_to_turn(seat))
        if not self._helping:
            return ""
        if self.step.learner is None:
            return _("Snap! Who is the quickest?")
        return self._to_seat(self._slapper, self._how_to_slap(self._slapper))

    def called(self) -> list[int]:
        if not self._helping:
            return []
        return self.table.seating.people if self.step.learner is None else [self.step.learner]

    def stops_turn(self) -> bool:
        """No card follows the step's last, whoever is in turn."""
        if self._snap_shows:
            self.correct(_("Look again: that is a snap! Slap it before the next card covers it."))
        elif self._practice.all_turned:
            self.table.skip()
        return self._practice.all_turned

    @property
    def _slapper(self) -> int:
        learner = self.step.learner
        return self.table.seating.people[0] if learner is None else learner

    @property
    def _snap_shows(self) -> bool:
        return bool(self.table.options.find(self.table.view.pile))

    @property
    def _helping(self) -> bool:
        shown_for = self._practice.clock.now() - self.table.view.now
        return self._snap_shows and (self._first_go or shown_for >= HELP_MS)

    def _to_seat(self, seat: int, sentence: str) -> str:
        if len(self.people) == 1:
            return sentence
        return _("{name} – {title}").format(name=self.table.seats[seat].name, title=sentence)

    def _how_to_turn(self, seat: int) -> str:
        keys = self.table.keys
        if seat in keys.on_phones:
            return _("Turn your card on your phone.")
        if self.context.devices.touch_screen:
            return _("Your turn: tap your cards.")
        if key := keys.of(seat, TURN):
            return _("Your turn: press {key}, or click your cards.").format(key=keys.label(key))
        if self.context.devices.pads.connected:
            return _("Your turn: press Space or the gamepad’s A, or click your cards.")
        return _("Your turn: press Space, or click your cards.")

    def _how_to_slap(self, seat: int) -> str:
        keys = self.table.keys
        if (key := keys.of(seat)) is None:
            return _("Snap! Slap the paw on your phone.")
        if self.context.devices.touch_screen:
            return _("Snap! Slap your pad.")
        if len(keys.people) > 1:
            sentence = _("Snap! Press {key}, or click that key at your seat.")
        elif self.context.devices.pads.connected and key.device != "pad":
            sentence = _("Snap! Press {key} or the gamepad’s X, or click the pile.")
        else:
            sentence = _("Snap! Press {key}, or click the pile.")
        return sentence.format(key=keys.label(key))
