"""Keeps painted surfaces, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from threading import RLock
from typing import Protocol

import pygame

Painter = Callable[[], pygame.Surface]


class Surfaces(Protocol):
    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        """The surface that `key` stands for, which `paint` can make."""


class SurfaceCache:
    def __init__(
        self,
        budget_pixels: int,
        poll_input: Callable[[], None] = lambda: None,
        least_spare: int = 0,
    ) -> None:
        """Every stamp passes through here, so `poll_input` is called often enough to read input.

        The budget grows to keep `least_spare` pixels beside those of the frame on show.
        """
        self._poll_input = poll_input
        self._budget = self._usual_budget = budget_pixels
        self._least_spare = least_spare
        self._used = 0
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.ordered: dict[Hashable, Future[pygame.Surface]] = {}
        """What other threads are painting. Only the frame's thread touches the cache itself."""
        self._in_frame: set[object] | None = None
        self.on_show: set[object] = set()
        self.reserved: set[Hashable] = set()
        """The keys of what coming frames expect. Like those on show, they stay past the budget."""
        self.room = budget_pixels
        """The pixels that the budget has beside the frame on show."""

    @contextmanager
    def frame(self) -> Iterator[set[object]]:
        """What one frame uses stays, even past the budget, or the next would paint it all again.

        It gives the set of those surfaces, to which any that were not asked for can be added.
        """
        needed: set[object] = set()
        self._in_frame = needed
        yield needed
        self._in_frame, self.on_show = None, needed
        shown = sum(it.width * it.height for it in needed if isinstance(it, pygame.Surface))
        self._budget = max(self._usual_budget, shown + self._least_spare)
        self.room = self._budget - shown
        self._trim(needed, self._budget)

    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        self._poll_input()
        surface = self.surfaces.get(key)
        if surface is None:
            job = self.ordered.pop(key, None)
            surface = self.surfaces[key] = job.result() if job and not job.cancel() else paint()
            self._used += surface.width * surface.height
            self._poll_input()
        else:
            self.surfaces.move_to_end(key)
        if self._in_frame is not None:
            self._in_frame.add(surface)
        elif self._used > self._budget:
            # Painting ahead must not cost the frame on show its pictures.
            self._trim({surface, *self.on_show}, self._budget)
        return surface

    def order(self, key: Hashable, paint: Painter, threads: Executor) -> None:
        """Has `threads` paint it, unless it is there or being painted."""
        if key not in self.surfaces and key not in self.ordered:
            self.ordered[key] = threads.submit(paint)

    def withdraw(self, key: Hashable) -> None:
        """Calls an order off, if it has not been begun."""
        if key in self.ordered and self.ordered[key].cancel():
            del self.ordered[key]

    def collect(self) -> None:
        """Takes in the orders that are ready."""
        for key, job in list(self.ordered.items()):
            if job.done():
                self.get(key, job.result)

    def drop_unseen(self) -> None:
        self._trim(self.on_show, budget=0)

    def _trim(self, needed: Container[object], budget: int) -> None:
        """Drops what was used longest ago."""
        spare = []
        for key, surface in self.surfaces.items():
            if self._used <= budget:
                break
            if surface not in needed and key not in self.reserved:
                spare.append(key)
                self._used -= surface.width * surface.height
        for key in spare:
            del self.surfaces[key]


class SharedCache(SurfaceCache):
    """For several threads, which take turns."""

    def __init__(self, budget_pixels: int) -> None:
        super().__init__(budget_pixels)
        self._lock = RLock()

    def get(self, key: Hashable, paint: Painter) -> pygame.Surface:
        with self._lock:
            return super().get(key, paint)

    def drop_unseen(self) -> None:
        with self._lock:
            super().drop_unseen()


PIECES = SharedCache(budget_pixels=4_000_000)
"""What pictures are put together from, at the window's present size."""
