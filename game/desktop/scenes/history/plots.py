"""The charts and figures of the statistics page."""

from collections.abc import Sequence
from datetime import date

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.charts import Line, line_chart
from game.games.catalog import GAMES
from game.statistics.figures import Tally
from game.storage.family.profiles import Profile
from game.text import _
from game.text.formats import day_and_month, month_and_year

MOST_WEEKS = 52


def wins_line(tally: Tally) -> str:
    if not tally.finished:
        return _("No match finished")
    return _("Won {wins} of {matches}").format(wins=tally.wins, matches=tally.finished)


def figures(game: str, tally: Tally) -> list[tuple[str, str]]:
    words = GAMES[game].spec.statistics
    usual, best = tally.overall(words.usual.reduce), tally.overall(words.best.reduce)
    share = round(100 * tally.wins / tally.finished) if tally.finished else None
    return [
        (_("Matches won"), "–" if share is None else _("{percent}%").format(percent=share)),
        (_(words.usual.label), "–" if usual is None else words.value(usual)),
        (_(words.best.label), "–" if best is None else words.value(best)),
    ]


def draw_figures(canvas: Canvas, row: Box, game: str, tally: Tally) -> None:
    for (label, value), cell in zip(figures(game, tally), row.columns(3, 10), strict=True):
        canvas.panel(cell, theme.SUN.tint, outline=None)
        above, below = cell.inset(8, 4).cut_top(40)
        canvas.text(value, above, theme.TITLE)
        canvas.text(label, below, theme.BODY)


def draw_wins(
    canvas: Canvas, box: Box, family: Sequence[tuple[Profile, Tally]], player: Profile
) -> None:
    """A bar for everyone who has finished a match, most wins first."""
    area = _titled(canvas, box, _("Wins in the family"))
    bars = [(other, tally.wins) for other, tally in family if tally.finished or other == player]
    bars.sort(key=lambda bar: -bar[1])
    most, height = max(1, bars[0][1]), min(42, area.h / len(bars))
    for place, (other, wins) in enumerate(bars):
        row = Box(area.x, area.y + place * height, area.w, height)
        if other == player:
            canvas.panel(row.inset(-4, 0), theme.PAPER_SHADE, radius=height / 2, outline=None)
        face, track = row.cut_left(height, 6)
        people.avatar(canvas, face.inset(height / 16), other.animal)
        length = max(8, (track.w - 48) * wins / most) if wins else 0
        bar, words = track.cut_left(length, 6)
        if wins:
            hue = people.hue_of(other.animal)
            canvas.panel(bar.inset(0, height * 0.2), hue.base, radius=4, line=1.5)
        canvas.text(str(wins), words, theme.SMALL_LABEL, align="left")


def draw_weeks(canvas: Canvas, box: Box, game: str, tally: Tally, animal: str) -> None:
    words = GAMES[game].spec.statistics
    area = _titled(canvas, box, _(words.weekly.label))
    weeks = tally.by_week(words.weekly.reduce)[-MOST_WEEKS:]
    if not weeks:
        canvas.panel(area, theme.PAPER_SHADE, outline=None)
        canvas.text(_(words.nothing), area.inset(20), theme.BODY, theme.SOFT_INK, wrap=True)
        return
    points = [(monday.toordinal(), value) for monday, value in weeks]
    first, last = points[0][0], points[-1][0]
    span = (last - first) // 7
    write = month_and_year if span > MOST_WEEKS else day_and_month
    days = range(last, first - 1, -7 * (span // 4 + 1))
    labels = [(day, write(date.fromordinal(day))) for day in days]
    line_chart(canvas, area, [Line(animal, points)], labels, words.axis)


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    head, area = box.cut_top(24, 4)
    canvas.text(title, head, theme.BODY, theme.SOFT_INK, align="left")
    return area
