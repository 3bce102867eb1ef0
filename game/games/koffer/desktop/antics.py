"""Small funny movements. Each runs from 0 to 1, and ends where it began. No pygame."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import NamedTuple

from game.desktop.graphics.motion import ease_in_out


class Move(NamedTuple):
    """Distances are shares of the mover's size."""

    dx: float = 0
    dy: float = 0
    angle: float = 0
    zoom: float = 1
    squeeze: float = 1
    at_sea: float = 0
    """The share of the way to the water, which is as far for a small mover as for a large one."""


Antic = Callable[[float], Move]
STILL = Move()


def _swing(t: float, times: float) -> float:
    return sin(2 * pi * times * t) * min(1, 4 * (1 - t))


def held(t: float) -> float:
    """Rises to 1, stays there for the middle half, and falls back."""
    return ease_in_out(min(1, 4 * t, 4 * (1 - t)))


def rest(_t: float) -> Move:
    return STILL


def hop(t: float) -> Move:
    return Move(dy=-0.3 * abs(sin(3 * pi * t)))


def leap(t: float) -> Move:
    return Move(dy=-0.75 * sin(pi * t), angle=10 * _swing(t, 1))


def twirl(t: float) -> Move:
    return Move(dy=-0.12 * sin(pi * t), squeeze=max(0.4, abs(cos(4 * pi * ease_in_out(t)))))


def dance(t: float) -> Move:
    return Move(0.08 * _swing(t, 3), -0.07 * abs(_swing(t, 3)), 11 * _swing(t, 3))


def wiggle(t: float) -> Move:
    return Move(angle=7 * _swing(t, 6))


def shiver(t: float) -> Move:
    return Move(dx=0.035 * _swing(t, 9))


def march(t: float) -> Move:
    return Move(0.35 * _swing(t, 1), -0.06 * abs(sin(8 * pi * t)), 5 * _swing(t, 4))


def sway(t: float) -> Move:
    return Move(angle=9 * _swing(t, 1.5))


def lean(t: float) -> Move:
    return Move(angle=-12 * held(t))


def swell(t: float) -> Move:
    return Move(zoom=1 + 0.2 * held(t))


def swim(t: float) -> Move:
    away = held(t)
    return Move(0.25 * away * _swing(t, 2), 0.5 * away, zoom=1 - 0.3 * away, at_sea=away)


def spin(t: float) -> Move:
    return Move(angle=360 * ease_in_out(t) % 360)


def bounce(t: float) -> Move:
    return Move(dy=-2.1 * abs(sin(3 * pi * t)) * (1 - 0.7 * t), angle=720 * t % 360)


def soar(t: float) -> Move:
    return Move(0.45 * _swing(t, 1), -0.3 * sin(pi * t), 20 * _swing(t, 2))


def nibble(t: float) -> Move:
    """From the hand to the mouth."""
    near = held(t)
    return Move(-0.42 * near, near * (-0.36 + 0.04 * _swing(t, 5)))


def scrub(t: float) -> Move:
    near = held(t)
    return Move(near * (-0.3 + 0.1 * _swing(t, 7)), -0.3 * near, -35 * near)


def groom(t: float) -> Move:
    """From the hand to the top of the head."""
    near = held(t)
    return Move(near * (-0.5 + 0.2 * _swing(t, 4)), -1.1 * near)


def cuddle(t: float) -> Move:
    return Move(dx=0.5 * held(t))
