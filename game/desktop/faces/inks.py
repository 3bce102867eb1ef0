"""Readable inks from a suit's colour, however pale."""

from game.desktop.graphics import theme
from game.desktop.graphics.colours import LEAST_CONTRAST, contrast, mixed


def on_paper(colour: str) -> str:
    """`colour`, darkened just enough to be read on a card."""
    while contrast(colour, theme.PAPER) < LEAST_CONTRAST:
        colour = mixed(colour, "#000000", 0.05)
    return colour


def fill_and_letter(colour: str) -> tuple[str, str]:
    """A fill close to `colour`, and an ink that can be read on it."""
    if contrast(colour, theme.INK) >= LEAST_CONTRAST:
        return colour, theme.INK
    return on_paper(colour), theme.PAPER
