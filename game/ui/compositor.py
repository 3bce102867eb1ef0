"""Paints a frame's stamps, touching only what differs from the frame before."""

from collections.abc import Callable, Sequence

import pygame

from game.ui.canvas import Stamp

# Setting out to paint a patch takes about as long as painting this many pixels.
PATCH_PIXELS = 10_000


class Compositor:
    def __init__(self) -> None:
        self._shown: Sequence[Stamp] | None = None
        self.patches: Sequence[pygame.Rect] = ()
        """The areas that the latest `paint` touched."""

    def forget(self) -> None:
        """The window's contents are gone, so the next frame is painted whole."""
        self._shown = None

    def paint(
        self, target: pygame.Surface, stamps: Sequence[Stamp], breathe: Callable[[], None]
    ) -> bool:
        """Says whether anything changed. `breathe` is called between stamps, to read input."""
        whole = target.get_rect()
        if self._shown is None:
            patches = [whole]
        else:
            patches = _merged([_area(stamp, whole) for stamp in _changed(self._shown, stamps)])
        self._shown, self.patches = stamps, patches
        areas = [_area(stamp, whole) for stamp in stamps] if patches else []
        breathe()
        for patch in patches:
            target.set_clip(patch)
            for index in patch.collidelistall(areas):
                paint_stamps(target, stamps[index : index + 1])
                breathe()
        target.set_clip(None)
        return bool(patches)


def paint_stamps(target: pygame.Surface, stamps: Sequence[Stamp]) -> None:
    for source, x, y, alpha in stamps:
        if isinstance(source, str):
            target.fill(source, special_flags=pygame.BLEND_RGB_MULT)
        elif alpha == 255:
            target.blit(source, (x, y))
        else:
            source.set_alpha(alpha)
            target.blit(source, (x, y))
            source.set_alpha(255)


def _changed(before: Sequence[Stamp], after: Sequence[Stamp]) -> set[Stamp]:
    """The stamps that came, went, or changed their place in the order."""
    changed = set(before) ^ set(after)
    kept_before = [stamp for stamp in before if stamp not in changed]
    kept_after = [stamp for stamp in after if stamp not in changed]
    for old, new in zip(kept_before, kept_after, strict=False):
        if old != new:
            changed |= {old, new}
    shared = min(len(kept_before), len(kept_after))
    return changed | {*kept_before[shared:], *kept_after[shared:]}


def _area(stamp: Stamp, whole: pygame.Rect) -> pygame.Rect:
    source, x, y, _alpha = stamp
    return whole if isinstance(source, str) else whole.clip((x, y), source.size)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Joins areas wherever painting them as one is cheaper. Those left apart may overlap."""
    patches: list[pygame.Rect] = []
    for area in filter(None, areas):
        while partner := _partner(area, patches):
            patches.remove(partner)
            area = area.union(partner)
        patches.append(area)
    if patches and _cost(whole := patches[0].unionall(patches)) <= sum(map(_cost, patches)):
        return [whole]
    return patches


def _partner(area: pygame.Rect, patches: list[pygame.Rect]) -> pygame.Rect | None:
    for index in area.collidelistall(patches):
        if _cost(area.union(patches[index])) <= _cost(area) + _cost(patches[index]):
            return patches[index]
    return None


def _cost(area: pygame.Rect) -> int:
    return area.w * area.h + PATCH_PIXELS
