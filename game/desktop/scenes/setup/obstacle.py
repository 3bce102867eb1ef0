"""Says why a match is not started, and offers the remedy."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.obstacles import Obstacle
from game.text import _


class ObstacleDialog(Dialog):
    size = (600, 310)

    def __init__(
        self,
        context: Context,
        obstacle: Obstacle,
        remedy: Callable[[], object],
        start_anyway: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self.obstacle, self._remedy, self._start_anyway = obstacle, remedy, start_anyway

    def title(self) -> str:
        return _("This could take long") if self.obstacle.passable else _("This makes no match")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        others, area = area.cut_bottom(48, 12)
        main, words = area.cut_bottom(52, 10)
        canvas.text(self.obstacle.why, words, theme.LEAD, wrap=True)
        label, press = self.obstacle.remedy.label, partial(self._leave_for, self._remedy)
        widgets.button(
            canvas, "remedy", main, label, press, icon="play", hue=widgets.MAIN, default=True
        )
        cells = others.columns(1 + self.obstacle.passable, 16, most=272)
        widgets.button(canvas, "cancel", cells[0], _("Cancel"), self.back)
        if self.obstacle.passable:
            press = partial(self._leave_for, self._start_anyway)
            widgets.button(canvas, "anyway", cells[1], _("Start anyway"), press)

    def _leave_for(self, action: Callable[[], object]) -> None:
        self.back()
        action()
