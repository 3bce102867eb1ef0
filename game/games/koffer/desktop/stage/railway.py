"""Draws those who pack together: on their platform while the train comes, and then aboard."""

from collections.abc import Sequence
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import ease_in_out
from game.desktop.graphics.pictures import Art, tinted
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.still import still
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.layout import ENGINE_WIDTH
from game.host.seats import Seat
from rules.koffer import Train

ENGINE = Art("koffer/engine")


def draw_station(canvas: Canvas, frame: Frame, train: Train) -> None:
    """In place of the players' plates. With each miss the train passes a lamp."""
    moment, layout = frame.moment, frame.layout
    _draw_track(canvas, layout.track, train)
    if moment.train_comes:
        signs.halo(canvas, layout.track, 18, 5)
    behind = 1 - ease_in_out(frame.progress) if moment.train_comes else 0
    canvas.image(ENGINE, layout.engine((train.away + behind) / train.limit))
    canvas.panel(layout.platform, theme.PAPER, radius=18, shadow=3)
    for seat, (player, head) in enumerate(zip(frame.seats, layout.passengers, strict=True)):
        if seat == moment.seat:
            canvas.panel(head.inset(-4), theme.SUN.base, radius=head.w, line=2)
        people.seated(canvas, head, player, moment.mood if seat == moment.seat else "calm")
    case, number = layout.luggage.cut_left(52, 2)
    canvas.image(signs.suitcase(None), case)
    if not moment.counting or moment.counted:
        canvas.text(str(moment.view.packed), number, theme.HEADING)


@still
def _draw_track(canvas: Canvas, track: Box, train: Train) -> None:
    canvas.panel(track, theme.SKY.tint, radius=18, shadow=3)
    rail = Box(track.x + 10, track.bottom - 11, track.w - 20, 4)
    canvas.panel(rail, theme.WOOD.shade, radius=2, outline=None)
    step = (rail.w - ENGINE_WIDTH) / train.limit
    side = min(26, max(5, step - 2))
    for stop in range(train.away):
        x = rail.x + step * (stop + 0.5)
        canvas.panel(Box(x - 1.5, rail.y - 14, 3, 15), theme.INK, radius=1, outline=None)
        lamp = Box.around((x, rail.y - 12 - side / 2), side, side)
        canvas.panel(lamp, theme.SUN.base, radius=side, line=min(2, side / 6))


def draw_aboard(canvas: Canvas, area: Box, seats: Sequence[Seat]) -> None:
    """The engine, and a carriage for each animal."""
    rows = 1 if len(seats) < 3 else 2
    across = ceil((len(seats) + 1) / rows)
    side = min(area.w / across, area.h / rows)
    cells = Box.around(area.centre, side * across, side * rows).grid(across, rows)
    for row in cells[::across]:
        rail = Box(area.x, row.y + side * 0.94, area.w, 4)
        canvas.panel(rail, theme.WOOD.shade, radius=2, outline=None)
    canvas.image(ENGINE, cells[0].cut_bottom(side * 0.8)[0].moved(0, -side * 0.04))
    for player, cell in zip(seats, cells[1:], strict=False):
        head = Box.around((cell.centre[0], cell.y + side * 0.36), side * 0.62, side * 0.62)
        canvas.image(Art(f"avatars/{player.animal}-happy"), head)
        carriage = tinted("koffer/carriage", people.hue_of(player.animal))
        canvas.image(carriage, cell.cut_bottom(side * 0.44)[0].moved(0, -side * 0.04))
