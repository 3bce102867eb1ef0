"""Paints in spare time what coming frames will need, so that none of them is late."""

from collections.abc import Hashable, Iterator, Mapping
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

    def drop_unexpected(self, canvas: Canvas) -> None:
        """Calls off what `canvas` no longer expects, even if its frame leaves no spare time."""
        self._following = None
        kept = [job for job in self._jobs if job.expected in canvas.expected]
        if kept != self._jobs:
            self._jobs = kept
            self._reserve()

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
    # A picture that found no room may get some with the next reservations: there is no last step.
    while True:
        reserved = cache.reserved
        missing = {
            key: paint
            for key, paint in listing.painters.items()
            if key in reserved and key not in cache.surfaces
        }
        if missing:
            yield from _with_help(missing, cache, helper) if helper else _alone(missing, cache)
            yield True
        while not missing and cache.reserved is reserved:
            yield False


def _alone(missing: Mapping[Hashable, Painter], cache: SurfaceCache) -> Iterator[bool]:
    for key, paint in missing.items():
        cache.get(key, paint)
        yield True


def _with_help(
    missing: Mapping[Hashable, Painter], cache: SurfaceCache, helper: Executor
) -> Iterator[bool]:
    whole = {key: paint for key, paint in missing.items() if for_any_thread(key) == key}
    small = {key: paint for key, paint in missing.items() if not for_any_thread(key)}
    try:
        for key, paint in whole.items():
            cache.order(key, paint, helper)
        yield from _alone(small, cache)
        for key, paint in whole.items():
            # It is ordered again, since another expectation may have withdrawn it.
            yield from _awaiting(key, paint, cache, helper)
    finally:
        for key in whole:
            cache.withdraw(key)
    for turned in (key for key in missing if isinstance(key, Turned)):
        yield from _turning(turned, cache, helper)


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
