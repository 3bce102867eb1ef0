"""Turns the scene stack into frames."""

import gc
from time import perf_counter

from game.desktop.graphics.cache import PIECES, SurfaceCache, Surfaces
from game.desktop.graphics.geometry import Point, Viewport
from game.desktop.native import heap
from game.desktop.scenes.scene import Context
from game.desktop.ui.canvas import Canvas, Look
from game.desktop.ui.compositor import Compositor
from game.desktop.ui.controls import Cursor
from game.desktop.ui.paint_ahead import PaintAhead
from game.desktop.ui.toast import draw_tip
from game.desktop.window import Window
from game.storage.settings import HIGH_CONTRAST, TEXT_SIZE
from game.text.translation import language

# The cache may hold this many windows' worth of pixels.
CACHE_WINDOWS = 7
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
        self._next_poll = 0.0
        self._fit()
        self._freed_for = self._drawn_for = context.scenes.top
        self._unpainted = False
        self._toast: str | None = None
        self._language = language()

    def _fit(self) -> None:
        size = self.window.surface.size
        self.viewport = Viewport.fitting(size)
        PIECES.drop_unseen()
        self.cache = SurfaceCache(CACHE_WINDOWS * size[0] * size[1], self._poll_input)
        self.surfaces: Surfaces = self.cache
        """Where frames get their pictures."""
        self.canvas = Canvas(self.viewport, self.surfaces, self.look)
        self._ahead = PaintAhead(self.cache)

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
        if self._context.scenes.visible[0] is not self._drawn_for:
            # The old screen's spare pictures make room for the new one's.
            self._drawn_for = self._context.scenes.visible[0]
            self._drop_unseen()
        with self.cache.frame() as needed:
            self._describe()
            if scene.cursor.settle(self.canvas.controls, self.pointer):
                self._describe()
            # A `still` part does not ask the cache for its pictures again.
            needed.update(stamp.source for stamp in self.canvas.stamps)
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

    def free_earlier(self) -> None:
        """Once another screen is up, frees those that have left, and their pictures."""
        scenes = self._context.scenes
        if scenes.visible[0] is not self._freed_for and not scenes.top.racing:
            self._freed_for = scenes.visible[0]
            self._drop_unseen()
            # A scene and its controls refer to each other, and the collector, which counts
            # objects rather than bytes, would otherwise come for them in the middle of a match.
            gc.collect()
            heap.trim()

    def _drop_unseen(self) -> None:
        # The old one holds on to its scene, and would count the dropped pictures as painted.
        self._ahead = PaintAhead(self.cache)
        self.cache.drop_unseen()
        PIECES.drop_unseen()

    def paint_ahead(self) -> bool:
        """Paints one thing that the scene will soon need, and says whether there was one."""
        return self._ahead.step(self.canvas)

    def _poll_input(self) -> None:
        """Stamps the presses that arrive while a frame is being drawn."""
        if perf_counter() >= self._next_poll:
            self._context.devices.poll()
            self._next_poll = perf_counter() + POLL_SECONDS

    def _describe(self) -> None:
        settings = self._context.settings
        scale, stark = settings[TEXT_SIZE] / 100, settings[HIGH_CONTRAST]
        look = self.look._replace(text_scale=scale, high_contrast=stark)
        earlier, self.canvas = self.canvas, Canvas(self.viewport, self.surfaces, look)
        if (look, language()) == (earlier.look, self._language):
            self.canvas.earlier_parts = earlier.parts
        self._language = language()
        *beneath, top = self._context.scenes.visible
        for scene in beneath:
            self.canvas.begin(scene.motion, Cursor())
            scene.draw(self.canvas)
        if beneath and top.dims:
            self.canvas.veil()
        self.canvas.begin(top.motion, top.cursor)
        top.draw(self.canvas)
