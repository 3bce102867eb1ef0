"""Paints a frame's stamps, touching only what differs from the frame before."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

import pygame

from game.desktop.ui.canvas import Solid, Stamp

# Setting out to paint a rect takes about as long as painting this many pixels.
SETUP_PIXELS = 10_000
# A solid that hides so many pixels of a rect repays painting round it.
HIDDEN_FROM_PIXELS = 100_000


class Compositor:
    def __init__(self) -> None:
        self._shown: Sequence[Stamp] | None = None
        self.dirty: Sequence[pygame.Rect] = ()
        """The areas that the latest `paint` touched."""

    def forget(self) -> None:
        """The window's contents are gone, so the next frame is painted whole."""
        self._shown = None

    def paint(
        self, target: pygame.Surface, stamps: Sequence[Stamp], poll_input: Callable[[], None]
    ) -> bool:
        """Says whether anything changed. `poll_input` is called between stamps, to read input."""
        whole = target.get_rect()
        if self._shown is None:
            dirty = [whole]
        else:
            changed = [_area(stamp, whole) for stamp in _changed(self._shown, stamps)]
            dirty = [whole] if whole in changed else _merged(changed)
        self._shown, self.dirty = stamps, dirty
        areas = [_area(stamp, whole) for stamp in stamps] if dirty else []
        poll_input()
        for rect, indexes in (part for each in dirty for part in _parts(each, stamps, areas)):
            target.set_clip(rect)
            for index in indexes:
                paint_stamps(target, stamps[index : index + 1])
                poll_input()
        target.set_clip(None)
        return bool(dirty)


def paint_stamps(target: pygame.Surface, stamps: Sequence[Stamp]) -> None:
    for source, x, y, alpha in stamps:
        if isinstance(source, str):
            target.fill(source, special_flags=pygame.BLEND_RGB_MULT)
        elif isinstance(source, Solid):
            target.fill(source.colour, target.get_clip().clip(x, y, source.width, source.height))
        elif alpha == 255:
            target.blit(source, (x, y))
        else:
            source.set_alpha(alpha)
            target.blit(source, (x, y))
            source.set_alpha(255)


def _parts(
    rect: pygame.Rect, stamps: Sequence[Stamp], areas: Sequence[pygame.Rect]
) -> Iterator[tuple[pygame.Rect, list[int]]]:
    """`rect` in parts, each with the indexes of the stamps that can be seen in it."""
    indexes = rect.collidelistall(areas)
    for at in reversed(indexes if rect.w * rect.h >= HIDDEN_FROM_PIXELS else ()):
        if not isinstance(stamps[at].source, Solid):
            continue
        hidden = rect.clip(areas[at])
        if hidden.w * hidden.h >= HIDDEN_FROM_PIXELS:
            yield hidden, [index for index in hidden.collidelistall(areas) if index >= at]
            for rest in _round_about(hidden, rect):
                yield from _parts(rest, stamps, areas)
            return
    yield rect, indexes


def _round_about(inner: pygame.Rect, outer: pygame.Rect) -> Iterator[pygame.Rect]:
    above = pygame.Rect(outer.x, outer.y, outer.w, inner.y - outer.y)
    below = pygame.Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom)
    left = pygame.Rect(outer.x, inner.y, inner.x - outer.x, inner.h)
    right = pygame.Rect(inner.right, inner.y, outer.right - inner.right, inner.h)
    return filter(None, (above, below, left, right))


def _changed(before: Sequence[Stamp], after: Sequence[Stamp]) -> set[Stamp]:
    """The stamps that came, went, or changed their place in the order."""
    changed = set(before) ^ set(after)
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_after = [stamp for stamp in after if stamp not in changed]
    if kept_before != kept_after:
        edits = SequenceMatcher(None, kept_before, kept_after, autojunk=False).get_opcodes()
        for edit, old_from, old_to, new_from, new_to in edits:
            if edit != "equal":
                changed.update(kept_before[old_from:old_to], kept_after[new_from:new_to])
    return changed


def _area(stamp: Stamp, whole: pygame.Rect) -> pygame.Rect:
    source, x, y, _alpha = stamp
    return whole if isinstance(source, str) else whole.clip(x, y, source.width, source.height)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Joins areas wherever painting them as one is cheaper. Those left apart may overlap."""
    dirty: list[pygame.Rect] = []
    for area in filter(None, areas):
        while partner := _partner(area, dirty):
            dirty.remove(partner)
            area = area.union(partner)
        dirty.append(area)
    if dirty and _cost(whole := dirty[0].unionall(dirty)) <= sum(map(_cost, dirty)):
        return [whole]
    return dirty


def _partner(area: pygame.Rect, dirty: list[pygame.Rect]) -> pygame.Rect | None:
    for index in area.collidelistall(dirty):
        if _cost(area.union(dirty[index])) <= _cost(area) + _cost(dirty[index]):
            return dirty[index]
    return None


def _cost(area: pygame.Rect) -> int:
    return area.w * area.h + SETUP_PIXELS
