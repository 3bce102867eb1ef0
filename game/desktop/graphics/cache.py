"""Keeps painted surfaces, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator
from contextlib import contextmanager
from typing import Protocol

import pygame


class Surfaces(Protocol):
    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The surface that `key` stands for, which `paint` can make."""


class SurfaceCache:
    def __init__(self, budget_pixels: int, poll_input: Callable[[], None] = lambda: None) -> None:
        """Every stamp passes through here, so `poll_input` is called often enough to read input."""
        self._poll_input = poll_input
        self._budget = budget_pixels
        self._used = 0
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._in_frame: set[object] | None = None
        self._on_show: set[object] = set()

    @contextmanager
    def frame(self) -> Iterator[set[object]]:
        """What one frame uses stays, even past the budget, or the next would paint it all again.

        It gives the set of those surfaces, to which any that were not asked for can be added.
        """
        needed: set[object] = set()
        self._in_frame = needed
        yield needed
        self._in_frame, self._on_show = None, needed
        self._trim(needed, self._budget)

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        self._poll_input()
        surface = self.surfaces.get(key)
        if surface is None:
            surface = self.surfaces[key] = paint()
            self._used += surface.width * surface.height
            self._poll_input()
        else:
            self.surfaces.move_to_end(key)
        if self._in_frame is not None:
            self._in_frame.add(surface)
        elif self._used > self._budget:
            # Painting ahead must not cost the frame on show its pictures.
            self._trim({surface, *self._on_show}, self._budget)
        return surface

    def drop_unseen(self) -> None:
        self._trim(self._on_show, budget=0)

    def _trim(self, needed: Container[object], budget: int) -> None:
        """Drops what was used longest ago."""
        spare = []
        for key, surface in self.surfaces.items():
            if self._used <= budget:
                break
            if surface not in needed:
                spare.append(key)
                self._used -= surface.width * surface.height
        for key in spare:
            del self.surfaces[key]


PIECES = SurfaceCache(budget_pixels=4_000_000)
"""What pictures are put together from, at the window's present size."""
