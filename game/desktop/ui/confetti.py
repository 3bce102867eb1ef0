"""A shower of paper for a win. It falls once and is gone."""

from math import sin
from random import Random

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Pose
from game.desktop.graphics.motion import Motion
from game.desktop.graphics.pictures import Drawing
from game.desktop.ui.canvas import Canvas

_HUES = (theme.TOMATO, theme.SUN, theme.LEAF, theme.SKY, theme.ROSE, theme.PLUM)
_SCRAPS = [
    Drawing(10, 10, f'{shape} fill="{hue.base}"/>')
    for hue in _HUES
    for shape in ('<rect y="2" width="10" height="6" rx="1.5"', '<circle cx="5" cy="5" r="3.5"')
]


class Confetti:
    def __init__(self, motion: Motion, rng: Random, count: int = 70) -> None:
        self._scraps = [
            (
                motion.start(rng.uniform(1900, 2900), rng.uniform(0, 1300)),
                rng.choice(_SCRAPS),
                rng.random(),
                rng.uniform(-1, 1),
            )
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        sky = canvas.viewport.visible.inset(0, -12)
        for tween, scrap, across, spin in self._scraps:
            fallen = tween.progress
            if 0 < fallen < 1:
                x = sky.x + sky.w * across + 24 * sin(fallen * 9 * spin)
                # Coarse angles let all scraps share a few cached surfaces.
                angle = round(fallen * 60 * spin) % 12 * 15
                canvas.image(scrap, Pose(x, sky.y + sky.h * fallen, 15, 15, angle))
