"""Turns the scene stack into frames."""

import gc
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from time import perf_counter

from game.desktop.graphics.cache import PIECES, SurfaceCache, Surfaces
from game.desktop.graphics.geometry import Point, Viewport
from game.desktop.native import heap
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui.canvas import Canvas, Look, Part
from game.desktop.ui.compositor import Compositor
from game.desktop.ui.controls import Cursor
from game.desktop.ui.paint_ahead import PaintAhead
from game.desktop.ui.painters import Painters, SharedOut, painters
from game.desktop.ui.still import still
from game.desktop.ui.toast import draw_tip
from game.desktop.window import Window
from game.storage.settings import HIGH_CONTRAST, TEXT_SIZE
from game.text.translation import language

# The cache may hold this many windows' worth of pixels, up to 80 MB.
CACHE_WINDOWS, MOST_CACHED_PIXELS = 7, 20_000_000
# However much a frame needs, there is room for so many more: a card, a face, a word.
LEAST_SPARE_PIXELS = 3_000_000
# Seconds between two looks at the input queue while drawing.
POLL_SECONDS = 0.0003


class Screen:
    def __init__(self, window: Window, context: Context) -> None:
        self.window = window
        self.look = Look()
        self.pointer: Point | None = None
        self.overlay_from = 0
        """The index of the first stamp that belongs to a tip or a toast."""
        self._context = context
        self._compositor = Compositor()
        self._next_poll, self._beneath_version = 0.0, 0
        self._painters: Painters | None = None
        self._fit()
        self._drawn_for = context.scenes.top
        self._unpainted = self._unfreed = False
        self._toast: str | None = None
        self._language = language()

    def _fit(self) -> None:
        size = self.window.surface.size
        self.viewport = Viewport.fitting(size)
        PIECES.drop_unseen()
        budget = min(CACHE_WINDOWS * size[0] * size[1], MOST_CACHED_PIXELS)
        self.cache = SurfaceCache(budget, self._poll_input, min(budget // 4, LEAST_SPARE_PIXELS))
        self.surfaces: Surfaces = self.cache
        """Where frames get their pictures."""
        self.canvas = Canvas(self.viewport, self.surfaces, self.look)
        self._ahead = PaintAhead(self.cache)

    @contextmanager
    def with_painters(self) -> Iterator[None]:
        """Within it, other threads help to paint."""
        with painters() as self._painters:
            try:
                yield
            finally:
                self._painters = None

    def damage(self) -> None:
        """The window needs painting whole."""
        self._compositor.forget()
        self.canvas.parts.clear()
        self._context.scenes.top.refresh()

    def to_stage(self, point: Point) -> Point:
        return self.viewport.to_stage(self.window.to_pixels(point))

    def compose(self) -> None:
        """Brings the frame and its controls up to date, if anything has changed."""
        scene, toast = self._context.scenes.top, self._context.toast
        if self.window.surface.size != self.viewport.size:
            self._fit()
            self.damage()
        if not scene.stale and toast.text == self._toast:
            return
        new = self._context.scenes.visible[0] is not self._drawn_for
        if new:
            self._drawn_for, self._unfreed = self._context.scenes.visible[0], True
            PIECES.drop_unseen()
        # While a dialog only moves, the scene beneath it has not changed.
        self._beneath_version += not scene.only_moved
        with self.cache.frame() as needed:
            whole = self._describe(self._painters)
            if scene.cursor.settle(self.canvas.controls, self.pointer) or not whole:
                self._describe(None)
            # A `still` part does not ask the cache for its pictures again.
            needed.update(stamp.source for stamp in self.canvas.stamps)
        if new:
            # What the old screen expected is still reserved, and stays: this one needs it soon.
            self.cache.drop_unseen()
        self._ahead.drop_unexpected(self.canvas)
        scene.stale, self._toast, self._unpainted = False, toast.text, True
        self.overlay_from = len(self.canvas.stamps)
        pointed = scene.cursor.focus if self.look.show_focus else scene.cursor.hover
        if (control := scene.cursor.named(pointed)) and control.tip and not toast.text:
            draw_tip(self.canvas, control)
        toast.draw(self.canvas, scene.toast_box)

    def show(self) -> bool:
        """Puts the composed frame on the screen, and says whether it differed from the last."""
        if not self._unpainted:
            return False
        self._unpainted = False
        self._context.devices.poll()
        surface = self.window.surface
        if surface.size != self.viewport.size:
            self.compose()
        changed = self._compositor.paint(surface, self.canvas.stamps, self._poll_input)
        if changed:
            # A flip takes time by its area, and no press can be stamped during it.
            dirty = self._compositor.dirty
            self.window.flip(() if surface.get_rect() in dirty else dirty)
        return changed

    @property
    def holds_earlier(self) -> bool:
        """Whether screens that have left are yet to be freed."""
        return self._unfreed

    def free_earlier(self) -> bool:
        """Once another screen has come to rest, frees those that have left. Says whether it did."""
        scene = self._context.scenes.top
        if not self._unfreed or scene.racing or not scene.still:
            return False
        self._unfreed = False
        # A scene and its controls refer to each other, and the collector, which counts
        # objects rather than bytes, would otherwise come for them in the middle of a match.
        gc.collect()
        heap.trim()
        return True

    def paint_ahead(self) -> bool:
        """Paints one thing that the scene will soon need, and says whether there was one."""
        return self._ahead.step(self.canvas, self._painters.ahead if self._painters else None)

    def _poll_input(self) -> None:
        """Stamps the presses that arrive while a frame is being drawn."""
        if perf_counter() >= self._next_poll:
            self._context.devices.poll()
            self._next_poll = perf_counter() + POLL_SECONDS

    def _describe(self, helpers: Painters | None) -> bool:
        """Says whether the frame has all its pictures, or `helpers` are still painting some."""
        settings = self._context.settings
        scale, stark = settings[TEXT_SIZE] / 100, settings[HIGH_CONTRAST]
        look = self.look._replace(text_scale=scale, high_contrast=stark)
        same_look = (look, language()) == (self.canvas.look, self._language)
        parts = self.canvas.parts if same_look else {}
        self._language = language()
        shared = SharedOut(self.cache, helpers.at_once) if helpers else None
        self._draw(Canvas(self.viewport, shared or self.surfaces, look), parts)
        self.canvas.surfaces = self.surfaces
        if shared and shared.gave_blanks:
            self.canvas.parts = parts
            return False
        return True

    def _draw(self, canvas: Canvas, earlier_parts: Mapping[Hashable, Part]) -> None:
        self.canvas, canvas.earlier_parts = canvas, earlier_parts
        *beneath, top = self._context.scenes.visible
        if beneath:
            _draw_beneath(canvas, beneath[0], self._beneath_version)
        if beneath and top.dims:
            canvas.veil()
        canvas.begin(top.motion, top.cursor)
        top.draw(canvas)
        # They may be all that still holds a screen that has left.
        canvas.earlier_parts = {}


@still
def _draw_beneath(canvas: Canvas, scene: Scene, _version: int) -> None:
    canvas.begin(scene.motion, Cursor())
    scene.draw(canvas)
