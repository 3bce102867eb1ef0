"""The seaside itself: the view, the sights that answer a tap, and the wonders that things bring."""

from typing import NamedTuple

import pygame

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Size, bands, svg_part
from game.games.koffer.desktop import antics
from game.games.koffer.desktop.antics import Antic
from game.text import N_


class Seaside(NamedTuple):
    name: str = "koffer/holiday/seaside"

    def paint(self, size: Size) -> pygame.Surface:
        surface = pygame.Surface(size)
        for band in bands(surface.get_rect()):
            surface.blit(svg_part(self.name, size, band).convert(), band)
        return surface


class Sight(NamedTuple):
    box: Box
    antic: Antic
    sound: str
    label: str


SIGHTS = {
    "sun": Sight(Box(16, 12, 100, 100), antics.spin, "right", N_("The sun")),
    "gull": Sight(Box(744, 74, 56, 56), antics.soar, "giggle", N_("A gull")),
    "boat": Sight(Box(268, 98, 76, 76), antics.march, "splash", N_("A sailing boat")),
    "lighthouse": Sight(Box(822, 68, 76, 76), antics.twirl, "whistle", N_("A lighthouse")),
    "shell": Sight(Box(4, 290, 44, 44), antics.hop, "bubbles", N_("A shell")),
    "starfish": Sight(Box(912, 280, 44, 44), antics.spin, "giggle", N_("A starfish")),
}
WONDERS = {
    "stars": Sight(Box(576, 54, 164, 46), antics.swell, "right", N_("The stars")),
    "rainbow": Sight(Box(385, 55, 190, 95), antics.swell, "jingle", N_("A rainbow")),
    "island": Sight(Box(118, 92, 84, 84), antics.dance, "join", N_("An island")),
    "whale": Sight(Box(640, 102, 86, 86), antics.leap, "splash", N_("A whale")),
    "ices": Sight(Box(10, 116, 72, 72), antics.wiggle, "munch", N_("An ice cream stall")),
}
