"""The seaside itself: the view, the sights that answer a tap, and the wonders that things bring."""

from typing import NamedTuple

import pygame

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Size, svg_part
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.antics import Antic
from game.text import N_


class Seaside(NamedTuple):
    name: str = "koffer/holiday/seaside"

    def paint(self, size: Size) -> pygame.Surface:
        return svg_part(self.name, size, pygame.Rect((0, 0), size)).convert()


class Sight(NamedTuple):
    box: Box
    antic: Antic
    sound: str
    label: str


SIGHTS = {
    "sun": Sight(Box(16, 12, 100, 100), antics.spin, "right", N_("The sun")),
    "gull": Sight(Box(744, 74, 56, 56), antics.soar, "giggle", N_("A gull")),
    "boat": Sight(Box(268, 98, 76, 76), antics.march, "splash", N_("A sailing boat")),
}
WONDERS = {
    "stars": Box(570, 52, 170, 48),
    "rainbow": Box(385, 55, 190, 95),
    "island": Box(112, 92, 84, 84),
    "whale": Box(640, 104, 96, 96),
    "ices": Box(10, 128, 72, 72),
}
