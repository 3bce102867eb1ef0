"""Learning Koffer packen: the voice teaches and a hand points, so nobody has to read."""

from typing import Any

from game.desktop.audio import caption
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.lesson.teacher import Teacher
from game.games.koffer import ENTRY
from game.games.koffer.desktop.table import Table
from game.games.koffer.director import Name
from game.host.lessons import LEARNER
from rules.koffer import Move, Pack, Ready, Recite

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


class KofferTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    parting_line = "lesson-done"
    progress_box = Box(14, 16, 216, 40)
    buttons_box = Box(720, 14, 182, 42)

    def __init__(self, table: Table, number: int) -> None:
        super().__init__(table, number)
        self._stage, self._port = table.stage, table.seating.ports[LEARNER]
        self._stage.pointing = False
        self._stage.voice.reword = lambda _instructions: self._lines()

    @property
    def words(self) -> str:
        return " ".join(map(caption, self._lines()))

    def target(self) -> str | None:
        voice, lines = self._stage.voice, self._lines()
        explaining = len(lines) > 1 and voice.busy and voice.line not in (lines[-1], _REDIRECT)
        match None if self._stage.acting or explaining else self._port.prompt.suggested:
            case Ready():
                return "all-ready"
            case Name(thing=thing):
                return f"thing-{thing}"
            case Pack(place=place):
                return f"place-{place}"
            case Recite():
                return "recite"
        return None

    def repeat(self) -> None:
        if not (self._stage.acting or self._stage.voice.busy) and (lines := self._lines()):
            self._stage.voice.say(*lines)

    def redirect(self, offer: Any) -> None:
        if isinstance(offer, Name):
            self.table.controls.unname(self._port)
        self._stage.voice.say(_REDIRECT)
        self.table.announce(caption(_REDIRECT))
        self.table.cursor.focus = self.target() or self.table.cursor.focus
        self.wave()

    def update(self) -> None:
        if self.table.director.scripted is None and not self._stage.acting:
            self.solve()
            if not self._stage.voice.busy:
                self.go_on()

    def _lines(self) -> tuple[str, ...]:
        move = self.table.director.scripted
        return () if move is None else _LINES[move][self._stage.named is not None]
