"""Tables drawn in the Tiled editor: scenery, and named anchors that say where things go."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import pairwise
from math import ceil, cos, floor, radians, sin
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.desktop.graphics.geometry import Box, Viewport
from game.desktop.graphics.pictures import Size, svg, svg_part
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

    def paint(self, size: Size) -> pygame.Surface:
        import pytmx  # late, as in `_load`

        tiled, viewport = _load(self.name), Viewport.fitting(size).shrunk(self.share)
        surface = pygame.Surface(size)
        for layer in tiled.visible_layers:
            if isinstance(layer, pytmx.TiledTileLayer):
                _paint_tiles(surface, viewport, tiled, layer)
            elif self.props and isinstance(layer, pytmx.TiledObjectGroup):
                shown = (prop for prop in layer if prop.gid and prop.visible)
                props = [prop for prop in shown if self.sole_prop in ("", prop.name)]
                _paint_props(surface, viewport, props)
        return surface


def _paint_tiles(surface: pygame.Surface, viewport: Viewport, tiled: Any, layer: Any) -> None:
    """The layer repeats beyond the stage, so that a window of any shape is filled."""
    side, visible = tiled.tilewidth, viewport.visible
    pixels = ceil(side * viewport.scale)
    painted: dict[int, pygame.Surface] = {}
    for row in range(floor(visible.y / side), ceil(visible.bottom / side)):
        for column in range(floor(visible.x / side), ceil(visible.right / side)):
            gid = layer.data[row % tiled.height][column % tiled.width]
            if not gid:
                continue
            if gid not in painted:
                tile = svg(tiled.images[gid], (pixels, pixels))
                painted[gid] = tile.convert() if layer.name == "ground" else tile.convert_alpha()
            x, y = viewport.to_pixels((column * side, row * side))
            surface.blit(painted[gid], (round(x), round(y)))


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
    cuts = sorted({shown.y + shown.h * cut // MOST_PAINTERS for cut in range(MOST_PAINTERS + 1)})
    bands = (pygame.Rect(shown.x, top, shown.w, bottom - top) for top, bottom in pairwise(cuts))
    return [partial(band, place) for place in bands if place]
