"""How a stored match looks and reads in the list."""

from datetime import date, datetime

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art, icon
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.statistics.summary import Fault, Summary
from game.text import _, pgettext
from game.text.animals import shown_name
from game.text.formats import moment
from game.text.winners import winners_line
from rules.files.decoding import printable

FACE, FACES_WIDTH = 40, 196
DETAIL = theme.Style(theme.Face.BODY, 15)


def describe(entry: Summary | Fault) -> str:
    if isinstance(entry, Fault):
        return f"{printable(entry.file)}. {entry.cause}"
    return f"{heading(entry)}. {_names(entry)}. {_outcome(entry)}"


def heading(entry: Summary | Fault) -> str:
    if isinstance(entry, Fault):
        return printable(entry.file)[:60]
    return f"{_(GAMES[entry.game].title)} · {_date(entry)}"


def draw_cover(canvas: Canvas, box: Box, game: str) -> None:
    canvas.image(Art(GAMES[game].cover), box)
    canvas.panel(box, None, radius=box.w / 20, line=2)


def draw_match(canvas: Canvas, face: Box, summary: Summary, unsaved: bool = False) -> None:
    cover, face = face.inset(8, 5).cut_left((face.h - 10) * 1.2, 12)
    what, face = face.cut_left(168, 8)
    faces, face = face.cut_left(min(FACES_WIDTH, (FACE + 4) * max(4, len(summary.seats))), 12)
    sign, status = face.cut_right(66, 6)
    draw_cover(canvas, cover, summary.game)
    when = _("Not saved") if unsaved else _date(summary)
    _two_lines(canvas, what, _(GAMES[summary.game].title), when, own_words=False)
    if unsaved:
        mark = Box.around((cover.right - 4, cover.bottom - 12), 28, 28)
        canvas.panel(mark, theme.WHITE, radius=14, line=2)
        canvas.image(icon("warning", theme.TOMATO.shade), mark.inset(5))
    _draw_faces(canvas, faces, summary)
    _two_lines(canvas, status, _outcome(summary), _names(summary), own_words=True)
    action = ("eye", _("Watch")) if summary.over else ("play", pgettext("match", "Play"))
    widgets.signed(canvas, sign, *action)


def draw_nothing(canvas: Canvas, box: Box, title: str, text: str) -> None:
    """Three animals keep an empty page company."""
    faces, words = Box.around(box.centre, min(box.w, 640), 240).cut_top(124, 10)
    for animal, way in (("fox", -1), ("frog", 1), ("owl", 0)):
        side = 92 if way else 124
        disc = Box(faces.centre[0] + way * 98 - side / 2, faces.bottom - side, side, side)
        people.avatar(canvas, disc, animal, "happy")
    head, words = words.cut_top(46, 2)
    canvas.text(title, head, theme.TITLE)
    canvas.text(text, words, theme.LEAD, valign="top", wrap=True)


def draw_fault(canvas: Canvas, face: Box, fault: Fault) -> None:
    sign, words = face.inset(8, 5).cut_left(54, 12)
    canvas.image(icon("warning", theme.TOMATO.shade), Box.around(sign.centre, 34, 34))
    title = _("This saved game could not be opened: {file}").format(file=printable(fault.file))
    _two_lines(canvas, words, title, fault.cause, own_words=True)


def _two_lines(canvas: Canvas, box: Box, first: str, second: str, *, own_words: bool) -> None:
    above, below = box.cut_top(box.h * 0.54)
    canvas.text(first, above, theme.LABEL, align="left", may_shorten=own_words)
    canvas.text(second, below, DETAIL, align="left", may_shorten=own_words)


def _draw_faces(canvas: Canvas, box: Box, summary: Summary) -> None:
    side = min(FACE, box.w / len(summary.seats) - 1)
    step = min(side + 4, box.w / len(summary.seats))
    for number, seat in enumerate(summary.seats):
        disc = Box(box.x + number * step, box.centre[1] - side / 2 + 2 * summary.over, side, side)
        people.avatar(canvas, disc, seat.animal, "happy" if seat.won else "calm", bool(seat.bot))
        if seat.won:
            canvas.image(badges.CROWN, Box.around((disc.centre[0], disc.y), 24, 17))


def _date(summary: Summary) -> str:
    return moment(datetime.fromisoformat(summary.when), date.today())


def _names(summary: Summary) -> str:
    return ", ".join(shown_name(seat.name, seat.animal) for seat in summary.seats)


def _outcome(summary: Summary) -> str:
    if summary.over:
        won = (seat for seat in summary.seats if seat.won)
        return winners_line([shown_name(seat.name, seat.animal) for seat in won])
    return GAMES[summary.game].spec.statistics.describe_progress(*summary.progress)
