"""The palette and the type sizes of docs/developers/style.md."""

from enum import Enum
from typing import NamedTuple


class Hue(NamedTuple):
    base: str
    shade: str
    tint: str


INK = "#2B2140"
SOFT_INK = "#5F5675"
PAPER = "#FFF8E8"
PAPER_SHADE = "#F3E3C3"
WHITE = "#FFFFFF"

TOMATO = Hue("#E8503A", "#B93222", "#FFB4A2")
CARROT = Hue("#F68B2C", "#C9661A", "#FFD0A0")
SUN = Hue("#FFC63D", "#D99A16", "#FFE9A8")
LEAF = Hue("#5DB04C", "#2A7339", "#C4E6A4")
TEAL = Hue("#1FA6A0", "#116A6E", "#A9E4DA")
SKY = Hue("#62BDF0", "#2F8AC9", "#CDEBFB")
BLUEBERRY = Hue("#3F63C8", "#28418F", "#B7C6F5")
PLUM = Hue("#8A56BE", "#5C3589", "#DAC3F0")
ROSE = Hue("#F585A8", "#B82A6E", "#FFD3DF")
WOOD = Hue("#D3965A", "#7A4A2B", "#EBC08C")
STONE = Hue("#A9A5B8", "#757089", "#DEDBE6")
NIGHT = Hue(SOFT_INK, INK, "#C9C3DA")

HUES = {"tomato": TOMATO, "carrot": CARROT, "leaf": LEAF, "teal": TEAL, "sky": SKY, "plum": PLUM}
"""Those that a game may take as its own."""
ANIMAL_HUES = {
    "fox": CARROT,
    "frog": LEAF,
    "owl": PLUM,
    "pig": ROSE,
    "penguin": BLUEBERRY,
    "cat": SUN,
    "turtle": TEAL,
    "bear": WOOD,
    "rabbit": SKY,
    "hen": TOMATO,
    "mouse": STONE,
    "panda": NIGHT,
}

LINE = 2.5
PANEL_RADIUS = 14
BUTTON_RADIUS = 12


class Face(Enum):
    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    BODY = ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf")


class Style(NamedTuple):
    face: Face
    size: float


BANNER = Style(Face.DISPLAY, 56)
TITLE = Style(Face.DISPLAY, 32)
HEADING = Style(Face.DISPLAY, 23)
LABEL = Style(Face.DISPLAY, 18)
SMALL_LABEL = Style(Face.DISPLAY, 15)
FIGURE = Style(Face.DISPLAY, 13.5)
"""For small bare numbers."""
LEAD = Style(Face.BODY, 19)
BODY = Style(Face.BODY, 16)
CAPTION = Style(Face.BODY, 13.5)
