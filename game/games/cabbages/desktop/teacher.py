"""Learning Cabbages: the lesson's move is always marked as the hint."""

from math import ceil
from types import MappingProxyType
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.lettering.fitting import LEADING
from game.desktop.scenes.lesson.teacher import Teacher
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import ENTRY
from game.games.cabbages.desktop.table.scene import Table
from game.host.lessons import Lesson
from game.text import _
from rules.cabbages import Play

ADVICE = Box(8, 132, 292, 210)
# Narrower than the table's own mat, to leave room for the teacher.
MAT, MAT_COLOUR = Box(310, 28, 340, 300), "#1C4F30"


class CabbagesTeacher(Teacher[Table]):
    entry, table_type = ENTRY, Table
    progress_box = Box(716, 246, 236, 38)
    buttons_box = Box(716, 294, 236, 46)
    cramped = MappingProxyType({"sheet": "left"})

    def __init__(self, table: Table, lesson: Lesson, number: int) -> None:
        super().__init__(table, lesson, number)
        table.map = table.map.ground
        table.stage.keeps_tricks = bool(self.step.outcome)

    def target(self) -> str | None:
        turn = self.table.turn
        if not self.step.moves:
            return "sheet"
        if turn is None:
            return None
        if turn.arranging.active:
            return "arranged"
        move, marked = turn.prompt.suggested, turn.hints.cards
        if turn.naming:
            right = isinstance(move, Play) and move.suit
            return f"suit-{right}" if right else "cancel"
        strays = [key for key in turn.chosen if key not in marked]
        missing = [key for key in marked if key not in turn.chosen]
        return next((key.id for key in (*strays, *missing)), "pass")

    def redirect(self, offer: Any) -> None:
        turn = self.table.turn
        assert turn is not None
        if turn.passing:
            turn.chosen = [key for key in turn.chosen if key in turn.hints.cards]
            self.correct(_("You could pass those. This time, try the three marked cards."))
            return
        if turn.naming and turn.chosen != turn.hints.cards:
            turn.cancel()
        super().redirect(offer)

    def update(self) -> None:
        table = self.table
        done = table.director.scripted is None if self.step.moves else table.sheet_seen
        if table.stage.kept_trick:
            self.solve()
        elif table.cues.idle and done:
            self.solve()
            if self.confirmed or not self.step.outcome:
                self.go_on()

    def confirm(self) -> None:
        self.table.stage.release_trick(self.table.view)

    def draw_beneath(self, canvas: Canvas) -> None:
        canvas.panel(MAT, MAT_COLOUR, radius=44, outline=None)

    def draw_teaching(self, canvas: Canvas) -> None:
        # Wrapping leaves about a sixth of each line empty.
        lines = ceil(1.2 * canvas.text_width(self.words, theme.LEAD) / (ADVICE.w - 24))
        wanted = 76 + lines * theme.LEAD.size * canvas.look.text_scale * LEADING
        box = ADVICE._replace(h=min(ADVICE.h, max(150, wanted)))
        self.draw_advice(canvas, box)
