"""A blank card to draw on, in units that do not depend on its size."""

from collections.abc import Callable, Hashable

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.cache import PIECES
from game.desktop.graphics.geometry import Point
from game.desktop.graphics.pictures import Drawing, Recolour, Size, svg
from game.desktop.lettering.fonts import Face, render_line

WIDTH, HEIGHT = 100, 140
MIDDLE = (WIDTH / 2, HEIGHT / 2)
_CORNER = 9
_OUTLINE = 1.7
_PICTURE_MARGIN = 5


def shared(key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
    """Keeps what recurs from card to card, such as pips and frames. Never draw on the result."""
    return PIECES.get(key, paint)


def _paper(size: Size) -> pygame.Surface:
    width, height = size
    line = max(1, round(width * _OUTLINE / WIDTH))
    outline = (
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{max(0, width * _CORNER / WIDTH - line / 2)}" '
        f'fill="{theme.PAPER}" stroke="{theme.INK}" stroke-width="{line}"/>'
    )
    return Drawing(width, height, outline).paint(size)


def lettering(text: str, pixels: float, colour: str, widest: float) -> pygame.Surface:
    """`text` cropped to its ink, and condensed if it is wider than `widest`."""
    line = render_line(text, Face.DISPLAY, max(1, round(pixels)), colour)
    line = line.subsurface(line.get_bounding_rect())
    if line.width > widest:
        return pygame.transform.smoothscale(line, (max(1, round(widest)), line.height))
    return line


class Blank:
    """Places are given on a card of 100 by 140 units, centred in the surface."""

    def __init__(self, size: Size) -> None:
        self.surface = shared(("blank", size), lambda: _paper(size)).copy()
        self._unit = min(size[0] / WIDTH, size[1] / HEIGHT)

    def pixels(self, units: float) -> int:
        return max(1, round(units * self._unit))

    def put(self, picture: pygame.Surface, centre: Point) -> None:
        left = (self.surface.width - picture.width) / 2 + (centre[0] - MIDDLE[0]) * self._unit
        top = (self.surface.height - picture.height) / 2 + (centre[1] - MIDDLE[1]) * self._unit
        self.surface.blit(picture, (round(left), round(top)))

    def piece(self, name: str, box: Point, recolour: Recolour = ()) -> pygame.Surface:
        size = self.pixels(box[0]), self.pixels(box[1])
        return shared((name, size, recolour), lambda: svg(f"deck/{name}", size, recolour))

    def draw(self, name: str, centre: Point, box: Point, recolour: Recolour = ()) -> None:
        self.put(self.piece(name, box, recolour), centre)

    def overlay(self, name: str, recolour: Recolour = ()) -> None:
        """Lays a recurring picture over the whole card."""
        self.draw(name, MIDDLE, (WIDTH, HEIGHT), recolour)

    def picture(self, name: str, recolour: Recolour = ()) -> None:
        """Fills the card with a picture of its own, cut off short of the edge."""
        window = pygame.Rect(
            0, 0, *(self.pixels(side - 2 * _PICTURE_MARGIN) for side in (WIDTH, HEIGHT))
        )
        window.center = self.surface.get_rect().center
        self.surface.set_clip(window)
        self.put(svg(f"deck/{name}", (self.pixels(WIDTH), self.pixels(HEIGHT)), recolour), MIDDLE)
        self.surface.set_clip(None)

    def write(self, text: str, centre: Point, size: float, colour: str, widest: float) -> None:
        self.put(lettering(text, size * self._unit, colour, widest * self._unit), centre)
