"""Paints in spare time what coming frames will need, so that none of them is late."""

from collections.abc import Hashable, Iterator
from concurrent.futures import Executor
from functools import partial
from math import prod
from typing import NamedTuple

import pygame

from game.desktop.graphics import shapes
from game.desktop.graphics.cache import Painter, SurfaceCache
from game.desktop.graphics.renditions import Turned, for_any_thread
from game.desktop.ui.canvas import Canvas, Expectation


class _Listing:
    """Paints nothing: it lists what is asked for, and gives a blank for what the cache lacks."""

    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self.painters: dict[Hashable, Painter] = {}

    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        self.painters[key] = paint
        if key in self._cache.surfaces:
            return self._cache.get(key, paint)
        return pygame.Surface((1, 1), pygame.SRCALPHA)


class _Job(NamedTuple):
    expected: Expectation
    pictures: list[Hashable]
    """Filled by its first step."""
    steps: Iterator[bool]


class PaintAhead:
    def __init__(self, cache: SurfaceCache) -> None:
        self._cache = cache
        self._following: Canvas | None = None
        self._jobs: list[_Job] = []
        self._reserve()

    def step(self, canvas: Canvas, helper: Executor | None) -> bool:
        """Does one small piece of what `canvas` expects, and says whether there was one to do now.

        Whole pictures go to the `helper`, if there is one.
        """
        self._cache.collect()
        if canvas is not self._following:
            self._following, before = canvas, self._jobs
            self._jobs = [self._job(each, canvas, helper) for each in canvas.expected]
            if self._jobs != before:
                self._reserve()
        for job in self._jobs:
            listed = len(job.pictures)
            if next(job.steps, False):
                if len(job.pictures) > listed:
                    self._reserve()
                return True
        return False

    def _job(self, expected: Expectation, canvas: Canvas, helper: Executor | None) -> _Job:
        if begun := next((job for job in self._jobs if job.expected == expected), None):
            return begun
        pictures: list[Hashable] = []
        unseen = Canvas(canvas.viewport, self._cache, canvas.look)
        return _Job(expected, pictures, _steps(expected, pictures, unseen, self._cache, helper))

    def _reserve(self) -> None:
        """The first expectation gets all its pictures, and later ones the room that it leaves."""
        cache, room = self._cache, self._cache.room
        cache.reserved = set()
        for job in self._jobs:
            for key in job.pictures:
                pixels = 0 if key in cache.reserved else _room_for(key, cache)
                if job is self._jobs[0] or pixels <= max(0, room):
                    cache.reserved.add(key)
                    room -= pixels


def _room_for(key: Hashable, cache: SurfaceCache) -> int:
    """Unpainted lettering and edges are small, and count for nothing."""
    if surface := cache.surfaces.get(key):
        return 0 if surface in cache.on_show else prod(surface.size)
    return prod(source.size) if (source := for_any_thread(key)) else 0


def _steps(
    expected: Expectation,
    pictures: list[Hashable],
    unseen: Canvas,
    cache: SurfaceCache,
    helper: Executor | None,
) -> Iterator[bool]:
    """The first step lists the pictures, and each later one paints or awaits one."""
    unseen.surfaces = listing = _Listing(cache)
    expected.draw(unseen, *expected.arguments)
    # A turned picture asks its canvas for the upright one, which must then be no blank.
    unseen.surfaces = cache
    pictures += listing.painters
    yield True
    missing = [key for key in pictures if key in cache.reserved and key not in cache.surfaces]
    plain: list[Hashable] = [key for key in missing if helper and for_any_thread(key) == key]
    turned = [key for key in missing if helper and isinstance(key, Turned)]
    try:
        if helper:
            for key in plain:
                cache.order(key, listing.painters[key], helper)
        for key in sorted(missing, key=lambda key: (key in turned, key in plain)):
            if helper and key in plain:
                # Another expectation may have withdrawn it meanwhile.
                yield from _awaiting(key, listing.painters[key], cache, helper)
            elif helper and isinstance(key, Turned):
                yield from _turning(key, cache, helper)
            else:
                cache.get(key, listing.painters[key])
            yield True
    finally:
        for key in plain:
            cache.withdraw(key)


def _turning(key: Turned, cache: SurfaceCache, helper: Executor) -> Iterator[bool]:
    yield from _awaiting(key.upright, key.upright.paint, cache, helper)
    if upright := cache.surfaces.get(key.upright):
        # A frame may fade the original while the helper is at work.
        turn = partial(shapes.transformed, upright.copy(), *key.change)
        yield from _awaiting(key, turn, cache, helper)


def _awaiting(
    key: Hashable, paint: Painter, cache: SurfaceCache, helper: Executor
) -> Iterator[bool]:
    cache.order(key, paint, helper)
    while key in cache.ordered:
        yield False
