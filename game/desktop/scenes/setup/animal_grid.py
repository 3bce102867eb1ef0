"""The twelve animals as buttons, each with its player's name."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.family.profiles import Profiles
from game.text.animals import ANIMALS, animal_name


def draw_animals(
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
