"""How light a colour is and how well two stand apart, by WCAG 2, and mixing them."""

from functools import lru_cache

import pygame

Colour = str | tuple[int, ...]

LEAST_CONTRAST = 4.5


@lru_cache(maxsize=1024)
def luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def mixed(colour: str, other: str, share: float) -> str:
    return pygame.Color(colour).lerp(other, share).hex[:7].upper()
