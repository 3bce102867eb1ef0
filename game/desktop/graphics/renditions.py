"""Pictures at a size in pixels: the keys of the cache, and how each is painted."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.desktop.graphics import shapes
from game.desktop.graphics.pictures import Picture, Size


class Backdrop(NamedTuple):
    picture: Picture
    size: Size

    def paint(self) -> pygame.Surface:
        return self.picture.paint(self.size)


class Upright(NamedTuple):
    picture: Picture
    size: Size
    shadow: int

    def paint(self) -> pygame.Surface:
        painted = self.picture.paint(self.size).convert_alpha()
        return shapes.with_shadow(painted, self.shadow) if self.shadow else painted


class Turned(NamedTuple):
    """It is made from its `upright`."""

    picture: Picture
    size: Size
    shadow: int
    change: tuple[float, float, float]

    @property
    def upright(self) -> Upright:
        return Upright(self.picture, self.size, self.shadow)


def for_any_thread(key: Hashable) -> Backdrop | Upright | shapes.Rounded | None:
    """The picture that `key` needs. It is mostly SVG, which SDL paints without Python's lock."""
    source = key.upright if isinstance(key, Turned) else key
    return source if isinstance(source, Backdrop | Upright | shapes.Rounded) else None
