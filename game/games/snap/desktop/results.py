"""The figures and the chart on the results screen."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.charts import Line, line_chart
from game.games.snap import words
from game.games.snap.stats import RaceStats
from game.host.seats import Seat
from game.text import _

MOST_POINTS = 240
NAME_W = 176


def draw_results(
    stats: RaceStats, seats: Sequence[Seat], end: int, canvas: Canvas, area: Box
) -> None:
    table, chart = area.cut_left(540, 16)
    _draw_figures(canvas, table, stats, seats)
    title, plot = chart.cut_top(22)
    canvas.text(_("Cards held"), title, theme.SMALL_LABEL)
    history = [*stats.held[:: 1 + len(stats.held) // MOST_POINTS], *stats.held[-1:]]
    history += [(end, held) for _at, held in history[-1:]]
    lines = [
        Line(player.animal, [(at, held[seat]) for at, held in history])
        for seat, player in enumerate(seats)
    ]
    marks = (0, end // 2, end) if end >= 2000 else (0,)
    line_chart(canvas, plot, lines, [(at, words.minutes(at // 1000)) for at in marks])


def _draw_figures(canvas: Canvas, box: Box, stats: RaceStats, seats: Sequence[Seat]) -> None:
    note, box = box.cut_bottom(18, 2)
    counted = _("“Usual” is the median of all right slaps, even the slow ones.")
    canvas.text(counted, note, theme.CAPTION, theme.SOFT_INK)
    head, body = box.cut_top(34)
    titles = (
        _("Snaps"),
        _("Right, but too slow"),
        _("Wrong slaps"),
        _("Best reaction"),
        _("Usual reaction"),
    )
    for title, cell in zip(titles, head.cut_left(NAME_W)[1].columns(len(titles)), strict=True):
        canvas.text(title, cell.inset(2, 0), theme.CAPTION, theme.SOFT_INK, wrap=True)
    rows = body.rows(len(seats), 4 if len(seats) < 5 else 1)
    style = theme.LABEL if len(seats) < 5 else theme.SMALL_LABEL
    for row, player, figures in zip(rows, seats, stats.players, strict=True):
        canvas.panel(row, theme.PAPER_SHADE, radius=8, outline=None)
        who, cells = row.cut_left(NAME_W)
        face, name = who.inset(4, 1).cut_left(min(42, row.h - 2), 6)
        people.avatar(canvas, face, player.animal)
        canvas.text(player.name, name, theme.SMALL_LABEL, align="left", wrap=True, may_shorten=True)
        times = (figures.best_reaction, figures.median_reaction)
        texts = [str(figures.snaps), str(figures.beaten), str(figures.wrong_slaps)]
        texts += ["–" if time is None else words.reaction(time) for time in times]
        for text, cell in zip(texts, cells.columns(len(titles)), strict=True):
            canvas.text(text, cell.inset(5, 0), style)
