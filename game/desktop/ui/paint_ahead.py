"""Paints in spare time what coming frames will need, so that none of them is late."""

from collections.abc import Hashable, Iterator
from concurrent.futures import Executor

import pygame

from game.desktop.graphics.cache import Painter, SurfaceCache
from game.desktop.graphics.geometry import Viewport
from game.desktop.graphics.renditions import for_any_thread
from game.desktop.ui.canvas import Canvas, Expectation, Look


class _MissingPictures:
    """Paints nothing: it lists what the cache lacks, and gives a blank in its place."""

    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self.painters: dict[Hashable, Painter] = {}

    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        if key in self._cache.surfaces:
            return self._cache.get(key, paint)
        self.painters[key] = paint
        return pygame.Surface((1, 1), pygame.SRCALPHA)


class PaintAhead:
    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._following: Canvas | None = None
        self._jobs: list[tuple[Expectation, Iterator[bool]]] = []

    def step(self, canvas: Canvas, helper: Executor | None) -> bool:
        """Does one small piece of what `canvas` expects, and says whether there was one to do now.

        Whole pictures go to the `helper`, if there is one.
        """
        self._cache.collect()
        if canvas is not self._following:
            self._following = canvas
            self._jobs = [(each, self._job(each, canvas, helper)) for each in canvas.expected]
        return any(next(steps, False) for _expected, steps in self._jobs)

    def _job(
        self, expected: Expectation, canvas: Canvas, helper: Executor | None
    ) -> Iterator[bool]:
        begun = next((steps for earlier, steps in self._jobs if earlier == expected), None)
        return begun or _steps(expected, self._cache, canvas.viewport, canvas.look, helper)


def _steps(
    expected: Expectation,
    cache: SurfaceCache,
    viewport: Viewport,
    look: Look,
    helper: Executor | None,
) -> Iterator[bool]:
    """The first step finds the missing pictures, and each later one paints or awaits one."""
    missing = _MissingPictures(cache)
    unseen = Canvas(viewport, missing, look)
    expected.draw(unseen, *expected.arguments)
    # A turned picture asks its canvas for the upright one, which must then be no blank.
    unseen.surfaces = cache
    plain = {key: source for key in missing.painters if (source := for_any_thread(key))}
    if helper:
        for source in plain.values():
            cache.order(source, source.paint, helper)
    try:
        yield True
        for key in sorted(missing.painters, key=lambda key: bool(helper) and key in plain):
            if helper and key in plain:
                # Another expectation may have withdrawn it meanwhile.
                cache.order(plain[key], plain[key].paint, helper)
                while plain[key] in cache.ordered:
                    yield False
                if plain[key] not in cache.surfaces:
                    # Later pictures have crowded it out. Painting it here would make a frame late.
                    continue
            cache.get(key, missing.painters[key])
            yield True
    finally:
        for source in plain.values():
            cache.withdraw(source)
