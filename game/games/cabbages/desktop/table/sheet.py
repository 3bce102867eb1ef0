"""The score sheet: points by round, and a chart of the totals."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.match.play import Extra
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.charts import Line, line_chart
from game.games.cabbages import words
from game.games.cabbages.desktop.table.moments import MOON
from game.games.cabbages.tracking import point_cards
from game.host.seats import Seat
from game.text import _
from rules.cabbages import Phase, View

COLUMNS = 6
MOST_POINTS = 240


def rounds_of(view: View) -> list[tuple[int, ...]]:
    """The finished rounds, and the one under way."""
    under_way = view.phase in (Phase.PASS, Phase.PLAY) or not view.sheet
    return [*view.sheet, view.round_points] if under_way else list(view.sheet)


def spans_of(count: int, back: int = 0) -> list[range]:
    """The rounds in each column. Those out of view are summed, so that every row adds up."""
    end = count - back
    start = max(0, end - COLUMNS)
    single = [range(number, number + 1) for number in range(start, end)]
    return [span for span in (range(start), *single, range(end, count)) if span]


def moons(view: View) -> set[tuple[int, int]]:
    """The index of each round in which the moon was shot, with the seat that did it."""
    if not view.house.shoot_the_moon:
        return set()
    whole = sum(view.deck.points[card] for card in point_cards(view))
    shots = ((at, row) for at, row in enumerate(view.sheet) if sum(row) > whole and 0 in row)
    return {(at, row.index(0)) for at, row in shots}


def _in_words(span: range, points: int, moon: bool) -> str:
    if moon:
        return _("shot the moon")
    if len(span) == 1:
        return str(points)
    sentence = _("{points} in rounds {first} to {last}")
    return sentence.format(points=points, first=span.start + 1, last=span.stop)


def draw_sheet(canvas: Canvas, area: Box, view: View, seats: Sequence[Seat], back: int = 0) -> None:
    """Shows the latest rounds, or those that end `back` rounds earlier."""
    rounds, shot = rounds_of(view), moons(view)
    spans = spans_of(len(rounds), back)
    grid, chart = area.cut_left(area.w * 0.62, 14)
    head, body = grid.cut_top(22, 2)
    names_w = grid.w - 68 - max(120, 35 * len(spans))

    def cells(row: Box) -> tuple[Box, list[Box], Box]:
        name, rest = row.cut_left(names_w)
        total, middle = rest.cut_right(68)
        return name, middle.columns(len(spans)), total

    name, columns, total = cells(head)
    canvas.text(_("Round"), name.inset(8, 0), theme.CAPTION, theme.SOFT_INK, align="right")
    for span, cell in zip(spans, columns, strict=True):
        heading = f"{span.start + 1}-{span.stop}" if len(span) > 1 else str(span.stop)
        canvas.text(heading, cell.inset(-3, 0), theme.FIGURE, theme.SOFT_INK)
    canvas.text(_("Total"), total, theme.CAPTION, theme.SOFT_INK)
    for seat, row in enumerate(body.rows(len(seats), 3)):
        best = view.totals[seat] == min(view.totals) < max(view.totals)
        fill = theme.SUN.tint if best else theme.PAPER_SHADE
        canvas.panel(row, fill, radius=10, outline=theme.INK if best else None, line=2)
        name, columns, total = cells(row)
        portrait, name = name.inset(4, 1).cut_left(min(row.h, 48) - 2, 6)
        people.avatar(canvas, portrait, seats[seat].animal, "happy" if best else "calm")
        canvas.text(seats[seat].name, name, theme.LABEL, align="left", wrap=True, may_shorten=True)
        sums = [sum(rounds[number][seat] for number in span) for span in spans]
        mooned = [len(span) == 1 and (span.start, seat) in shot for span in spans]
        for span, points, moon, cell in zip(spans, sums, mooned, columns, strict=True):
            if len(span) > 1:
                canvas.panel(cell.inset(2, 3), theme.PAPER, radius=6, outline=None)
            if moon:
                canvas.image(MOON, Box.around(cell.centre, 26, 26))
            else:
                canvas.text(str(points), cell.inset(3, 0), theme.LABEL)
        before = view.totals[seat] - rounds[-1][seat]
        counted = canvas.motion.follow(("sheet", seat), view.totals[seat], 900, before)
        canvas.text(str(round(counted)), total, theme.HEADING)
        by_round = ", ".join(map(_in_words, spans, sums, mooned))
        label = _("{name}: {total} in all. By round: {rounds}.").format(
            name=seats[seat].name, total=words.points(view.totals[seat]), rounds=by_round
        )
        widgets.readable(canvas, f"row-{seat}", row.inset(0, min(0, row.h - 24) / 2), label, 10)
    title, chart = chart.cut_top(head.h, 2)
    canvas.text(_("Totals by round: lowest wins"), title, theme.CAPTION, theme.SOFT_INK)
    if len(rounds) > 1:
        _draw_chart(canvas, chart, rounds, seats)
    else:
        _draw_bars(canvas, chart, view, seats)


def _draw_bars(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    """A single round has no course to chart, so each row gets a bar."""
    totals = view.totals
    full = max(view.house.play_to or sum(totals), *totals)
    for player, total, row in zip(seats, totals, box.rows(len(seats), 3), strict=True):
        track = Box.around(row.centre, row.w, min(22, row.h - 6))
        canvas.panel(track, theme.PAPER_SHADE, radius=7, outline=None)
        if total:
            bar = track._replace(w=max(10, track.w * total / full))
            canvas.panel(bar, people.hue_of(player.animal).base, radius=7, line=2)


def _draw_chart(
    canvas: Canvas, box: Box, rounds: Sequence[tuple[int, ...]], seats: Sequence[Seat]
) -> None:
    lines = []
    for seat, player in enumerate(seats):
        totals = list(accumulate((points[seat] for points in rounds), initial=0))
        shown = (*range(0, len(rounds), 1 + len(rounds) // MOST_POINTS), len(rounds))
        lines.append(Line(player.animal, [(number, totals[number]) for number in shown]))
    marks = range(len(rounds), 0, -(1 + len(rounds) // 8))
    line_chart(canvas, box, lines, [(number, str(number)) for number in marks])


class SheetDialog(Dialog):
    """Between two rounds it also leads to the review and to the next deal."""

    hue = theme.LEAF

    def __init__(
        self,
        context: Context,
        view: View,
        seats: Sequence[Seat],
        review: Callable[[], object] | None = None,
        next_round: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(context)
        self.is_result = next_round is not None
        self.size = (900, 400 + 22 * (len(seats) - 3) + 44 * bool(words.house_notes(view)))
        self._view, self._seats, self._back = view, seats, 0
        self._review, self._next_round = review, next_round
        self.outdated: Callable[[], bool] = lambda: False
        """Whether the next round has been dealt from elsewhere."""
        self.announce(_("In all: {totals}.").format(totals=words.scores(view.totals, seats)))
        if notes := words.house_notes(view):
            self.announce(" ".join(notes))

    @property
    def leads_on(self) -> bool:
        return self._next_round is not None

    def update(self) -> None:
        if self.outdated():
            self.back()

    def title(self) -> str:
        return _("Score sheet: {round}").format(round=words.round_of(self._view))

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        row, area = area.cut_bottom(50, 14)
        if notes := " ".join(words.house_notes(self._view)):
            line, area = area.cut_bottom(40, 4)
            canvas.text(notes, line, theme.BODY, wrap=True)
        draw_sheet(canvas, area, self._view, self._seats, self._back)
        hidden = len(rounds_of(self._view)) - COLUMNS
        if hidden > 1:
            turns = (
                ("earlier", "back", _("Earlier rounds"), min(hidden, self._back + COLUMNS)),
                ("later", "next", _("Later rounds"), max(0, self._back - COLUMNS)),
            )
            cells = row.cut_left(110)[0].columns(2, 10)
            for (name, sign, label, back), cell in zip(turns, cells, strict=True):
                refusal = _("There are no more rounds.") if back == self._back else None
                press = partial(self._turn_to, back)
                widgets.icon_button(canvas, name, cell, sign, label, press, refusal=refusal)
        choices = [Extra("close", _("Close"), "cross", self.back)]
        if self._review:
            choices.append(Extra("review", _("Coach’s review"), "hint", self._review))
        if self._next_round:
            choices.append(Extra("next-round", _("Next round"), "play", self._go_on))
        main = "next-round" if self._next_round else "close"
        cells = row.cut_right(226 * len(choices) - 12)[0].columns(len(choices), 12)
        for extra, cell in zip(choices, cells, strict=True):
            extra.draw(canvas, cell, main=extra.id == main)

    def _turn_to(self, back: int) -> None:
        self._back = back

    def _go_on(self) -> None:
        if self._next_round:
            self.back()
            self._next_round()
