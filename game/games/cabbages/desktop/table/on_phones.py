"""What lies in the hand's place when every hand is on a phone."""

from collections.abc import Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.cabbages.desktop.table import hud
from game.host.seats import Seat
from rules.cabbages import View

BACKS = 3


def draw_phones(
    canvas: Canvas, area: Box, view: View, seats: Sequence[Seat], due: Sequence[int]
) -> None:
    """A phone for each person. Like the real one, it lights up when its player is asked."""
    owners = [number for number, seat in enumerate(seats) if not seat.bot]
    row = Box.around(area.centre, min(area.w, 170 * len(owners)), area.h)
    for number, cell in zip(owners, row.columns(len(owners)), strict=True):
        lit = number in due
        box = Box.around(cell.centre, 122, 74).moved(0, -6 * lit)
        face = hud.mood(view, number)
        face = "happy" if lit and face == "calm" else face
        _draw_phone(canvas, box, seats[number], face, lit, any(view.hand_sizes))


@still
def _draw_phone(
    canvas: Canvas, box: Box, owner: Seat, mood: people.Mood, lit: bool, dealt: bool
) -> None:
    canvas.panel(box, theme.INK, radius=14, shadow=4)
    glass = box.inset(9, 5).moved(-3, 0)
    canvas.panel(glass, theme.SUN.base if lit else theme.LEAF.shade, radius=9, outline=None)
    button = Box.around((box.right - 6.5, box.centre[1]), 3, 18)
    canvas.panel(button, theme.STONE.base, radius=1.5, outline=None)
    head, rest = glass.inset(4).cut_left(46 if dealt else glass.w - 8)
    people.avatar(canvas, Box.around(head.centre, 46, 46), owner.animal, mood)
    x, y = rest.centre
    for at in range(-(BACKS // 2), BACKS // 2 + 1) if dealt else ():
        canvas.image(CardBack(), Pose(x + 8 * at, y + abs(at), 25, 25 * CARD_ASPECT, 10 * at))
