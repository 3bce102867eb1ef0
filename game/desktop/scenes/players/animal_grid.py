"""Moves a player to another of the twelve animals."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.family.profiles import Profiles
from game.text import _
from game.text.animals import ANIMALS, animal_name


class AnimalDialog(Dialog):
    size = (780, 380)

    def __init__(self, context: Context, animal: str, picked: Callable[[str], None]) -> None:
        super().__init__(context)
        self._animal, self._picked = animal, picked

    def title(self) -> str:
        return _("Choose another animal")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        grid, area = area.cut_top(220, 20)
        _draw_animals(canvas, grid, self.context.profiles, self._animal, self._pick)
        cancel, note = area.cut_right(180, 16)
        words = _("You keep your name and statistics. If the animal is taken, you two swap.")
        canvas.text(words, note, theme.CAPTION, theme.SOFT_INK, align="left", wrap=True)
        widgets.button(canvas, "cancel", cancel.inset(0, 3), _("Cancel"), self.back)

    def _pick(self, animal: str) -> None:
        self.back()
        self._picked(animal)


def _draw_animals(
    canvas: Canvas, grid: Box, profiles: Profiles, current: str, pick: Callable[[str], object]
) -> None:
    for animal, cell in zip(ANIMALS, grid.grid(6, 2, 10), strict=True):
        profile = profiles.stored(animal)
        name = profile.shown_name if profile else animal_name(animal)
        chosen = animal == current
        label = widgets.chosen_label(name, chosen)
        control = Control(f"animal-{animal}", cell, label, partial(pick, animal), default=chosen)
        face = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN).inset(6)
        words, picture = face.cut_bottom(20 * canvas.look.text_scale, 2)
        people.avatar(canvas, picture, animal, "happy" if chosen else "calm")
        if chosen:
            canvas.image(icon("check"), Box(face.x + 1, face.y + 1, 15, 15))
        canvas.text(name, words, theme.SMALL_LABEL, may_shorten=True)
