"""Super-snap's part of the results: the race to watch again, the figures and the chart."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.match.opening import read_then
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.charts import Line, line_chart
from game.games.snap import words
from game.games.snap.desktop.replay.slow_motion import SlowMotion
from game.games.snap.director import Race
from game.games.snap.photo_finish import Slaps
from game.games.snap.stats import RaceStats
from game.host.seats import Seat, seats_of
from game.host.timeline import Timeline
from game.text import _

MOST_POINTS = 240
NAME_W = 176
WORTH_WATCHING = 400
"""A wider margin, in milliseconds, would only show somebody being slow."""


def highlight(table: PlayScene[Race]) -> Extra | None:
    """The closest race in slow motion or, if none was close, the quickest snap."""
    stats = table.director.stats()
    if stats.closest is not None and stats.closest <= WORTH_WATCHING:
        label, choose = _("Closest race"), Slaps.closest
    elif any(player.snaps for player in stats.players):
        label, choose = _("Quickest snap"), Slaps.quickest
    else:
        return None
    return Extra("slow-motion", label, "flag", partial(_watch_slowly, table, choose))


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
    canvas.text(_quickest(stats, seats), note, theme.CAPTION, theme.SOFT_INK, may_shorten=True)
    head, body = box.cut_top(34)
    titles = (_("Snaps"), _("Biggest pile"), _("Saw it too"), _("Wrong slaps"))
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
        counts = figures.snaps, figures.biggest_pile, figures.beaten, figures.wrong_slaps
        for count, cell in zip(counts, cells.columns(len(titles)), strict=True):
            canvas.text(str(count), cell.inset(5, 0), style)


def _quickest(stats: RaceStats, seats: Sequence[Seat]) -> str:
    """Only the best time is given, so that nobody stands there as the slowest."""
    times = [(time, at) for at, it in enumerate(stats.players) if (time := it.best_reaction)]
    if not times:
        return ""
    time, seat = min(times)
    return _("Quickest slap: {name}, {time}").format(
        name=seats[seat].name, time=words.reaction(time)
    )


def _watch_slowly(table: PlayScene[Race], choose: Callable[[Slaps], int]) -> None:
    context, record, deck = table.context, table.director.record, table.onlooker.view.options.deck

    def show(slaps: Slaps) -> None:
        slap = choose(slaps)
        seats = seats_of(record.players_at(slap - 1), record.phones)
        scene = SlowMotion(context, table.map, seats, deck, slaps)
        context.scenes.push(scene)
        scene.open(slap)

    past = table.director.past()
    read_then(context, lambda known, _progress: Slaps(Timeline(record, known)), show, past=past)
