"""Keeps painted surfaces, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import pygame


class SurfaceCache:
    def __init__(self, budget_pixels: int, poll_input: Callable[[], None] = lambda: None) -> None:
        """Every stamp passes through here, so `poll_input` is called often enough to read input."""
        self._poll_input = poll_input
        self._budget = budget_pixels
        self._used = 0
        self.surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._in_frame: set[object] | None = None
        self._on_show: set[object] = set()
        self._offer: tuple[Mapping[str, pygame.Surface], list[Hashable]] | None = None
        self._noted: dict[Hashable, Callable[[], object]] | None = None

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

    @contextmanager
    def noting(self) -> Iterator[dict[Hashable, Callable[[], object]]]:
        """Paints nothing. A blank stands in for each surface that it lacks, which it notes down."""
        noted: dict[Hashable, Callable[[], object]] = {}
        self._noted = noted
        yield noted
        self._noted = None

    @contextmanager
    def offered(self, ready: Mapping[str, pygame.Surface]) -> Iterator[list[Hashable]]:
        """Takes surfaces from `ready`, by their key's `repr`, and lists the keys that it lacks."""
        self._offer = ready, []
        yield self._offer[1]
        self._offer = None

    def get(self, key: Hashable, paint: Callable[[], pygame.Surface]) -> pygame.Surface:
        self._poll_input()
        surface = self.surfaces.get(key)
        if surface is None and self._noted is not None:
            self._noted[key] = partial(self.get, key, paint)
            return pygame.Surface((1, 1), pygame.SRCALPHA)
        if surface is None:
            surface = self.surfaces[key] = self._from_offer(key) or paint()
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

    def _from_offer(self, key: Hashable) -> pygame.Surface | None:
        if self._offer is None:
            return None
        ready, lacking = self._offer
        if (surface := ready.get(repr(key))) is None:
            lacking.append(key)
        return surface


PIECES = SurfaceCache(budget_pixels=4_000_000)
"""What pictures are put together from, at the window's present size."""
