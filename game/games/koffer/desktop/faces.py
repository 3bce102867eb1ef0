"""The Koffer packen cards as pictures for the canvas."""

from dataclasses import dataclass

import pygame

from game.desktop.faces.blank import shared
from game.desktop.graphics.pictures import Art, Size, svg
from rules.koffer import NONSENSE

BACK = Art("koffer/card-back")


def picture_of(card: str) -> Art:
    """The thing itself, without a card round it."""
    return Art(f"koffer/pictures/{card}")


@dataclass(frozen=True)
class PictureCard:
    """Things have a frame, and nonsense has none."""

    card: str

    def paint(self, size: Size) -> pygame.Surface:
        blank, share = ("card-nonsense", 0.88) if self.card in NONSENSE else ("card-thing", 0.76)
        surface = shared((blank, size), lambda: svg(f"koffer/{blank}", size)).copy()
        side = round(surface.width * share)
        picture = picture_of(self.card).paint((side, side))
        surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
        return surface


def side_of(card: str | None) -> PictureCard | Art:
    """A card's face, or the back of one that is hidden."""
    return BACK if card is None else PictureCard(card)
