"""For those who want the numbers: places, scores and the game's statistics."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Page
from game.desktop.scenes.match.play import AnyTable, Extra
from game.desktop.scenes.results.outcome import Outcome
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.host.gathering import Gathering
from game.text import _

DETAILS_HEIGHT = 228


class ScoresScene(Page):
    def __init__(self, table: AnyTable, outcome: Outcome) -> None:
        super().__init__(table.context)
        self.table, self.outcome, self.backdrop = table, outcome, table.map.ground
        self._details = table.results_details()
        self._ending = table.onlooker.snapshot()

    def title(self) -> str:
        return _("Scores and statistics")

    def gathering(self) -> Gathering:
        scores = tuple(map(self.table.describe_score, self._ending.scores))
        return Gathering(self._ending.players, news=self.outcome.headline, scores=scores)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        buttons, area = area.cut_bottom(52, 12)
        if self._details:
            panel, area = area.cut_bottom(DETAILS_HEIGHT, 10)
            canvas.panel(panel, shadow=4)
            self._details(canvas, panel.inset(16, 10))
        ranking = sorted(range(len(self.outcome.places)), key=self.outcome.places.__getitem__)
        row = Box.around(area.centre, area.w, min(area.h, 190))
        for seat, cell in zip(ranking, row.columns(len(ranking), 6, most=190), strict=True):
            self._draw_place(canvas, cell, seat)
        director = self.table.director
        watch = partial(self.context.go.watch, director.record, director.past())
        extras = [Extra("watch", _("Watch"), "eye", watch), *self.table.results_extras()]
        for extra, cell in zip(extras, buttons.columns(len(extras), 10, most=220), strict=True):
            extra.draw(canvas, cell)

    def _draw_place(self, canvas: Canvas, cell: Box, seat: int) -> None:
        player, won = self.outcome.seats[seat], seat in self.outcome.winners
        place, score = (
            self.outcome.places[seat],
            self.table.describe_score(self._ending.scores[seat]),
        )
        said = _("Place {place}: {name}, {score}").format(
            place=place, name=player.name, score=score
        )
        widgets.readable(canvas, f"place-{seat}", cell, said)
        canvas.panel(cell, theme.SUN.tint if won else theme.PAPER, shadow=3)
        figure, rest = cell.inset(5, 6).cut_bottom(24)
        name, face = rest.cut_bottom(38)
        face = Box.around(face.centre, face.h - 12, face.h - 12).moved(0, 6)
        people.avatar(canvas, face, player.animal, "happy" if won else "calm", bool(player.bot))
        if won:
            badges.crown(canvas, face)
        if self.outcome.winners:
            canvas.text(
                str(place), Box(cell.x + 6, cell.y + 5, 24, 32), theme.HEADING, theme.SOFT_INK
            )
        canvas.text(player.name, name, theme.LABEL, wrap=True, may_shorten=True)
        canvas.text(score, figure, theme.SMALL_LABEL, theme.SOFT_INK)
