"""Paints in spare time what coming frames will need, so that none of them is late."""

from collections.abc import Callable, Hashable, Iterator

import pygame

from game.desktop.graphics.cache import SurfaceCache
from game.desktop.graphics.geometry import Viewport
from game.desktop.ui.canvas import Canvas, Expectation, Look


class _MissingPictures:
    """Paints nothing: it lists what the cache lacks, and gives a blank in its place."""

    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self.painters: dict[Hashable, Callable[[], pygame.Surface]] = {}

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._cache.surfaces:
            return self._cache.get(key, paint)
        self.painters[key] = paint
        return pygame.Surface((1, 1), pygame.SRCALPHA)


class PaintAhead:
    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._following: Canvas | None = None
        self._jobs: list[tuple[Expectation, Iterator[bool]]] = []

    def step(self, canvas: Canvas) -> bool:
        """Does one small piece of what `canvas` expects, and says whether there was any left."""
        if canvas is not self._following:
            self._following = canvas
            self._jobs = [(expected, self._job(expected, canvas)) for expected in canvas.expected]
        return any(next(steps, False) for _expected, steps in self._jobs)

    def _job(self, expected: Expectation, canvas: Canvas) -> Iterator[bool]:
        begun = (steps for earlier, steps in self._jobs if earlier == expected)
        return next(begun, None) or _steps(expected, self._cache, canvas.viewport, canvas.look)


def _steps(
    expected: Expectation, cache: SurfaceCache, viewport: Viewport, look: Look
) -> Iterator[bool]:
    """The first step finds the missing pictures, and each later one paints one of them."""
    missing = _MissingPictures(cache)
    unseen = Canvas(viewport, missing, look)
    expected.draw(unseen, *expected.arguments)
    # A turned picture asks its canvas for the upright one, which must then be no blank.
    unseen.surfaces = cache
    yield True
    for key, paint in missing.painters.items():
        cache.get(key, paint)
        yield True
