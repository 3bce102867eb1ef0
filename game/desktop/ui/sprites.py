"""Cards that travel to wherever an arrangement says they belong."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from math import cos, hypot, pi, sin
from typing import NamedTuple

from game.desktop.graphics.geometry import Pose
from game.desktop.graphics.motion import Motion, Tween, ease_in_out, ease_out
from game.desktop.graphics.pictures import Picture
from game.desktop.ui.canvas import Canvas

SHADOW = 2.5
# A card swells on its way through the air, by this much at most.
SWELL = 0.1


class Spot(NamedTuple):
    """One card of an arrangement, which lists them from the bottom up."""

    key: Hashable
    picture: Picture
    pose: Pose


@dataclass(frozen=True)
class _Sprite:
    start: Spot
    end: Spot
    tween: Tween
    inherited: Pose | None = None
    """For a card turned aside in flight, the size at which it had been painted."""

    @property
    def painted(self) -> Pose:
        """The size to paint at: one that is at hand, and large enough to stay sharp."""
        start, end, progress = self.inherited or self.start.pose, self.end.pose, self.tween.progress
        turned = progress >= 0.5 and self.start.picture != self.end.picture
        return end if progress >= 1 or turned or (progress > 0 and end.w >= start.w) else start

    @property
    def now(self) -> Spot:
        progress = self.tween.progress
        if progress >= 1:
            return self.end
        picture = self.end.picture if progress >= 0.5 else self.start.picture
        return Spot(
            self.end.key, picture, self.start.pose.towards(self.end.pose, ease_out(progress))
        )


class CardLayer:
    """Whatever happens on the way, the cards end as the last arrangement has them."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._sprites: dict[Hashable, _Sprite] = {}
        self._leaving: list[_Sprite] = []

    @property
    def spots(self) -> list[Spot]:
        """The cards as they are drawn at this moment."""
        leaving = [sprite for sprite in self._leaving if not sprite.tween.done]
        return [sprite.now for sprite in (*self._sprites.values(), *leaving)]

    @property
    def staying(self) -> list[Spot]:
        """Like `spots`, without the cards that are on their way out."""
        return [sprite.now for sprite in self._sprites.values()]

    def resting(self, key: Hashable) -> Picture | None:
        """The side that a card shows, unless it is on its way."""
        sprite = self._sprites[key]
        return sprite.end.picture if sprite.tween.done else None

    def place(self, spots: Iterable[Spot]) -> None:
        """Puts the cards down at once, with no flip in which an old face could show."""
        still = self._motion.start(0)
        self._sprites = {spot.key: _Sprite(spot, spot, still) for spot in spots}
        self._leaving = []

    def move(
        self,
        spots: Iterable[Spot],
        duration: float = 280,
        *,
        stagger: float = 0,
        enter: Iterable[Spot] = (),
        leave: Iterable[Spot] = (),
        delays: Mapping[Hashable, float] | None = None,
    ) -> None:
        """Sends the cards to `spots`, flipping those whose picture changes.

        A new card starts from its spot in `enter`; one that is gone travels to its spot in `leave`.
        Without such a spot it just appears or vanishes. Each moving card waits `stagger` longer
        than the one before, unless `delays` has a time for it.
        """
        origins = {spot.key: spot for spot in enter}
        old, self._sprites, moving = self._sprites, {}, 0

        def sent(sprite: _Sprite | None, end: Spot) -> _Sprite:
            nonlocal moving
            start = sprite.now if sprite else origins.get(end.key, end)
            if start == end:
                return _Sprite(end, end, self._motion.start(0))
            delay = (delays or {}).get(end.key, moving * stagger)
            moving += 1
            tween = self._motion.start(duration, delay)
            return _Sprite(start, end, tween, sprite.painted if sprite else None)

        for spot in spots:
            sprite = old.pop(spot.key, None)
            if sprite is None or sprite.end != spot:
                sprite = sent(sprite, spot)
            self._sprites[spot.key] = sprite
        self._leaving = [sprite for sprite in self._leaving if not sprite.tween.done]
        self._leaving += [sent(old[spot.key], spot) for spot in leave if spot.key in old]

    def draw(self, canvas: Canvas) -> None:
        for key in self._sprites:
            self.draw_card(canvas, key)
        self.draw_leaving(canvas)

    def draw_card(self, canvas: Canvas, key: Hashable) -> Pose:
        """Draws one card, for a caller that lifts it or marks it, and says where it is."""
        return _draw(canvas, self._sprites[key])

    def draw_leaving(self, canvas: Canvas) -> None:
        for sprite in self._leaving:
            if not sprite.tween.done:
                _draw(canvas, sprite)


def draw_spots(canvas: Canvas, spots: Iterable[Spot]) -> None:
    """Cards at rest, as a `CardLayer` draws them."""
    for _key, picture, pose in spots:
        canvas.image(picture, pose, shadow=SHADOW)


def _draw(canvas: Canvas, sprite: _Sprite) -> Pose:
    progress = sprite.tween.progress
    _key, picture, pose = sprite.end if progress >= 1 else sprite.now
    if progress >= 1 or (progress <= 0 and sprite.painted.w == pose.w):
        canvas.image(picture, pose, shadow=SHADOW)
        return pose
    painted = sprite.painted
    start, end = sprite.start.pose, sprite.end.pose
    flips = sprite.start.picture != sprite.end.picture
    airborne = flips or hypot(end.x - start.x, end.y - start.y) > end.h
    swell = 1 + SWELL * sin(pi * progress) * airborne
    canvas.image(
        picture,
        pose._replace(w=painted.w, h=painted.h),
        shadow=SHADOW,
        zoom=pose.w / painted.w * swell,
        squeeze=abs(cos(pi * ease_in_out(progress))) if flips else 1,
        fleeting=airborne or start[2:] != end[2:],
    )
    return pose
