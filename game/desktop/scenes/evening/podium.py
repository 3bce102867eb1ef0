"""The end of a Cup. Everyone stands on a step."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import overshoot
from game.desktop.scenes.evening.corner import TROPHY
from game.desktop.scenes.evening.cup_page import STAR, CupPage, spoken_row
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.storage.evening.cup import Cup
from game.storage.evening.results import Tally
from game.text import _

STEPS = {1: (170, theme.SUN.base), 2: (138, theme.STONE.tint), 3: (110, theme.WOOD.tint)}
LOW_STEP = 84, theme.PAPER
STEP_MS = 450


class Podium(CupPage):
    """The Cup is put away once this has been left."""

    is_result = True

    def __init__(self, context: Context, cup: Cup) -> None:
        super().__init__(context, cup)
        self._arrivals = {
            place: self.motion.start(400, STEP_MS * (4 - place)) for place in (1, 2, 3, 4)
        }
        self._confetti = Confetti(self.motion, context.rng, 0)
        self.cues.add(hold=3 * STEP_MS)
        self.cues.add(self._cheer)

    def title(self) -> str:
        return self.news() if self._arrivals[1].progress else _("And the Cup goes to…")

    def news(self) -> str:
        winners = [tally.seat.name for place, tally in self.rows if place == 1]
        if len(winners) > 1:
            return _("The Cup is shared!")
        words = _("{name} wins the Cup!").format(name=winners[0])
        return words if len(words) < 40 else _("The Cup is won!")

    def back(self) -> None:
        open_evening(self.context).keep_cup(None)
        self.context.scenes.home()

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, stage = area.cut_bottom(52, 10)
        canvas.panel(stage, theme.SKY.tint, shadow=4)
        numbered = list(enumerate(self.rows))
        from_the_middle = [*reversed(numbered[1::2]), *numbered[::2]]
        cells = stage.inset(14, 12).columns(len(numbered), 4, most=180)
        for (number, row), cell in zip(from_the_middle, cells, strict=True):
            self._draw_step(canvas, cell, number, *row)
        menu, again = bar.columns(2, 12, most=240)
        widgets.button(
            canvas, "menu", menu, _("Menu"), self.back, icon="home", hue=widgets.MAIN, default=True
        )
        widgets.button(canvas, "again", again, _("Another Cup"), self._again, icon="trophy")
        self._confetti.draw(canvas)

    def _draw_step(self, canvas: Canvas, cell: Box, number: int, place: int, tally: Tally) -> None:
        height, fill = STEPS.get(place, LOW_STEP)
        step, air = cell.cut_bottom(height)
        widgets.readable(canvas, f"step-{number}", step, spoken_row(place, tally), 10)
        canvas.panel(step, fill, radius=10)
        score, rest = step.inset(4, 5).cut_bottom(28)
        name, rank = rest.cut_bottom(42)
        if place in STEPS:
            canvas.text(str(place), rank, theme.TITLE if place < 3 else theme.HEADING)
        if not (arrived := self._arrivals[min(place, 4)].progress):
            return
        canvas.text(tally.seat.name, name, theme.LABEL, wrap=True, may_shorten=True)
        star, count = Box.around(score.centre, 58, score.h).cut_left(24, 2)
        canvas.image(STAR, star)
        canvas.text(str(sum(tally.points)), count, theme.LABEL, align="left")
        side = min(cell.w - 8, 104)
        face = Box.around((cell.centre[0], air.bottom - side / 2), side, side)
        with canvas.shifted(0, -30 * (1 - overshoot(arrived))):
            people.avatar(canvas, face, tally.seat.animal, "happy", bool(tally.seat.bot))
            if place == 1:
                canvas.image(TROPHY, face.moved(0, 6 - side).inset(4))

    def _cheer(self) -> None:
        self.context.audio.play("win")
        self._confetti = Confetti(self.motion, self.context.rng)

    def _again(self) -> None:
        self.back()
        self.context.go.cup()
