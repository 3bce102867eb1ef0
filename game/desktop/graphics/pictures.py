"""Pictures that can be drawn at any size."""

from collections.abc import Hashable
from io import BytesIO
from itertools import pairwise
from math import ceil
from typing import NamedTuple, Protocol

import pygame

from game.desktop.graphics.theme import INK, Hue
from game.storage.resources import ART

Size = tuple[int, int]
Recolour = tuple[tuple[str, str], ...]

# The stand-in colours of art that takes a player's colour.
STAND_IN, STAND_IN_SHADE = "#FF00FF", "#AA00AA"
BAND_PIXELS = 600_000


class Picture(Hashable, Protocol):
    """Equal pictures look the same, so a canvas paints each only once for each size."""

    def paint(self, size: Size) -> pygame.Surface:
        """The picture, no larger than `size` pixels. Any thread may ask for it."""


def svg(name: str, size: Size, recolour: Recolour = ()) -> pygame.Surface:
    """`art/<name>.svg`, as large as fits `size` without distortion."""
    source = (ART / f"{name}.svg").read_bytes()
    for old, new in recolour:
        source = source.replace(old.encode(), new.encode())
    # SDL refuses to draw a picture whose shorter side rounds to nothing.
    return pygame.image.load_sized_svg(BytesIO(source), (max(8, size[0]), max(8, size[1])))


def svg_part(name: str, size: Size, part: pygame.Rect) -> pygame.Surface:
    """One `part` of an area of `size` with `svg(name, size)` in its middle. It paints no more."""
    root, inside = (ART / f"{name}.svg").read_bytes().split(b'viewBox="', 1)
    view, inside = inside.split(b'"', 1)
    left, top, width, height = map(float, view.split())
    unit = max(width / size[0], height / size[1])
    left += width / 2 + (part.x - size[0] / 2) * unit
    top += height / 2 + (part.y - size[1] / 2) * unit
    # Of two attributes with one name, SDL takes the later.
    frame = f'width="{part.w}" height="{part.h}" '
    frame += f'viewBox="{left:f} {top:f} {part.w * unit:f} {part.h * unit:f}"'
    return pygame.image.load(BytesIO(root + frame.encode() + inside), "part.svg")


def bands(area: pygame.Rect, least: int = 1) -> list[pygame.Rect]:
    """Parts of `area` to paint one by one, since SDL needs two copies of each for a moment."""
    count = max(least, ceil(area.w * area.h / BAND_PIXELS))
    cuts = sorted({area.y + area.h * cut // count for cut in range(count + 1)})
    parts = (pygame.Rect(area.x, top, area.w, bottom - top) for top, bottom in pairwise(cuts))
    return list(filter(None, parts))


class Art(NamedTuple):
    name: str
    recolour: Recolour = ()
    mirrored: bool = False

    def paint(self, size: Size) -> pygame.Surface:
        surface = svg(self.name, size, self.recolour)
        return pygame.transform.flip(surface, True, False) if self.mirrored else surface


class Drawing(NamedTuple):
    """SVG elements made in code, such as a chart's lines, in a view box of `width` by `height`."""

    width: float
    height: float
    elements: str

    def paint(self, size: Size) -> pygame.Surface:
        source = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
            f'<g transform="scale({size[0] / self.width:f} {size[1] / self.height:f})" '
            f'stroke-linecap="round" stroke-linejoin="round">{self.elements}</g></svg>'
        )
        return pygame.image.load(BytesIO(source.encode()), "drawing.svg")


def tinted(name: str, hue: Hue) -> Art:
    return Art(name, ((STAND_IN, hue.base), (STAND_IN_SHADE, hue.shade)))


def icon(name: str, colour: str = INK) -> Art:
    return Art(f"icons/{name}", ((INK, colour),))
