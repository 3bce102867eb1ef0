"""A frame as a list of stamps. Scenes describe it in stage units; the compositor paints it."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, Literal, NamedTuple, TypeVarTuple

import pygame

from game.desktop.graphics import contrast, shapes
from game.desktop.graphics.cache import Surfaces
from game.desktop.graphics.geometry import Box, Point, Pose, Viewport
from game.desktop.graphics.motion import Motion
from game.desktop.graphics.pictures import Picture
from game.desktop.graphics.renditions import Backdrop, Turned, Upright
from game.desktop.graphics.theme import BODY, INK, LINE, PANEL_RADIUS, PAPER, Style
from game.desktop.graphics.tiled import TableMap
from game.desktop.lettering import fitting
from game.desktop.ui.controls import Control, Cursor, Feel

SMALLEST_TYPE = 11.5
VEIL = "#6A6080"
# Turning a picture this large smoothly takes over a millisecond, which a card in flight is spared.
ROUGH_FROM_PIXELS = 80_000
# A panel this large is stamped as four edges round an inside that is empty or of one colour.
EDGES_FROM_PIXELS = 60_000
# A bare ground this large is stamped tile by tile, which saves its memory. Small tiles are slower.
TILES_FROM_PIXELS = 3_000_000

Ts = TypeVarTuple("Ts")


class Solid(NamedTuple):
    """An opaque rectangle. It takes no memory, and what lies beneath it need not be painted."""

    colour: str
    width: int
    height: int


class Stamp(NamedTuple):
    """A surface or a solid at a pixel position, or a colour that multiplies the whole window."""

    source: pygame.Surface | Solid | str
    x: int = 0
    y: int = 0
    alpha: int = 255


class TextMark(NamedTuple):
    """A piece of text as drawn, for checks of legibility."""

    text: str
    colour: str
    stamp: int
    clipped: bool


class Part(NamedTuple):
    """What a `still` function drew, from the stamp with the index `first` on."""

    first: int
    stamps: list[Stamp]
    texts: list[TextMark]
    footprint: contrast.Footprint | None
    """In high contrast, where a colour depends on what lies beneath it."""
    expected: list["Expectation"]
    inner: dict[Hashable, "Part"]


class Expectation(NamedTuple):
    draw: Callable[..., object]
    arguments: tuple[Any, ...]


class Look(NamedTuple):
    text_scale: float = 1
    high_contrast: bool = False
    show_focus: bool = True
    wordless: bool = False
    """Leaves out all text, to show what a child who cannot read has to go on."""


class Canvas:
    def __init__(self, viewport: Viewport, surfaces: Surfaces, look: Look) -> None:
        self.viewport = viewport
        self.look = look
        self.stamps: list[Stamp] = []
        self.texts: list[TextMark] = []
        self.controls: list[Control] = []
        self.expected: list[Expectation] = []
        self.parts: dict[Hashable, Part] = {}
        self.earlier_parts: Mapping[Hashable, Part] = {}
        self.caret: pygame.Rect | None = None
        """The pixels at which typed text will appear."""
        self.motion = Motion(lambda: True)
        self.grounds = contrast.Grounds() if look.high_contrast else None
        self.surfaces = surfaces
        self._fleeting: dict[object, pygame.Surface] = {}
        self._cursor = Cursor()
        self.shift: Point = (0, 0)

    def begin(self, motion: Motion, cursor: Cursor) -> None:
        """Starts a scene. What lies beneath it can no longer be pressed or read."""
        self.motion, self._cursor = motion, cursor
        self.controls, self.texts = [], []

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        before = self.shift
        self.shift = before[0] + dx, before[1] + dy
        yield
        self.shift = before

    @contextmanager
    def shrunk(self, share: float) -> Iterator[None]:
        """Paints what is drawn inside afresh on a smaller stage. It is no place for controls."""
        before, self.viewport = self.viewport, self.viewport.shrunk(share)
        yield
        self.viewport = before

    @contextmanager
    def squeezed(self, about: float, share: float) -> Iterator[None]:
        """Narrows what is drawn inside towards the line x = `about`, like a turning page."""
        first = len(self.stamps)
        yield
        axis = self._pixel((about, 0))[0]
        for index, (source, x, y, alpha) in enumerate(self.stamps[first:], first):
            if isinstance(source, str):
                continue
            # Both sides are rounded alike, so that no gap opens between a panel's pieces.
            left, right = (round(axis + (side - axis) * share) for side in (x, x + source.width))
            size = max(1, right - left), source.height
            if isinstance(source, Solid):
                self.stamps[index] = Stamp(Solid(source.colour, *size), left, y)
            else:
                self.stamps[index] = Stamp(pygame.transform.scale(source, size), left, y, alpha)

    def control(self, control: Control) -> Feel:
        """Makes a box pressable, and says how the player is touching it."""
        if self.shift != (0, 0):
            control = control._replace(box=control.box.moved(*self.shift))
        self.controls.append(control)
        return self._cursor.feel(control.id, self.look.show_focus)

    def put_caret(self, box: Box) -> None:
        self.panel(box, INK, radius=1, outline=None)
        self.caret = pygame.Rect(self._pixel((box.x, box.y)), self.viewport.pixels(box.w, box.h))

    def hovers(self, control_id: str) -> bool:
        return self._cursor.hover == control_id

    def prepare(self, picture: Picture, where: Box | Pose, *, shadow: float = 0) -> None:
        """Keeps a picture ready outside the window, so that it costs nothing when it is needed."""
        self.image(picture, where, shadow=shadow)
        self.stamps[-1] = self.stamps[-1]._replace(x=self.viewport.size[0])

    def expect(self, draw: Callable[["Canvas", *Ts], object], *arguments: *Ts) -> None:
        """Has the pictures of `draw(canvas, *arguments)` painted unseen, in spare time.

        That goes on for as long as each frame expects the same; what is expected first comes first.
        """
        self.expected.append(Expectation(draw, arguments))

    def backdrop(self, picture: Picture) -> None:
        """An opaque picture that fills the window."""
        size = self.viewport.size
        large = size[0] * size[1] >= TILES_FROM_PIXELS
        if self.grounds:
            self.stamps.append(Stamp(Solid(contrast.BLACK, *size)))
        elif large and isinstance(picture, TableMap) and not picture.props:
            painted = cache(lambda tile: self.surfaces.get(tile, tile.paint))
            self.stamps += [Stamp(painted(tile), x, y) for tile, x, y in picture.tiles(size)]
        else:
            key = Backdrop(picture, size)
            self.stamps.append(Stamp(self.surfaces.get(key, key.paint)))

    def veil(self) -> None:
        self.stamps.append(Stamp(contrast.VEIL if self.grounds else VEIL))

    def panel(
        self,
        box: Box,
        fill: str | None = PAPER,
        *,
        radius: float = PANEL_RADIUS,
        outline: str | None = INK,
        line: float = LINE,
        opacity: float = 1,
        lip: str | None = None,
        shadow: float = 0,
    ) -> None:
        """A rounded box; with a radius of half its size, a disc."""
        scale = self.viewport.scale
        if self.grounds:
            fill, outline, line = self.grounds.panel(
                box.moved(*self.shift), fill, outline, line, opacity
            )
            lip, shadow = None, 0
        size = self.viewport.pixels(box.w, box.h)
        shape = shapes.Rounded(
            size,
            radius * scale,
            fill,
            outline,
            line * scale,
            opacity,
            (lip, 4 * scale) if lip else None,
            round(shadow * scale),
        )
        x, y = self._pixel((box.x, box.y))
        left, top = round(x), round(y)
        inside = shape.inside if size[0] * size[1] >= EDGES_FROM_PIXELS else None
        if inside is None:
            self.stamps.append(Stamp(self.surfaces.get(shape, shape.paint), left, top))
            return
        if fill:
            self.stamps.append(Stamp(Solid(fill, *inside[2:]), left + inside[0], top + inside[1]))
        for edge in shape.edges():
            surface = self.surfaces.get((shape, edge), partial(shape.paint, edge))
            self.stamps.append(Stamp(surface, left + edge[0], top + edge[1]))

    def image(
        self,
        picture: Picture,
        where: Box | Pose,
        *,
        alpha: float = 1,
        shadow: float = 0,
        zoom: float = 1,
        squeeze: float = 1,
        fleeting: bool = False,
    ) -> None:
        """A picture, centred. `zoom` and `squeeze` (width only) rescale it without repainting it.

        A `fleeting` angle or size is in mid-animation, and not worth keeping.
        """
        pose = where if isinstance(where, Pose) else Pose.of(where)
        if alpha <= 0 or zoom <= 0.02:
            return
        if self.grounds:
            picture = self.grounds.picture(pose.box.moved(*self.shift), picture)
        size = self.viewport.pixels(pose.w, pose.h)
        plain = Upright(picture, size, round(shadow * self.viewport.scale))

        def upright() -> pygame.Surface:
            return self.surfaces.get(plain, plain.paint)

        change = round(pose.angle, 1), round(zoom, 2), round(squeeze, 2)
        if change == (0, 1, 1):
            surface = upright()
        elif fleeting:
            surface = self._in_passing(upright(), change)
        else:
            key = Turned(*plain, change)
            surface = self.surfaces.get(key, lambda: shapes.transformed(upright(), *change))
        x, y = self._pixel((pose.x, pose.y))
        left, top = round(x - surface.width / 2), round(y - surface.height / 2)
        self.stamps.append(Stamp(surface, left, top, round(255 * min(1, alpha))))

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        colour: str = INK,
        *,
        align: fitting.Align = "centre",
        valign: Literal["top", "centre", "bottom"] = "centre",
        wrap: bool = False,
        may_shorten: bool = False,
    ) -> Box:
        """Text, shrunk a little if it must be; gives the box that it took.

        Only players' own text `may_shorten`: any other ellipsis counts as clipped.
        """
        viewport, scale = self.viewport, self.viewport.scale
        largest = round(style.size * self.look.text_scale * scale)
        smallest = min(largest, int(max(SMALLEST_TYPE, style.size * 0.7) * scale))
        room = viewport.pixels(box.w, box.h)
        fitted = fitting.fit(text, style.face, largest, smallest, room, wrap)
        if self.grounds:
            colour = self.grounds.ink(box.moved(*self.shift).centre, colour)
        key = (fitted, colour, align)
        surface = self.surfaces.get(key, lambda: fitting.paint(*key))
        w, h = surface.width / scale, surface.height / scale
        taken = Box(
            box.x + (box.w - w) * fitting.ALIGN_SHARE[align],
            box.y + (box.h - h) * fitting.ALIGN_SHARE[valign],
            w,
            h,
        )
        if text and not self.look.wordless:
            clipped = fitted.shortened and not may_shorten
            self.texts.append(TextMark(text, colour, len(self.stamps), clipped))
            x, y = self._pixel((taken.x, taken.y))
            self.stamps.append(Stamp(surface, round(x), round(y)))
        return taken

    def text_width(self, text: str, style: Style) -> float:
        """The width that one line would like to have."""
        scale = self.viewport.scale
        pixels = round(style.size * self.look.text_scale * scale)
        return fitting.width(text, style.face, pixels) / scale + 1

    def _in_passing(
        self, upright: pygame.Surface, change: tuple[float, float, float]
    ) -> pygame.Surface:
        # Backs that fly together look the same, so one turning serves them all.
        if (upright, change) not in self._fleeting:
            rough = upright.width * upright.height > ROUGH_FROM_PIXELS
            self._fleeting[upright, change] = shapes.transformed(upright, *change, rough)
        return self._fleeting[upright, change]

    def _pixel(self, point: Point) -> Point:
        return self.viewport.to_pixels((point[0] + self.shift[0], point[1] + self.shift[1]))
