"""The sign of a suit: a picture for the five standard suits, a lettered shape for any other."""

import pygame

from game.desktop.faces.blank import lettering, shared
from game.desktop.faces.inks import fill_and_letter
from game.desktop.graphics import theme
from game.desktop.graphics.colours import mixed
from game.desktop.graphics.pictures import STAND_IN, Recolour, svg
from game.text.cards import is_standard
from rules.deck import Suit

_DETAILED_FROM = 17  # pixels
_SHAPES = ("circle", "diamond", "square", "shield", "hexagon", "house", "burst")
_STAND_IN_TINT = "#FFAAFF"
_HUES = {
    "C": theme.LEAF,
    "R": theme.ROSE,
    "F": theme.TOMATO._replace(tint=theme.CARROT.tint),  # its own tint is too like the rose
    "M": theme.BLUEBERRY,
    "B": theme.SUN,
}


def dyed(suit: Suit) -> Recolour:
    """Turns art that serves any suit to the colours of this one."""
    if is_standard(suit):
        hue = _HUES[suit.code]
        colour, tint = hue.base, mixed(hue.tint, theme.WHITE, 0.3)
    else:
        colour, tint = suit.colour, mixed(suit.colour, theme.WHITE, 0.76)
    return (_STAND_IN_TINT, tint), (STAND_IN, colour)


def suit_sign(suit: Suit, size: int) -> pygame.Surface:
    """The suit's sign on a clear square of `size` pixels."""
    if is_standard(suit):
        variant = "" if size >= _DETAILED_FROM else "-small"
        return svg(f"deck/suits/{suit.code}{variant}", (size, size))
    fill, ink = fill_and_letter(suit.colour)
    shape = _SHAPES[ord(suit.code) % len(_SHAPES)]
    sign = svg(f"deck/suits/own/{shape}", (size, size), ((STAND_IN, fill),))
    letter = lettering(suit.code, size * 0.62, ink, size * 0.56)
    sign.blit(letter, letter.get_rect(center=sign.get_rect().center))
    return sign


def shared_sign(suit: Suit, size: int) -> pygame.Surface:
    return shared((suit, size), lambda: suit_sign(suit, size))
