"""The screens that the navigator can open. The shared set-up already offers the presets."""

from collections.abc import Mapping

from game.desktop.game_screens import Screens
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.book import pieces
from game.desktop.scenes.book.spread import Row, Spread
from game.desktop.scenes.lesson.teacher import Teacher
from game.desktop.scenes.replay.slider import Mark
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui.canvas import Canvas
from game.text import _
from rules.protocol import State
from tests.example.game import ENTRY
from tests.example.game.desktop import board
from tests.example.game.desktop.table import Table
from tests.example.rules import Move, Take, Taken, View


class EitherEndTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    progress_box, buttons_box = Box(716, 426, 236, 38), Box(716, 474, 236, 46)

    def target(self) -> str | None:
        move = self.table.director.scripted
        own = isinstance(move, Take) and move.seat == self.step.learner
        return f"card-{move.place}" if move and own else None

    def update(self) -> None:
        if self.table.director.scripted is None:
            self.solve()

    def draw_teaching(self, canvas: Canvas) -> None:
        self.draw_advice(canvas, Box(8, 420, 696, 104))


class Replay(ReplayScene[State[Move, View]]):
    def marks(self) -> Mapping[Mark, list[int]]:
        return {Mark.TICK: self.timeline.positions(Taken)}

    def jump_labels(self) -> tuple[str, str]:
        return _("Previous card"), _("Next card")

    def describe_move(self) -> str:
        [event] = self.timeline.events(self.position)
        return board.taking(event, self.seats) if isinstance(event, Taken) else _("Cards dealt.")

    def draw_table(self, canvas: Canvas) -> None:
        board.draw(canvas, self.anchors, self.state.view(None), self.seats)


def book() -> list[Spread]:
    words = [
        _("The cards lie in a row. Only the two at its ends are face up."),
        _("In turn, take the card at either end and score its number. The highest score wins."),
    ]
    row = [pieces.card("6F"), pieces.stack(1), pieces.stack(1), pieces.card("4F")]
    return [Spread(_("Take an end"), words, [Row(_("Take the 6 or the 4."), row)])]


SCREENS = Screens(SetupScene, Table, EitherEndTeacher, Replay, book, ["tables/props/plant"])
