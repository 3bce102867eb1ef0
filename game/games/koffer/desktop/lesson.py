"""Learning Koffer packen: the voice teaches and a hand points, so nobody has to read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.desktop.audio import Audio, caption
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import Motion
from game.desktop.input.events import Press
from game.desktop.scenes.lesson.scene import LEARNER, LessonScene, Scripted
from game.desktop.scenes.scene import Context
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.stage.voice import Voice
from game.games.koffer.desktop.table import Table
from game.games.koffer.lesson import OPENING, STEPS
from game.host.turn_bots import TurnBots
from game.text import N_
from rules.koffer import Move, Pack, Ready, Recite, View

_REDIRECT = "lesson-point"
# For each move: what is said before its thing is named, and what after.
_LINES: dict[Move, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Ready(0): (("lesson-look",), ()),
    Pack(0, "teddy", 0): (("lesson-teddy",), ("find",)),
    Pack(0, "ball", 5): (("lesson-ball",), ("find",)),
    Pack(0, "apple", 3): (("lesson-miss",), ("lesson-turn",)),
    Pack(1, "cap", 1): (("lesson-next-player",), ()),
    Pack(0, "key", 3): (("lesson-barred", "lesson-key"), ("find",)),
    Pack(0, "cap", 2): (("lesson-nonsense",), ("lesson-turn",)),
    Recite(0, "teddy"): (("lesson-recite",), ("lesson-check",)),
    Recite(0, "ball"): (("lesson-slip",), ()),
    Recite(0, "key"): (("recite-next",), ()),
}


class _TeachingVoice(Voice):
    """Says the lesson's lines wherever the table would say what to do next."""

    def __init__(self, audio: Audio, motion: Motion, lines: Callable[[], Sequence[str]]) -> None:
        super().__init__(audio, motion)
        self._lines = lines

    def then(self, lines: Sequence[str]) -> None:
        super().then(lines and self._lines())


class Lesson(LessonScene[Move, View], Table):
    game = "koffer-packen"
    steps = STEPS
    parting = N_("Name a thing, then find its card. The fullest suitcase wins.")
    parting_line = "lesson-done"
    progress_box = Box(14, 16, 216, 40)
    buttons_box = Box(720, 14, 182, 42)

    def __init__(self, context: Context, number: int = 0) -> None:
        super().__init__(context, number)
        self.bots = TurnBots(self.session, partial(Scripted, self))
        self._named: str | None = None
        self.stage.pointing = False
        self.stage.voice = _TeachingVoice(context.audio, self.motion, self._lines)

    def agreed(self) -> dict[str, object]:
        return {"first": LEARNER}

    def opening(self) -> tuple[str, ...]:
        return *OPENING, *self.earlier_moves

    @property
    def words(self) -> str:
        return " ".join(map(caption, self._lines()))

    def target(self) -> str | None:
        move, voice, lines = self.scripted, self.stage.voice, self._lines()
        explaining = len(lines) > 1 and voice.busy and voice.line not in (lines[-1], _REDIRECT)
        if self.stage.acting or explaining:
            return None
        if isinstance(move, Ready):
            return "all-ready"
        if not isinstance(move, Pack | Recite) or move.seat != LEARNER:
            return None
        if self.controls.choice != move.thing:
            return f"thing-{move.thing}"
        return f"place-{move.place}" if isinstance(move, Pack) else "recite"

    def offers(self) -> Iterator[Control]:
        if self.scripted is not None:
            yield from super().offers()

    def on_press(self, press: Press) -> bool:
        return self.scripted is not None and super().on_press(press)

    def make(self, move: Move) -> bool:
        if move == self.scripted:
            return super().make(move)
        self._redirect()
        return False

    def repeat(self) -> None:
        if not (self.stage.acting or self.stage.voice.busy) and (lines := self._lines()):
            self.stage.voice.say(*lines)

    def on_behind(self) -> None:
        super().on_behind()
        self.stage.voice.hush()

    def skip(self) -> None:
        super().skip()
        if self.solved:
            self.stage.voice.hush()

    def update(self) -> None:
        move, stage = self.scripted, self.stage
        if move is None:
            stage.update()
            if not stage.acting:
                self.solve()
                if not stage.voice.busy:
                    self.go_on()
            return
        before, self._named = self._named, self.controls.choice
        if self._named and isinstance(move, Pack | Recite) and move.seat == LEARNER:
            if self._named != move.thing:
                stage.unname()
                self._redirect()
            elif self._named != before:
                stage.voice.then(self._lines())
        super().update()

    def _redirect(self) -> None:
        self.stage.voice.say(_REDIRECT)
        self.announce(caption(_REDIRECT))
        self.cursor.focus = self.target() or self.cursor.focus
        self.wave()

    def _lines(self) -> tuple[str, ...]:
        move = self.scripted
        return () if move is None else _LINES[move][self.controls.choice is not None]
