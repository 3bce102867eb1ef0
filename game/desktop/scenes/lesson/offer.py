"""The ways into a lesson. None of them stands between a player and Start."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.entry import GameEntry
from game.host.lessons import TEACHER
from game.storage.settings import known
from game.text import _

_INVITING = theme.Hue(theme.PLUM.tint, theme.PLUM.base, "#E9DAF8")


def lesson_button(canvas: Canvas, context: Context, entry: GameEntry, box: Box) -> None:
    label = _("Learn {game} by playing").format(game=_(entry.title))
    face = widgets.tile(canvas, Control("lesson", box, label, partial(context.go.lesson, entry)))
    teacher, words = face.inset(6, 4).cut_left(face.h - 8, 4)
    people.avatar(canvas, teacher, TEACHER)
    canvas.text(_("Lesson"), words, theme.LABEL)


def offer_lesson(canvas: Canvas, context: Context, entry: GameEntry, room: Box) -> None:
    """A card that fills `room` until the game has been learnt or played, then a small button."""
    if context.settings[known(entry.name)]:
        lesson_button(canvas, context, entry, room.cut_right(140)[0].inset(0, (room.h - 48) / 2))
        return
    question, answer = _("New here?"), _("Learn by playing")
    control = Control("lesson", room, f"{question} {answer}", partial(context.go.lesson, entry))
    face = widgets.tile(canvas, control, _INVITING).inset(6, 4)
    teacher, words = face.cut_left(face.h, 6)
    arrow, words = words.cut_right(20, 2)
    people.avatar(canvas, teacher, TEACHER, "happy")
    canvas.image(icon("play"), Box.around(arrow.centre, 20, 20))
    above, below = words.cut_top(words.h * 0.55)
    canvas.text(question, above, theme.HEADING, align="left")
    canvas.text(answer, below, theme.CAPTION, align="left")
