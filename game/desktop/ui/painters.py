"""Other threads, which paint pictures for the frame's."""

import os
from collections.abc import Hashable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from time import perf_counter
from typing import NamedTuple

import pygame

from game.desktop.graphics.cache import Painter, SurfaceCache
from game.desktop.graphics.renditions import for_any_thread
from game.desktop.graphics.tiled import MOST_PAINTERS

# Sharing out costs a second description of the frame, which less painting would not repay.
ALONE_SECONDS = 0.006


class Painters(NamedTuple):
    ahead: Executor
    """One thread, for coming frames. Only a table's scenery shares itself out among more."""
    at_once: Executor
    """A thread a core, for a frame that is waiting."""


@contextmanager
def painters() -> Iterator[Painters]:
    threads = Painters(
        ThreadPoolExecutor(1), ThreadPoolExecutor(min(MOST_PAINTERS, os.cpu_count() or 1))
    )
    try:
        yield threads
    finally:
        for pool in threads:
            pool.shutdown(cancel_futures=True)


class SharedOut:
    """Gives a frame its pictures. Once painting has taken a while, it orders them instead.

    It then gives blanks for those, and the frame has to be described again.
    """

    def __init__(self, cache: SurfaceCache, threads: Executor) -> None:
        self._cache, self._threads = cache, threads
        self._spent = 0.0
        self.gave_blanks = False

    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        if key in self._cache.surfaces:
            return self._cache.get(key, paint)
        source = for_any_thread(key)
        if self._spent > ALONE_SECONDS and source and source not in self._cache.surfaces:
            # It must not wait its turn among the pictures of coming frames.
            self._cache.withdraw(source)
            self._cache.order(source, source.paint, self._threads)
            self.gave_blanks = True
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        began, before = perf_counter(), self._spent
        surface = self._cache.get(key, paint)
        self._spent = before + perf_counter() - began
        return surface
