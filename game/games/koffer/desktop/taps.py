"""Keeps time for the things that have been tapped just for fun."""

from collections.abc import Hashable

from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion, Tween
from game.desktop.graphics.pictures import Picture
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.antics import STILL, Antic, Move

# With reduced motion, a tapped thing answers by being a little larger for the same time.
_NOTICED = Move(zoom=1.15)


class Taps:
    def __init__(self, motion: Motion, duration: float) -> None:
        self._motion, self._duration = motion, duration
        self._running: dict[Hashable, tuple[Tween, float]] = {}

    def start(self, key: Hashable) -> None:
        self._running[key] = self._motion.start(self._duration), self._motion.now + self._duration

    def progress(self, key: Hashable) -> float | None:
        """None unless it is answering."""
        return self._running[key][0].progress if key in self._running else None

    def move(self, key: Hashable, antic: Antic) -> Move:
        progress = self.progress(key)
        if progress is None:
            return STILL
        return _NOTICED if self._motion.reduced() else antic(progress)

    def expire(self) -> bool:
        """Says whether any has just ended."""
        ended = [key for key, (_tween, end) in self._running.items() if self._motion.now >= end]
        for key in ended:
            del self._running[key]
        return bool(ended)


def draw_moved(canvas: Canvas, picture: Picture, box: Box, move: Move, shadow: float = 0) -> None:
    pose = Pose.of(box.moved(move.dx * box.w, move.dy * box.h), move.angle)
    canvas.image(
        picture, pose, shadow=shadow, zoom=move.zoom, squeeze=move.squeeze, fleeting=move != STILL
    )
