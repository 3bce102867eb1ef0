"""Paints in spare time what coming frames will need, so that none of them is late."""

from collections.abc import Callable

from game.desktop.graphics.cache import SurfaceCache
from game.desktop.ui.canvas import Canvas, Expectation


class _Rehearsal:
    def __init__(self, expected: Expectation) -> None:
        self.expected = expected
        self.unpainted: list[Callable[[], object]] | None = None
        """`None` until it has been described."""


class PaintAhead:
    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._following: Canvas | None = None
        self._ahead: list[_Rehearsal] = []

    def step(self, canvas: Canvas) -> bool:
        """Does one small piece of what `canvas` expects, and says whether there was any left."""
        if canvas is not self._following:
            self._following = canvas
            self._ahead = [self._rehearsal(expected) for expected in canvas.expected]
        for rehearsal in self._ahead:
            if rehearsal.unpainted is None:
                draw, arguments = rehearsal.expected
                with self._cache.noting() as unpainted:
                    draw(Canvas(canvas.viewport, self._cache, canvas.look), *arguments)
                rehearsal.unpainted = list(reversed(unpainted.values()))
                return True
            if rehearsal.unpainted:
                rehearsal.unpainted.pop()()
                return True
        return False

    def _rehearsal(self, expected: Expectation) -> _Rehearsal:
        begun = (each for each in self._ahead if each.expected == expected)
        return next(begun, None) or _Rehearsal(expected)
