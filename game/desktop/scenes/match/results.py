"""Who won, with a little ceremony."""

from collections.abc import Sequence
from math import pi, sin
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import STAGE, Box, Pose
from game.desktop.graphics.motion import ease_out, overshoot
from game.desktop.graphics.pictures import tinted
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.scenes.scene import Scene
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.confetti import Confetti
from game.host.gathering import Gathering
from game.text import _
from game.text.winners import winners_line

DETAILS_HEIGHT = 228


def runners_up(scores: Sequence[int], winners: Sequence[int]) -> list[tuple[int, int]]:
    """Each other seat after its place, nearest the winning score first. Ties share a place."""
    best = scores[winners[0]]
    behind = {seat: abs(score - best) for seat, score in enumerate(scores) if seat not in winners}
    return sorted(
        (1 + len(winners) + sum(other < gap for other in behind.values()), seat)
        for seat, gap in behind.items()
    )


class ResultsScene(Scene):
    is_result = True
    toast_box = Box(170, 424, 620, 40)

    def __init__(self, table: PlayScene[Any]) -> None:
        super().__init__(table.context)
        self.table = table
        self.ending = table.onlooker.snapshot()
        self._details = table.results_details()
        self._counting = self.motion.start(900, 150)
        self._crowning = self.motion.start(450, 900)
        self._hopping = self.motion.start(1800, 1100)
        self._confetti = Confetti(self.motion, self.context.rng)
        self.cues.add(self._cheer)

    @property
    def headline(self) -> str:
        return winners_line([self.table.seats[seat].name for seat in self.ending.winners])

    def gathering(self) -> Gathering:
        if not self.cues.idle:
            return Gathering(self.ending.players)
        scores = tuple(map(self.table.describe_score, self.ending.scores))
        return Gathering(self.ending.players, news=self.headline, scores=scores)

    def back(self) -> None:
        self.context.scenes.home()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.table.map.ground)
        buttons, area = STAGE.inset(16, 12).cut_bottom(52, 12)
        if self._details:
            panel, area = area.cut_bottom(DETAILS_HEIGHT, 10)
            canvas.panel(panel, shadow=4)
            self._details(canvas, panel.inset(16, 10))
        if others := runners_up(self.ending.scores, self.ending.winners):
            ladder, area = area.cut_right(350, 10)
            rows = ladder.rows(len(others), 8 if len(others) < 5 else 4)
            for (place, seat), row in zip(others, rows, strict=True):
                self._draw_runner_up(canvas, row, place, seat)
        self._draw_winners(canvas, area)
        self._draw_buttons(canvas, buttons)
        self._confetti.draw(canvas)

    def _draw_winners(self, canvas: Canvas, box: Box) -> None:
        winners = list(self.ending.winners)
        canvas.panel(box, theme.SUN.tint, radius=20, line=3, shadow=5)
        if len(winners) == 1:
            faces, words = box.inset(12, 6).cut_left(min(box.h, box.w * 0.42), 6)
            score, head = words.inset(0, 14).cut_bottom(52)
        else:
            words, faces = box.inset(12, 6).cut_bottom(74)
            score, head = words.cut_bottom(30)
        cells = faces.columns(len(winners), 6, most=faces.h * 1.2)
        for seat, cell in zip(winners, cells, strict=True):
            self._draw_crowned(canvas, cell, seat)
        style = theme.BANNER if len(winners) == 1 and len(self.headline) < 22 else theme.TITLE
        if any(canvas.text_width(word, style) > head.w for word in self.headline.split()):
            style = theme.TITLE
        canvas.text(self.headline, head, style, wrap=True, may_shorten=True)
        widgets.ribbon(
            canvas,
            Box.around(score.centre, score.w, min(40, score.h)),
            self._score(winners[0]),
            theme.HEADING,
        )

    def _draw_crowned(self, canvas: Canvas, cell: Box, seat: int) -> None:
        player, rays = self.table.seats[seat], min(cell.w, cell.h)
        canvas.image(tinted("title/burst", theme.SUN), Box.around(cell.centre, rays, rays))
        side, hop = rays * 0.7, 8 * abs(sin(self._hopping.progress * 4 * pi))
        face = Box.around(cell.centre, side, side).moved(0, rays * 0.05 - hop)
        people.avatar(canvas, face, player.animal, "happy", bool(player.bot))
        if self._crowning.progress:
            drop = 30 * (1 - overshoot(self._crowning.progress))
            crown = Pose(face.centre[0], face.y - side * 0.06 - drop, side * 0.56, side * 0.4)
            canvas.image(badges.CROWN, crown, alpha=3 * self._crowning.progress)

    def _draw_runner_up(self, canvas: Canvas, row: Box, place: int, seat: int) -> None:
        player = self.table.seats[seat]
        canvas.panel(row, radius=12, shadow=3)
        number, rest = row.inset(8, 3).cut_left(22, 4)
        face, rest = rest.cut_left(min(rest.h, 60), 8)
        canvas.text(str(place), number, theme.HEADING, theme.SOFT_INK)
        people.avatar(canvas, face, player.animal, "calm", bool(player.bot))
        if rest.h > 50:
            score, name = Box.around(rest.centre, rest.w, 56).cut_bottom(24)
            canvas.text(player.name, name, theme.HEADING, align="left", may_shorten=True)
            canvas.text(self._score(seat), score, theme.LABEL, theme.SOFT_INK, align="left")
        else:
            score, name = rest.cut_right(84, 4)
            canvas.text(player.name, name, theme.LABEL, align="left", wrap=True, may_shorten=True)
            canvas.text(self._score(seat), score, theme.SMALL_LABEL, theme.SOFT_INK, align="right")

    def _score(self, seat: int) -> str:
        counted = self.ending.scores[seat] * ease_out(self._counting.progress)
        return self.table.describe_score(round(counted))

    def _draw_buttons(self, canvas: Canvas, row: Box) -> None:
        choices = [
            Extra("menu", _("Menu"), "home", self.back),
            Extra("watch", _("Watch"), "eye", self._watch),
            *self.table.results_extras(),
            Extra("again", _("Play again"), "again", self._rematch),
        ]
        cells = row.columns(len(choices), 10, most=220)
        crowded = len(choices) > 4
        if crowded:
            wanted = [60 + canvas.text_width(extra.label, theme.SMALL_LABEL) for extra in choices]
            share = (row.w - 10 * (len(choices) - 1)) / sum(wanted)
            for index, width in enumerate(wanted):
                cells[index], row = row.cut_left(width * share, 10)
        style = theme.SMALL_LABEL if crowded else theme.LABEL
        for extra, cell in zip(choices, cells, strict=True):
            extra.draw(canvas, cell, style, main=extra.id == "again")

    def _cheer(self) -> None:
        self.context.audio.play("win")
        self.announce(self.headline)

    def _watch(self) -> None:
        self.context.go.watch(self.table.director.record, self.table.director.past())

    def _rematch(self) -> None:
        self.context.go.play_again(self.table, self.table.rematch_options())
