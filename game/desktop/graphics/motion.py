"""Tweens on a scene's own clock. They only ever change how things look. No pygame."""

from collections.abc import Callable, Hashable
from math import cos, pi
from typing import NamedTuple


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return (1 - cos(pi * t)) / 2


def overshoot(t: float) -> float:
    """Goes a little too far and settles back."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


class Tween(NamedTuple):
    motion: "Motion"
    begin: float
    duration: float
    epoch: int

    @property
    def progress(self) -> float:
        """From 0 to 1; a skipped tween is at 1."""
        if self.epoch != self.motion.epoch or self.motion.now >= self.begin + self.duration:
            return 1.0
        if self.motion.now <= self.begin:
            return 0.0
        return (self.motion.now - self.begin) / self.duration

    @property
    def done(self) -> bool:
        return self.progress >= 1


class _Glide(NamedTuple):
    origin: float
    target: float
    tween: Tween

    @property
    def value(self) -> float:
        return self.origin + (self.target - self.origin) * ease_out(self.tween.progress)


class Motion:
    """All times are milliseconds. While `reduced()` holds, every tween is over as it starts."""

    def __init__(self, reduced: Callable[[], bool]) -> None:
        self.reduced = reduced
        self.now = 0.0
        self.epoch = 0
        self._busy_until = 0.0
        self._glides: dict[Hashable, _Glide] = {}

    @property
    def busy(self) -> bool:
        return self.now < self._busy_until

    def start(self, duration: float, delay: float = 0) -> Tween:
        if self.reduced():
            duration = delay = 0
        self._busy_until = max(self._busy_until, self.now + delay + duration)
        return Tween(self, self.now + delay, duration, self.epoch)

    def follow(
        self, key: Hashable, target: float, duration: float = 130, start: float | None = None
    ) -> float:
        """A value that glides to `target` whenever that changes; at first from `start`."""
        glide = self._glides.get(key)
        if glide is None or glide.target != target:
            origin = glide.value if glide else target if start is None else start
            glide = _Glide(origin, target, self.start(0 if origin == target else duration))
            self._glides[key] = glide
        return glide.value

    def cut(self) -> None:
        """Like `skip`, and each followed value jumps to its next target."""
        self.skip()
        self._glides.clear()

    def skip(self) -> None:
        """Ends every tween that has been started."""
        self.epoch += 1
        self._busy_until = self.now
