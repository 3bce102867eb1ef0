"""What the three lessons share. Each step is a table of its own, opened on an arranged record."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic

from game.desktop.graphics.geometry import Box
from game.desktop.scenes.lesson import hud
from game.desktop.scenes.lesson.dialogs import LessonDone, LessonPause
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.catalog import GAMES
from game.host.director import Audience
from game.host.lessons import Step
from game.host.session import Session
from game.storage import line_up
from game.storage.settings import known
from game.text import _
from game.text.animals import ANIMALS, animal_name
from rules.catalog import game_named, open_match
from rules.protocol import MoveT, ViewT
from rules.record import Player, Record

LEARNER = 0
COACH, SKIP, NEXT, LEAVE = "lesson-coach", "lesson-skip", "lesson-next", "lesson-leave"
WAVE_MS = 1500
# A double click must neither dismiss an outcome nor skip the step after it.
ECHO_MS = 400


class LessonScene(PlayScene[Any], Generic[MoveT, ViewT]):
    """Goes before a game's `Table` among the bases of its `Lesson`. Its session saves nothing."""

    game: ClassVar[str]
    steps: ClassVar[Sequence[Step]]
    parting: ClassVar[str]
    """What to remember, untranslated."""
    parting_line: ClassVar[str | None] = None
    progress_box: ClassVar[Box]
    buttons_box: ClassVar[Box]
    cramped: ClassVar[tuple[str, ...]] = ()
    """The controls with no room for the pointer beneath them."""
    focus_follows_pointer: ClassVar[bool] = True

    def __init__(self, context: Context, number: int = 0) -> None:
        self.number, self.step = number, self.steps[number]
        self.solved = self.confirmed = False
        players = _players(context, self.game)
        self._match = open_match(Record(self.game, players, self.agreed(), self.opening()))
        self._opened_at = len(self._match.record.moves)
        self.session = Session(self._match, Random(0), context.now)
        super().__init__(context, GAMES[self.game].spec.director(self.session, Audience()), False)
        self._pointed_at: str | None = None
        self._wave = self.motion.start(0)
        self._solved_at = 0.0

    @classmethod
    def open(cls, context: Context, number: int = 0) -> PlayScene[Any]:
        return cls(context, number)

    @abstractmethod
    def opening(self) -> tuple[str, ...]:
        """The moves that lead to this step's position."""

    @abstractmethod
    def target(self) -> str | None:
        """The id of the control that the learner should press now."""

    def agreed(self) -> Mapping[str, object]:
        """The options of the arranged record."""
        return {}

    def draw_teaching(self, canvas: Canvas) -> None:
        """Whatever this lesson adds to its table."""

    @property
    def table(self) -> PlayScene[Any]:
        return self

    @property
    def earlier_moves(self) -> tuple[str, ...]:
        return tuple(move for step in self.steps[: self.number] for move in step.moves)

    @property
    def scripted(self) -> MoveT | None:
        """The step's next move, whoever is to make it."""
        left = self.step.moves[len(self.director.record.moves) - self._opened_at :]
        move: MoveT | None = (
            self._match.game.read_move(left[0], self._match.state) if left else None
        )
        return move

    @property
    def words(self) -> str:
        """What the teacher has to say now."""
        text = self.step.outcome if self.solved and self.step.outcome else self.step.advice
        return text and _(text).format(left=self.seats[1].name, right=self.seats[-1].name)

    @property
    def pointed_at(self) -> str | None:
        if self.solved:
            return NEXT if self.step.outcome and not self.confirmed else None
        return self.target()

    def solve(self) -> None:
        if not self.solved:
            self.solved, self._solved_at = True, self.motion.now
            self.refresh()
            if self.step.outcome:
                self.context.audio.play("right")
                self.announce(self.words)

    def confirm(self) -> None:
        """The learner has read the outcome."""
        self.go_on()

    def go_on(self) -> None:
        if self.number + 1 < len(self.steps):
            self.context.scenes.replace(type(self)(self.context, self.number + 1))
        else:
            self.context.settings[known(self.entry.name)] = True
            self.context.scenes.push(
                LessonDone(self, self.leave, self.within_match, self.parting_line)
            )

    def leave(self) -> None:
        """To the game's set-up, unless the lesson was begun from a paused match."""
        scenes = self.context.scenes
        if self.within_match:
            # The rule book lies between this lesson and the pause.
            scenes.home(*scenes.all[1 : scenes.all.index(self) - 1])
        else:
            self.context.go.set_up(self.entry)

    @property
    def within_match(self) -> bool:
        scenes = self.context.scenes.all
        return any(isinstance(scene, PlayScene) and scene is not self for scene in scenes)

    def repeat(self) -> None:
        self.announce(self.words)

    def wave(self) -> None:
        self._wave = self.motion.start(WAVE_MS)
        self.refresh()

    def correct(self, why: str) -> None:
        """Answers a move that the rules allow but the lesson does not go on from."""
        self.tell(why)
        self.wave()

    def spoken_title(self) -> str:
        return _("Step {number} of {count}: {title}").format(
            number=self.number + 1, count=len(self.steps), title=_(self.step.title)
        )

    def back(self) -> None:
        if not self.covered:

            def again() -> None:
                self.context.scenes.replace(type(self)(self.context, self.number))

            self.context.scenes.push(LessonPause(self, again, self.go_on, self.leave))

    def on_front(self) -> None:
        super().on_front()
        self.repeat()

    def tick(self) -> None:
        super().tick()
        if not self.covered and (target := self.pointed_at) != self._pointed_at:
            self._pointed_at = target
            if target == NEXT or self.focus_follows_pointer:
                self.cursor.focus = target or COACH
            self.wave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_teaching(canvas)
        # It holds the focus while there is nothing to choose, so that Enter never skips a step.
        label = _("Say it again")
        coach = Control(COACH, self.progress_box, label, self._prod, default=True, sound=None)
        hud.draw_progress(canvas, coach, self.number + self.solved, len(self.steps))
        leave, main = self.buttons_box.cut_right(self.buttons_box.h + 4, 6)
        if self.pointed_at == NEXT:
            widgets.button(canvas, NEXT, main, _("Next"), self._next, icon="play", hue=widgets.MAIN)
        else:
            skip, spoken = self._skip_step, _("Skip this step")
            widgets.button(canvas, SKIP, main, _("Skip"), skip, icon="skip", spoken=spoken)
        widgets.icon_button(canvas, LEAVE, leave, "exit", _("Leave the lesson"), self.leave)
        if not self.covered:
            target = self.pointed_at
            hud.draw_pointer(canvas, target, self._wave.progress, target in self.cramped)

    def _prod(self) -> None:
        if self.cues.idle and not self.solved:
            self.repeat()
            self.wave()
        else:
            self.skip()

    def _next(self) -> None:
        if self.motion.now >= self._solved_at + ECHO_MS:
            self.confirmed = True
            self.confirm()

    def _skip_step(self) -> None:
        if self.motion.now >= ECHO_MS:
            self.go_on()


class Scripted(Generic[MoveT]):
    """An opponent who makes the lesson's next move."""

    def __init__(self, lesson: LessonScene[MoveT, Any], *_level_seat_and_chance: object) -> None:
        self._lesson = lesson

    def observe(self, event: object) -> None:
        """The script needs no memory."""

    def choose(self, view: object) -> MoveT:
        move = self._lesson.scripted
        assert move is not None
        return move


def _players(context: Context, game: str) -> tuple[Player, ...]:
    """The first person of the game's line-up, and as few opponents as the rules allow."""
    seats = game_named(game).seats
    chairs = line_up.recall(context.settings, game, seats)
    learner = next((chair.animal for chair in chairs if not chair.bot), chairs[0].animal)
    others = [animal for animal in ANIMALS if animal not in (learner, hud.TEACHER)]
    opponents = (Player(animal_name(animal), "easy", animal) for animal in others[: seats[0] - 1])
    return context.profiles.of(learner).player, *opponents
