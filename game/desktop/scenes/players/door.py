"""The menu's way to Who is playing?"""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.family import line_up
from game.text import _
from game.text.animals import ANIMALS

FACE = 42


def draw_door(canvas: Canvas, context: Context, box: Box) -> None:
    """It shows who is in, or else a few animals to begin with."""
    chairs = line_up.seated(context.settings, context.profiles)
    family = (context.profiles.stored(chair.animal) for chair in chairs if not chair.bot)
    question = _("Who is playing?")
    label = " ".join([question, ", ".join(it.shown_name for it in family if it)]).strip()
    control = Control("who", box, label, lambda: context.go.who_is_playing())
    words, row = widgets.tile(canvas, control, radius=20).inset(10, 5).cut_bottom(26)
    animals = [chair.animal for chair in chairs] or list(ANIMALS)[:3]
    step = min(FACE + 2, (row.w - FACE) / max(1, len(animals) - 1))
    first = Box.around(row.centre, FACE + step * (len(animals) - 1), FACE).cut_left(FACE)[0]
    for index, animal in enumerate(animals):
        canvas.image(Art(f"avatars/{animal}-happy"), first.moved(step * index, 0))
    canvas.text(question, words, theme.LABEL)
