"""SNAP! in picture and voice. The bigger the pile, the bigger the fuss."""

from math import cos, pi, sin, tau
from typing import NamedTuple

import pygame

from game.desktop.faces.blank import lettering
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.motion import Motion, ease_out, overshoot
from game.desktop.graphics.pictures import Drawing, Size
from game.desktop.ui.canvas import Canvas
from game.text import N_, _


class Cheer(NamedTuple):
    least: int
    """Cards in the pile."""
    text: str
    line: str
    effect: str
    hue: theme.Hue
    size: tuple[int, int]
    stays: int


CHEERS = (
    Cheer(0, N_("SNAP!"), "snap", "right", theme.TOMATO, (270, 124), 620),
    Cheer(8, N_("BIG SNAP!"), "snap-big", "cheer", theme.ROSE, (380, 146), 780),
    Cheer(16, N_("SUPER SNAP!"), "snap-super", "win", theme.PLUM, (490, 170), 950),
)
POP, POP_HEIGHT = 180, 44
STARS_A_CARD, MOST_STARS, STAR_FLIGHT = 2, 44, 800
GOLDEN_TURN = 2.39996


def cheer_for(cards: int) -> Cheer:
    return [cheer for cheer in CHEERS if cards >= cheer.least][-1]


def _star(points: int, inner: float, width: float, height: float, inset: float, paint: str) -> str:
    corners = []
    for corner in range(2 * points):
        turn, reach = pi * corner / points, inner if corner % 2 else 1
        x = width / 2 + (width / 2 - inset) * reach * sin(turn)
        corners.append(f"{x:.1f},{height / 2 - (height / 2 - inset) * reach * cos(turn):.1f}")
    return f'<polygon points="{" ".join(corners)}" {paint}/>'


class Shout(NamedTuple):
    """A word on a jagged flash, as in a comic."""

    text: str
    hue: theme.Hue

    def paint(self, size: Size) -> pygame.Surface:
        w, h = 100 * size[0] / size[1], 100
        rim = f'fill="{theme.SUN.base}" stroke="{theme.INK}" stroke-width="2.6"'
        flash = _star(14, 0.76, w, h, 2, rim) + _star(14, 0.8, w, h, 11, f'fill="{self.hue.shade}"')
        surface = Drawing(w, h, flash).paint(size).convert_alpha()
        for colour, drop in ((theme.INK, 0.03), (theme.WHITE, 0)):
            word = lettering(self.text, size[1] * 0.43, colour, size[0] * 0.66)
            surface.blit(word, word.get_rect(center=(size[0] / 2, size[1] * (0.49 + drop))))
        return surface


class Celebration:
    def __init__(self, motion: Motion, pile: Box) -> None:
        self._motion, self._pile = motion, pile
        self._cheer: Cheer | None = None
        self._hue, self._stars, self._until = theme.SUN, 0, 0.0
        self._from_below = False
        self._pop = self._flight = motion.start(0)

    def start(self, cards: int, hue: theme.Hue, seat: Box) -> None:
        """The stars take the `hue` of the winner, whose arm comes from `seat`."""
        self._from_below = seat.y > self._pile.bottom
        self._cheer = cheer = cheer_for(cards)
        self._hue, self._stars = hue, min(MOST_STARS, STARS_A_CARD * cards)
        self._until = self._motion.now + cheer.stays
        self._pop = self._motion.start(POP)
        self._flight = self._motion.start(STAR_FLIGHT)

    def stop(self) -> None:
        self._cheer, self._stars = None, 0

    def update(self) -> bool:
        """Says whether the picture changes."""
        over = self._cheer is not None and self._motion.now >= self._until
        if over:
            self._cheer = None
        return over

    def draw(self, canvas: Canvas) -> None:
        if 0 < (flown := self._flight.progress) < 1:
            self._draw_stars(canvas, flown)
        if self._cheer:
            with canvas.shifted(0, POP_HEIGHT * (1 - overshoot(self._pop.progress))):
                canvas.image(*self._shout(self._cheer))

    def prepare(self, canvas: Canvas) -> None:
        """Painting a shout at the slap would delay the stamps of those who come second."""
        for cheer in CHEERS:
            canvas.prepare(*self._shout(cheer))

    def _shout(self, cheer: Cheer) -> tuple[Shout, Pose]:
        """Low on the cards, clear of their corners, unless it would hide the winning paw there."""
        inward = cheer.size[1] / 2 - 34
        y = self._pile.y + inward if self._from_below else self._pile.bottom - inward
        return Shout(_(cheer.text), cheer.hue), Pose(self._pile.centre[0], y, *cheer.size)

    def _draw_stars(self, canvas: Canvas, flown: float) -> None:
        x, y = self._pile.centre
        reach = (170 + 7 * self._stars) * ease_out(flown)
        for star in range(self._stars):
            turn, far = star * GOLDEN_TURN % tau, reach * (0.6 + 0.1 * (star * 3 % 5))
            fill = (self._hue.base, theme.SUN.base, self._hue.tint)[star % 3]
            # Few sizes, so that all stars share a few cached surfaces.
            side = (36, 26)[star % 2] * (1 if flown < 0.7 else 0.7 if flown < 0.87 else 0.4)
            place = Pose(x + far * cos(turn), y + 0.6 * far * sin(turn) + 50 * flown**2, side, side)
            canvas.image(_STARS[fill], place)


_STARS = {
    fill: Drawing(
        20, 20, _star(5, 0.5, 20, 20, 1, f'fill="{fill}" stroke="{theme.INK}" stroke-width="1.3"')
    )
    for hue in theme.ANIMAL_HUES.values()
    for fill in (hue.base, hue.tint)
}
