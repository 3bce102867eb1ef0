"""The teacher at a lesson's table: its words, its pointing hand, and the way from step to step."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from game.desktop.graphics.geometry import Box
from game.desktop.scenes.lesson import hud
from game.desktop.scenes.lesson.dialogs import LessonDone, LessonPause
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.host.director import Audience
from game.host.lessons import Lesson
from game.host.seats import Seat
from game.storage.settings import known
from game.text import _

COACH, SKIP, NEXT, LEAVE = "lesson-coach", "lesson-skip", "lesson-next", "lesson-leave"
WAVE_MS = 1500
# A double click that solves a step must not dismiss its outcome.
ECHO_MS = 400

TableT = TypeVar("TableT", bound=PlayScene[Any])


class Teacher(ABC, Generic[TableT]):
    """Each step is the game's ordinary table, run by a scripted director."""

    entry: ClassVar[GameEntry]
    table_type: ClassVar[type[PlayScene[Any]]]
    progress_box: ClassVar[Box]
    buttons_box: ClassVar[Box]
    cramped: ClassVar[Mapping[str | None, hud.Side]] = {}
    """The controls with no room for the pointer beneath them, and the side that has some."""
    focus_follows_pointer: ClassVar[bool] = True

    def __init__(self, table: TableT, lesson: Lesson, number: int) -> None:
        self.table, self.context = table, table.context
        self.lesson, self.steps, self.people = lesson, lesson.steps, lesson.people
        self.number, self.step = number, self.steps[number]
        self.solved = self.confirmed = False
        self._pointed_at: str | None = None
        self._wave = table.motion.start(0)
        self._solved_at = 0.0

    @classmethod
    def open(cls, context: Context, lesson: Lesson, number: int = 0) -> TableT:
        """The table of that step, with its teacher."""
        director = lesson.direct(number, cls.entry.name, context.now, Audience(context.background))
        table: Any = cls.table_type(context, director, False)
        table.guide = teacher = cls(table, lesson, number)
        return teacher.table

    @abstractmethod
    def target(self) -> str | None:
        """The id of the control that the learner should press now."""

    @abstractmethod
    def update(self) -> None:
        """Once a frame, after the table. It calls `solve` and `go_on` when it is time."""

    def draw_beneath(self, canvas: Canvas) -> None:
        """Whatever this lesson puts under its table."""

    def draw_teaching(self, canvas: Canvas) -> None:
        """Whatever this lesson puts on its table."""

    @property
    def words(self) -> str:
        """What the teacher has to say now."""
        text = self.step.outcome if self.solved and self.step.outcome else self.step.advice
        return self._worded(text)

    @property
    def learner(self) -> Seat | None:
        """Whose turn it is to learn, where there is anyone else whose it could be."""
        seat = self.step.learner
        return None if seat is None or len(self.people) == 1 else self.table.seats[seat]

    @property
    def heading(self) -> str:
        title = self._worded(self.step.title)
        if learner := self.learner:
            return _("{name} – {title}").format(name=learner.name, title=title)
        return title

    def draw_advice(self, canvas: Canvas, box: Box, spare: float = 0) -> Box:
        """The teacher and the words. Gives a strip at the right, `spare` wide, for a picture."""
        advice = hud.Advice(self.heading, self.words, self.solved, self.learner)
        return hud.draw_advice(canvas, box, advice, spare)

    @property
    def pointed_at(self) -> str | None:
        if self.solved:
            return NEXT if self.step.outcome and not self.confirmed else None
        return self.target()

    def solve(self) -> None:
        if not self.solved:
            self.solved, self._solved_at = True, self.table.motion.now
            self.table.refresh()
            if self.step.outcome:
                self.context.audio.play("right")
                self.table.announce(self.words)

    def confirm(self) -> None:
        """The learner has read the outcome."""
        self.go_on()

    def go_on(self) -> None:
        if self.number + 1 < len(self.steps):
            self._replace(self.number + 1)
            return
        self.context.settings[known(self.entry.name)] = True
        done = LessonDone(self.table, self._leave, self._within_match, self.lesson)
        self.context.scenes.push(done)

    def repeat(self) -> None:
        self.table.announce(self.words)

    def wave(self) -> None:
        self._wave = self.table.motion.start(WAVE_MS)
        self.table.refresh()

    def correct(self, why: str) -> None:
        self.table.tell(why)
        self.wave()

    def redirect(self, offer: Any) -> None:
        """Answers a move that the rules allow but the lesson does not go on from."""
        self.correct(_("That is allowed too. This time, follow the pointing hand."))

    def title(self) -> str:
        return _("Step {number} of {count}: {title}").format(
            number=self.number + 1, count=len(self.steps), title=self.heading
        )

    def pause(self) -> None:
        again = partial(self._replace, self.number)
        self.context.scenes.push(LessonPause(self.table, again, self.go_on, self._leave))

    def tick(self) -> None:
        self.update()
        if not self.table.covered and (target := self.pointed_at) != self._pointed_at:
            self._pointed_at = target
            if target == NEXT or self.focus_follows_pointer:
                self.table.cursor.focus = target or COACH
            self.wave()

    def draw(self, canvas: Canvas) -> None:
        self.draw_teaching(canvas)
        # It holds the focus while there is nothing to choose, so that Enter never skips a step.
        label = _("Say it again")
        coach = Control(COACH, self.progress_box, label, self._prod, default=True, sound=None)
        hud.draw_progress(canvas, coach, self.number + self.solved, len(self.steps))
        leave, main = self.buttons_box.cut_right(self.buttons_box.h + 4, 6)
        skip, spoken = self.go_on, _("Skip this step")
        if self.pointed_at == NEXT:
            widgets.button(canvas, NEXT, main, _("Next"), self._next, icon="play", hue=widgets.MAIN)
        elif main.w < 2 * main.h:
            widgets.icon_button(canvas, SKIP, main, "skip", spoken, skip)
        else:
            widgets.button(canvas, SKIP, main, _("Skip"), skip, icon="skip", spoken=spoken)
        widgets.icon_button(canvas, LEAVE, leave, "exit", _("Leave the lesson"), self._leave)
        if not self.table.covered:
            target = self.pointed_at
            hud.draw_pointer(canvas, target, self._wave.progress, self.side_of(target))

    def side_of(self, target: str | None) -> hud.Side | None:
        return self.cramped.get(target)

    @property
    def _within_match(self) -> bool:
        return sum(isinstance(scene, PlayScene) for scene in self.context.scenes.all) > 1

    def _worded(self, text: str) -> str:
        seats, own = self.table.seats, self.step.learner or 0
        left, right = seats[(own + 1) % len(seats)], seats[own - 1]
        return text and _(text).format(left=left.name, right=right.name, **self.step.details())

    def _replace(self, number: int) -> None:
        self.context.scenes.replace(self.open(self.context, self.lesson, number))

    def _leave(self) -> None:
        """To the game's set-up, unless the lesson was begun from a paused match."""
        scenes = self.context.scenes
        if self._within_match:
            # The rule book lies between this lesson and the pause.
            scenes.home(*scenes.all[1 : scenes.all.index(self.table) - 1])
        else:
            self.context.go.set_up(self.entry)

    def _prod(self) -> None:
        if self.table.cues.idle and not self.solved:
            self.repeat()
            self.wave()
        else:
            self.table.skip()

    def _next(self) -> None:
        if self.table.motion.now >= self._solved_at + ECHO_MS:
            self.confirmed = True
            self.confirm()
