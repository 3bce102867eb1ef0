"""High contrast: what each colour becomes, given what lies beneath it."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.colours import luminance, mixed
from game.desktop.graphics.geometry import Box, Point
from game.desktop.graphics.pictures import Art, Picture

BLACK, WHITE, YELLOW = "#000000", "#FFFFFF", "#FFE600"
VEIL = "#404040"
LINE_FACTOR, MOST_LINE = 1.4, 3.5
# Black and white stand out equally from a colour of this luminance.
_MIDDLE = 0.18
_PURE = {theme.PAPER: WHITE, theme.PAPER_SHADE: "#DDDDDD", theme.INK: BLACK, theme.SOFT_INK: BLACK}


@lru_cache(maxsize=256)
def _stark(colour: str) -> str:
    """Paper turns white and ink black. Hues stay, but move away from the middle."""
    if colour in _PURE:
        return _PURE[colour]
    light = luminance(colour)
    if light > 0.4:
        return colour
    return mixed(colour, WHITE if light > _MIDDLE else BLACK, 0.3)


class _Layer(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    light: float | None


class Footprint(NamedTuple):
    """What a part of a frame found beneath it, and what it laid down."""

    found: list[tuple[Point, float | None]]
    laid: list[_Layer]


class Grounds:
    """How light a frame is so far at each place; unknown where a picture lies."""

    def __init__(self) -> None:
        self._layers: list[_Layer] = []
        self._looks: list[tuple[Point, float | None, int]] = []
        """Where it was asked, what was found, and the height of that layer, counted from 1."""

    def footprint_of(self, draw: Callable[[], None]) -> Footprint:
        height, looks = len(self._layers), len(self._looks)
        draw()
        found = [(point, light) for point, light, at in self._looks[looks:] if at <= height]
        return Footprint(found, self._layers[height:])

    def repeat(self, footprint: Footprint) -> bool:
        """Lays the part down again and says so, unless the ground beneath it has changed."""
        if any(self._at(point) != light for point, light in footprint.found):
            return False
        self._layers += footprint.laid
        return True

    def picture(self, box: Box, picture: Picture) -> Picture:
        """Icons are inked like words; other pictures stay as they are."""
        if isinstance(picture, Art) and picture.name.startswith("icons/"):
            colour = dict(picture.recolour).get(theme.INK, theme.INK)
            return picture._replace(recolour=((theme.INK, self.ink(box.centre, colour)),))
        self._lay(box, None)
        return picture

    def panel(
        self, box: Box, fill: str | None, outline: str | None, line: float, opacity: float
    ) -> tuple[str | None, str | None, float]:
        """The fill, outline and line that a panel gets instead."""
        on_dark = self._is_dark(box.centre)
        fill, outline = fill and _stark(fill), outline and _stark(outline)
        if on_dark and (fill is None or luminance(fill) * opacity <= _MIDDLE):
            # Dark on dark would vanish.
            outline = outline if outline and luminance(outline) > _MIDDLE else WHITE
        if fill:
            beneath = self._at(box.centre) if opacity < 1 else 0.0
            share = opacity**2.2
            light = None if beneath is None else luminance(fill) * share + beneath * (1 - share)
            self._lay(box, light)
        return fill, outline, min(line * LINE_FACTOR, max(line, MOST_LINE))

    def _is_dark(self, point: Point) -> bool:
        light = self._at(point)
        return light is not None and light <= _MIDDLE

    def ink(self, point: Point, colour: str) -> str:
        """Black or white, for words and signs that would otherwise be `colour`."""
        if self._at(point) is None:
            return BLACK if luminance(colour) < 0.25 else WHITE
        return WHITE if self._is_dark(point) else BLACK

    def _lay(self, box: Box, light: float | None) -> None:
        self._layers.append(_Layer(box.x, box.y, box.right, box.bottom, light))

    def _at(self, point: Point) -> float | None:
        (x, y), height = point, len(self._layers)
        for left, top, right, bottom, _light in reversed(self._layers):
            if left <= x < right and top <= y < bottom:
                break
            height -= 1
        light = self._layers[height - 1].light if height else 0.0
        self._looks.append((point, light, height))
        return light
