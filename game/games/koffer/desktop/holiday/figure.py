"""Draws an animal from head to foot, with all that it wears and holds."""

from collections.abc import Iterator
from math import cos, radians, sin
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, tinted
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.antics import STILL, Antic, Move
from game.games.koffer.desktop.holiday.party import Guest
from game.games.koffer.desktop.holiday.uses import LAYERS, USES, Piece, art, toy_picture

HEAD_Y = -1.2
# The heights of the eyes that are not in the middle of the head.
_EYES = {"frog": -0.21, "rabbit": 0.12, "mouse": 0.06, "pig": -0.04}
_WHITE = theme.Hue(theme.PAPER, theme.PAPER_SHADE, theme.WHITE)
_FUR = {
    "rabbit": _WHITE,
    "hen": _WHITE._replace(shade=theme.CARROT.base),
    "penguin": theme.BLUEBERRY._replace(shade=theme.CARROT.base),
    "turtle": theme.Hue(theme.LEAF.tint, theme.LEAF.base, theme.WHITE),
}
_ABOVE_WATER = ("ears", "head", "hat", "eyes")
TO_THE_SEA, AFLOAT_FROM = 165, 0.8
PUFFS = 7


class Act(NamedTuple):
    """What an animal is doing just now."""

    antic: Antic
    puff: str | None
    toy: str | None
    progress: float


def draw_figure(canvas: Canvas, guest: Guest, act: Act | None, calm: bool) -> None:
    """With `calm`, an act is one still picture."""
    move = act.antic(act.progress) if act and not calm else STILL
    move = move._replace(dy=move.dy - move.at_sea * TO_THE_SEA / guest.size)
    afloat = move.at_sea > AFLOAT_FROM
    x, y = guest.feet
    if not move.at_sea:
        shadow = Box.around((x + move.dx * guest.size, y - 3), guest.size * 0.9, guest.size * 0.14)
        canvas.panel(shadow, theme.INK, radius=shadow.h / 2, outline=None, opacity=0.15)
    for slot, toy, piece in _pieces(guest, happy=act is not None):
        acting = act and not calm and toy is not None and toy == act.toy
        gesture = piece.gesture(act.progress) if act and acting else STILL
        if slot in ("sand", "kicked"):
            _draw_piece(canvas, guest, piece, STILL, gesture)
        elif not afloat or slot in _ABOVE_WATER:
            _draw_piece(canvas, guest, piece, move, gesture)
    if afloat:
        _draw_piece(canvas, guest, Piece(0, -0.8, 1.3, picture=art("ripple")), move, STILL)
    if act and act.puff:
        _draw_puff(canvas, guest, art(act.puff), move, 0.6 if calm else act.progress)


def _pieces(guest: Guest, happy: bool) -> Iterator[tuple[str, str | None, Piece]]:
    animal, mood = guest.player.animal, "happy" if happy else "calm"
    # On its badge the turtle is a whole animal, and here it needs only a head.
    head = art(f"turtle-{mood}") if animal == "turtle" else Art(f"avatars/{animal}-{mood}")
    body = tinted("koffer/holiday/body", _FUR.get(animal) or people.hue_of(animal))
    own = {"body": Piece(0, -0.44, 0.92, picture=body), "head": Piece(0, HEAD_Y, 1, picture=head)}
    for slot in LAYERS:
        if slot in own:
            yield slot, None, own[slot]
        elif toy := guest.using.get(slot):
            lift = HEAD_Y + _EYES.get(animal, 0.02) if slot == "eyes" else 0
            for piece in USES[toy].pieces:
                picture = piece.picture or toy_picture(toy)
                yield slot, toy, piece._replace(y=piece.y + lift, picture=picture)


def _draw_piece(canvas: Canvas, guest: Guest, piece: Piece, move: Move, gesture: Move) -> None:
    """The whole animal turns about its feet, and a piece about its own middle."""
    assert piece.picture
    size, turn = guest.size, radians(move.angle)
    across = (piece.x + gesture.dx) * move.zoom * move.squeeze
    down = (piece.y + gesture.dy) * move.zoom
    x = guest.feet[0] + size * (move.dx + across * cos(turn) - down * sin(turn))
    y = guest.feet[1] + size * (move.dy + across * sin(turn) + down * cos(turn))
    side = size * piece.size
    canvas.image(
        piece.picture,
        Pose(x, y, side, side, piece.angle + move.angle + gesture.angle),
        zoom=move.zoom * gesture.zoom,
        squeeze=move.squeeze * gesture.squeeze,
        fleeting=(move, gesture) != (STILL, STILL),
    )


def _draw_puff(canvas: Canvas, guest: Guest, picture: Art, move: Move, progress: float) -> None:
    """Little pictures fly out in a fan round the head."""
    (x, y), size = guest.feet, guest.size
    middle = x + size * move.dx, y + size * (move.dy + HEAD_Y * move.zoom)
    for index in range(PUFFS):
        flown = min(1, max(0, 1.4 * progress - 0.13 * (index * 3 % 4)))
        turn, reach = radians(-105 + 210 * index / (PUFFS - 1)), size * (0.55 + 0.55 * flown)
        centre = middle[0] + reach * sin(turn), middle[1] - reach * cos(turn)
        side = size * (0.3 if index % 2 else 0.22)
        canvas.image(picture, Box.around(centre, side, side), alpha=5 * min(flown, 1 - flown))
