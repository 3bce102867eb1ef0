"""The questions before a match is finished early or begun again. Enter, like Escape, says no."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Question
from game.desktop.scenes.interruptions.frame import BAR, GAP, TableDialog
from game.desktop.scenes.match.play import AnyTable
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.text import _
from game.text.formats import listed


def restart_question(table: AnyTable) -> Question:
    return Question(
        table.context,
        _("Start again?"),
        _("The cards are dealt anew. This match is thrown away, and counts for nobody."),
        _("Start again"),
        lambda: table.context.go.restart(table),
    )


class FinishQuestion(TableDialog):
    size = (640, 356)

    def title(self) -> str:
        return _("Finish now?")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(BAR, GAP)
        words, row = area.cut_bottom(76, 4)
        leaders = [self.table.seats[seat] for seat in self.table.director.leaders]
        cells = row.cut_top(26)[1].columns(len(leaders), 8, most=108)
        for seat, cell in zip(leaders, cells, strict=True):
            head = Box.around(cell.centre, cell.w, cell.w)
            people.seated(canvas, head, seat, "happy")
            badges.crown(canvas, head)
        names = [seat.name for seat in leaders]
        canvas.text(self._verdict(names), words, theme.LEAD, wrap=True, may_shorten=True)
        no, yes = bar.columns(2, 16)
        widgets.button(canvas, "no", no, _("Cancel"), self.back, default=True)
        widgets.button(canvas, "yes", yes, _("Finish now"), self._finish, icon="flag")

    def _verdict(self, names: list[str]) -> str:
        if len(names) == len(self.table.seats):
            return _("Nobody is ahead, so you all share the crown.")
        if len(names) == 1:
            return _("{name} is ahead, and gets the crown.").format(name=names[0])
        return _("{names} are ahead, and share the crown.").format(names=listed(names))

    def _finish(self) -> None:
        self.table.director.finish()
        self.context.scenes.home(self.table)
