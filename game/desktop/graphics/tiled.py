"""Tables drawn in the Tiled editor: scenery, and named anchors that say where things go."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from itertools import product
from math import ceil, cos, floor, radians, sin
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.desktop.graphics.geometry import Box, Viewport
from game.desktop.graphics.pictures import Size, bands, svg, svg_part
from game.desktop.graphics.shapes import rotated
from game.storage.resources import ART

MOST_PAINTERS = 4
BANDS_FROM_PIXELS = 200_000

_Placed = tuple[pygame.Surface, pygame.Rect]


def _picture_name(filename: str, *_args: object, **_options: object) -> Callable[..., str]:
    """Stands in for pytmx's image loader: tiles are SVG, painted later at the window's size."""
    name = str(Path(filename).resolve().with_suffix(""))
    return lambda *_args, **_options: name


@cache
def _load(name: str) -> Any:
    # This would make each launch 7% longer, and a menu whose pictures were kept needs no map.
    import pytmx

    return pytmx.TiledMap(str(ART / "tables" / f"{name}.tmx"), image_loader=_picture_name)


class Tile(NamedTuple):
    name: str
    pixels: int
    opaque: bool

    def paint(self) -> pygame.Surface:
        tile = svg(self.name, (self.pixels, self.pixels))
        return tile.convert() if self.opaque else tile.convert_alpha()


class TableMap(NamedTuple):
    """`<name>.tmx`, in `art/tables` unless the name is a whole path. It fills a window."""

    name: str
    share: float = 1
    """Below 1, it lies under what is drawn in `Canvas.shrunk`."""
    props: bool = True
    sole_prop: str = ""
    """If given, the name of the only prop to paint."""

    @property
    def ground(self) -> "TableMap":
        """The bare table, for screens whose panels would half hide the mat and the props."""
        return self._replace(props=False)

    def anchors(self, *layers: str) -> dict[str, Box]:
        """The named rectangles of these object layers; a later layer overrides an earlier one."""
        return {
            anchor.name: Box(anchor.x, anchor.y, anchor.width, anchor.height)
            for layer in layers
            for anchor in _load(self.name).get_layer_by_name(layer)
        }

    def tiles(self, size: Size) -> list[tuple[Tile, int, int]]:
        """With the pixel at which each lies in a window of `size`, from the bottom up."""
        return _tiles(self.name, Viewport.fitting(size).shrunk(self.share))

    def paint(self, size: Size) -> pygame.Surface:
        surface, painted = pygame.Surface(size), cache(Tile.paint)
        surface.fblits((painted(tile), (x, y)) for tile, x, y in self.tiles(size))
        layers = _load(self.name).objectgroups if self.props else ()
        shown = (prop for layer in layers if layer.visible for prop in layer if prop.visible)
        props = [prop for prop in shown if prop.gid and self.sole_prop in ("", prop.name)]
        _paint_props(surface, Viewport.fitting(size).shrunk(self.share), props)
        return surface


@lru_cache(maxsize=2)
def _tiles(name: str, viewport: Viewport) -> list[tuple[Tile, int, int]]:
    """Each layer repeats beyond the stage, so that a window of any shape is filled."""
    tiled, visible = _load(name), viewport.visible
    side, laid = tiled.tilewidth, []
    layers = (tiled.layers[index] for index in tiled.visible_tile_layers)
    rows = range(floor(visible.y / side), ceil(visible.bottom / side))
    columns = range(floor(visible.x / side), ceil(visible.right / side))
    for layer, row, column in product(layers, rows, columns):
        if gid := layer.data[row % tiled.height][column % tiled.width]:
            tile = Tile(tiled.images[gid], ceil(side * viewport.scale), layer.name == "ground")
            x, y = viewport.to_pixels((column * side, row * side))
            laid.append((tile, round(x), round(y)))
    return laid


def _paint_props(surface: pygame.Surface, viewport: Viewport, props: list[Any]) -> None:
    """SDL paints SVG without holding Python's lock, so other cores can help."""
    jobs = [job for prop in props for job in _jobs(viewport, prop)]
    with ThreadPoolExecutor(min(MOST_PAINTERS, os.cpu_count() or 1)) as painters:
        for picture, place in painters.map(call, jobs):
            surface.blit(picture.convert_alpha(), place)


def _jobs(viewport: Viewport, prop: Any) -> list[Callable[[], _Placed]]:
    """A large prop is painted in bands, and only as far as it shows."""
    size = viewport.pixels(prop.width, prop.height)
    # Tiled turns a tile object about its bottom left corner.
    turn, dx, dy = radians(prop.rotation), prop.width / 2, -prop.height / 2
    x = prop.x + dx * cos(turn) - dy * sin(turn)
    y = prop.y + prop.height + dx * sin(turn) + dy * cos(turn)
    centre = viewport.to_pixels((x, y))

    def whole() -> _Placed:
        picture = svg(prop.image, size)
        picture = rotated(picture, prop.rotation, 1) if prop.rotation else picture
        return picture, picture.get_rect(center=centre)

    def band(place: pygame.Rect) -> _Placed:
        return svg_part(prop.image, size, place.move(-area.x, -area.y)), place

    if prop.rotation or size[0] * size[1] < BANDS_FROM_PIXELS:
        return [whole]
    area = pygame.Rect((0, 0), size).move_to(center=centre)
    shown = area.clip((0, 0), viewport.size)
    return [partial(band, place) for place in bands(shown, MOST_PAINTERS)]
