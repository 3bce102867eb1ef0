"""Learning Koffer packen: the voice teaches and a hand points, so nobody has to read."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from game.desktop.audio import caption
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.lesson.hud import Side
from game.desktop.scenes.lesson.teacher import Teacher
from game.games.koffer import ENTRY
from game.games.koffer.desktop.table import Table
from game.games.koffer.director import Name
from game.host.lessons import Lesson
from game.host.ports import Port
from rules.koffer import NONSENSE, THINGS, Pack, PutDown, Ready, Recite, View

_REDIRECT = "lesson-point"


class KofferTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    progress_box = Box(798, 485, 56, 42)
    buttons_box = Box(858, 485, 96, 42)
    # A small child presses the hand itself, so it keeps off other cards and the way out.
    cramped: ClassVar[Mapping[str | None, Side]] = {
        **{f"place-{place}": "upon" for place in range(len(THINGS) + len(NONSENSE))},
        # These come last among the pictures, just above the caption.
        "thing-apple": "right",
        "thing-banana": "right",
    }

    def __init__(self, table: Table, lesson: Lesson, number: int) -> None:
        super().__init__(table, lesson, number)
        self._stage = table.stage
        self._stage.pointing = False
        self._stage.voice.reword = self._reword
        words = table.layout.caption
        table.layout.caption = words._replace(w=self.progress_box.x - 6 - words.x)

    @property
    def words(self) -> str:
        return " ".join(map(caption, self._lines()))

    def target(self) -> str | None:
        voice, lines, port = self._stage.voice, self._lines(), self._port
        explaining = len(lines) > 1 and voice.busy and voice.line not in (lines[-1], _REDIRECT)
        if port is None or self._stage.acting or explaining:
            return None
        match port.prompt.suggested:
            case Ready():
                return "all-ready"
            case Name(thing=thing):
                return f"thing-{thing}"
            case Pack(place=place) | PutDown(place=place):
                return f"place-{place}"
            case Recite():
                return "recite"
        return None

    def repeat(self) -> None:
        if not (self._stage.acting or self._stage.voice.busy) and (lines := self._lines()):
            self._stage.voice.say(*lines)

    def redirect(self, offer: Any) -> None:
        if isinstance(offer, Name) and (port := self._port):
            self.table.controls.unname(port)
        self._stage.voice.say(_REDIRECT)
        self.table.announce(caption(_REDIRECT))
        self.table.cursor.focus = self.target() or self.table.cursor.focus
        self.wave()

    def update(self) -> None:
        if self.table.director.scripted is None and not self._stage.acting:
            self.solve()
            if not self._stage.voice.busy:
                self.go_on()

    @property
    def _port(self) -> Port[View] | None:
        """That of the person whom the script waits for."""
        seat, seating = getattr(self.table.director.scripted, "seat", None), self.table.seating
        return seating.ports[seat] if seat is not None and seat in seating.people else None

    def _reword(self, instructions: Sequence[str]) -> Sequence[str]:
        """Where the lesson has nothing to add to a person's move, the table says what it would."""
        lines, port = self._lines(), self._port
        if port is None:
            return lines
        if not lines:
            return instructions
        before = self.steps[self.number - 1].learner if self.number else None
        unbegun = len(self.table.director.record.moves) == len(self.step.opening)
        if self.learner and self.step.learner != before and unbegun and not self._stage.named:
            return f"turn-{self.learner.animal}", *lines
        return lines

    def _lines(self) -> tuple[str, ...]:
        made = len(self.table.director.record.moves) - len(self.step.opening)
        if made >= len(self.step.moves):
            return ()
        lines: tuple[str, ...] = self.step.subject[made][self._stage.named is not None]
        return lines
