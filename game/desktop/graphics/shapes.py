"""Smooth rounded shapes, shadows and turnings."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame

from game.desktop.graphics.pictures import Drawing, Size
from game.desktop.graphics.theme import INK

SHADOW_OPACITY = 0.25

Area = tuple[int, int, int, int]


class Rounded(NamedTuple):
    """A rounded box in pixels. `lip` shades its lower edge; `shadow` adds rows below it."""

    size: Size
    radius: float
    fill: str | None
    outline: str | None
    line: float
    opacity: float = 1
    lip: tuple[str, float] | None = None
    shadow: int = 0

    def paint(self, part: Area | None = None) -> pygame.Surface:
        size = self.size[0], self.size[1] + self.shadow
        return _stretched(_corners(self), size, self.corner, pygame.Rect(part or (0, 0, *size)))

    @property
    def inside(self) -> Area | None:
        """The largest part that is empty or all `fill`, unless there is none to speak of."""
        (w, h), corner, side = self.size, self.corner, ceil(self.line) + 1
        plain = self.opacity == 1 if self.fill else not (self.lip or self.shadow)
        if not plain or h <= 2 * corner or w <= 2 * side:
            return None
        return side, corner, w - 2 * side, h - 2 * corner

    def edges(self) -> list[Area]:
        """The parts round its `inside`."""
        w, h = self.size[0], self.size[1] + self.shadow
        if self.inside is None:
            return [(0, 0, w, h)]
        side, corner, _width, between = self.inside
        return [
            (0, 0, w, corner),
            (0, corner, side, between),
            (w - side, corner, side, between),
            (0, corner + between, w, h - corner - between),
        ]

    @property
    def rounding(self) -> float:
        return min(self.radius, self.size[0] / 2, self.size[1] / 2)

    @property
    def corner(self) -> int:
        lip_height = self.lip[1] if self.lip else 0
        return ceil(max(self.rounding, self.line) + lip_height + self.shadow) + 2


# An outline's four edges are painted one after another.
@lru_cache(maxsize=1)
def _corners(shape: Rounded) -> pygame.Surface:
    """The box without its straight stretches, because the SVG renderer is slow on large areas."""
    size, _, fill, outline, line, opacity, lip, shadow = shape
    radius, lip_height = shape.rounding, lip[1] if lip else 0
    w, h = (min(side, 2 * shape.corner + 1) for side in size)
    edge = line / 2 if outline else 0

    def rect(y: float, height: float, paint: str) -> str:
        return (
            f'<rect x="{edge}" y="{y + edge}" width="{w - 2 * edge}" '
            f'height="{height - 2 * edge}" rx="{max(0, radius - edge)}" {paint}/>'
        )

    elements = ""
    if shadow:
        elements += (
            f'<rect y="{shadow}" width="{w}" height="{h}" rx="{radius}" '
            f'fill="{INK}" opacity="{SHADOW_OPACITY}"/>'
        )
    if lip:
        elements += rect(0, h, f'fill="{lip[0]}"')
    if fill:
        elements += rect(0, h - lip_height, f'fill="{fill}" opacity="{opacity}"')
    if outline:
        elements += rect(0, h, f'fill="none" stroke="{outline}" stroke-width="{line}"')
    return _symmetric(elements, (w, h + shadow), upside_down_too=not (lip or shadow))


def _symmetric(elements: str, size: Size, upside_down_too: bool) -> pygame.Surface:
    """Paints the left half, or the top left quarter, and mirrors it."""
    w, h = size
    part = ceil(w / 2), ceil(h / 2) if upside_down_too else h
    piece = Drawing(*part, elements).paint(part).convert_alpha()
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for right, low in product((False, True), {False, upside_down_too}):
        place = right * (w - part[0]), low * (h - part[1])
        # The pieces of an odd size share their middle line, which must not be blended twice.
        whole.blit(
            pygame.transform.flip(piece, right, low), place, special_flags=pygame.BLEND_RGBA_MAX
        )
    return whole


def _stretched(small: pygame.Surface, size: Size, corner: int, part: pygame.Rect) -> pygame.Surface:
    """`part` of what comes of repeating the row and the column at `corner` to reach `size`."""

    def bands(have: int, want: int, start: int, end: int) -> Iterator[tuple[int, int, int, int]]:
        """Each is a start and a length in `small`, and the same in the result."""
        more = want - have
        middle = min(corner, have - 1)
        for first, last in ((0, middle), (middle, middle + more + 1), (middle + more + 1, want)):
            low, high = max(first, start), min(last, end)
            if low < high and first == middle:
                yield middle, 1, low - start, high - low
            elif low < high:
                yield low - more * (first > middle), high - low, low - start, high - low

    large = pygame.Surface(part.size, pygame.SRCALPHA)
    for x, w, to_x, to_w in bands(small.width, size[0], part.left, part.right):
        for y, h, to_y, to_h in bands(small.height, size[1], part.top, part.bottom):
            target = large.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(small.subsurface(x, y, w, h), target.size, target)
    return large


def with_shadow(surface: pygame.Surface, drop: int) -> pygame.Surface:
    """`surface` over its own shadow, still centred."""
    result = pygame.Surface((surface.width, surface.height + 2 * drop), pygame.SRCALPHA)
    result.blit(surface, (0, 2 * drop))
    result.fill((0, 0, 0, round(255 * SHADOW_OPACITY)), special_flags=pygame.BLEND_RGBA_MULT)
    result.fill(INK, special_flags=pygame.BLEND_RGB_ADD)
    result.blit(surface, (0, drop))
    return result


def rotated(surface: pygame.Surface, angle: float, zoom: float) -> pygame.Surface:
    """Turned clockwise. The clear ink border keeps the edges smooth."""
    padded = pygame.Surface((surface.width + 4, surface.height + 4), pygame.SRCALPHA)
    padded.fill(INK + "00")
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, zoom)


def transformed(
    surface: pygame.Surface, angle: float, zoom: float, squeeze: float, rough: bool = False
) -> pygame.Surface:
    """`squeeze` narrows it. A `rough` turning is quicker, and has jagged edges."""
    if angle and squeeze == 1 and not rough:
        return rotated(surface, angle, zoom)
    size = max(1, round(surface.width * zoom * squeeze)), max(1, round(surface.height * zoom))
    scaled = pygame.transform.smoothscale(surface, size)
    if not angle:
        return scaled
    return pygame.transform.rotate(scaled, -angle) if rough else rotated(scaled, angle, 1)
