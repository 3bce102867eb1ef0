"""The panel at the top left: the round, and how the pass or the trick stands."""

from collections.abc import Sequence

from game.desktop.faces.pictures import SuitSign
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.moments import MOON
from game.host.seats import Seat
from game.text import _, ngettext
from rules.cabbages import Passing, Phase, View

ARROWS = {Passing.LEFT: "back", Passing.RIGHT: "next", Passing.ACROSS: "up"}


def draw_status(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    canvas.panel(box, shadow=3)
    head, area = box.inset(6).cut_top(22, 2)
    canvas.panel(head, theme.LEAF.tint, radius=9, outline=None)
    if view.house.shoot_the_moon:
        sign, head = head.cut_right(22)
        in_reach = sum(map(bool, view.round_points)) <= 1 or view.moon is not None
        canvas.image(MOON, sign.inset(2), alpha=1 if in_reach else 0.3)
    canvas.text(words.round_of(view), head.inset(4, 0), theme.SMALL_LABEL)
    if view.phase not in (Phase.PASS, Phase.PLAY):
        canvas.text(_between_rounds(), area.inset(4, 0), theme.CAPTION, wrap=True)
        return
    cells, lines = zip(*(row.cut_left(28, 3) for row in area.rows(3)), strict=True)
    signs = [Box.around(cell.centre, 22, 22) for cell in cells]
    if view.phase is Phase.PLAY:
        _draw_trick(canvas, signs, lines, view, seats)
        return
    hud.draw_role(canvas, signs[0], hud.DEALER)
    hud.draw_role(canvas, signs[1], hud.LEADER)
    canvas.image(icon(ARROWS[view.passing]), signs[2].inset(2))
    for at, (text, line) in enumerate(zip(_of_the_pass(view, seats), lines, strict=True)):
        canvas.text(text, line, theme.BODY, align="left", may_shorten=at < 2)


def status_label(view: View, seats: Sequence[Seat]) -> str:
    return f"{_standing(view, seats)} {words.moon_watch(view, seats)}".rstrip()


def _standing(view: View, seats: Sequence[Seat]) -> str:
    if view.phase is Phase.PASS:
        return ". ".join([words.round_of(view), *_of_the_pass(view, seats)]) + "."
    if view.phase is not Phase.PLAY:
        return f"{words.round_of(view)}. {_between_rounds()}"
    standing = words.standing(view.trick, seats, view.deck)
    return f"{standing} {words.plays(view.trick, seats, view.deck)} {words.round_of(view)}."


def _draw_trick(
    canvas: Canvas, signs: Sequence[Box], lines: Sequence[Box], view: View, seats: Sequence[Seat]
) -> None:
    trick, (suit, points, taker) = view.trick, signs
    canvas.image(SuitSign(view.deck.suit(trick.suit)) if trick.suit else icon("cards"), suit)
    points = points.inset(-2, -1)
    canvas.panel(points, theme.TOMATO.shade if trick.points else theme.SOFT_INK, outline=None)
    canvas.text(str(trick.points), points.inset(2, 1), theme.SMALL_LABEL, theme.WHITE)
    if trick.winner is not None:
        canvas.image(hud.BASKET, taker)
        winner = _("Takes it: {name}").format(name=seats[trick.winner].name)
    else:
        leader = seats[view.turn or 0]
        people.avatar(canvas, taker, leader.animal)
        winner = _("To lead: {name}").format(name=leader.name)
    suit_words = words.suit_in_force(trick, view.deck)
    canvas.text(suit_words, lines[0], theme.BODY, align="left", may_shorten=bool(trick.suit))
    label = ngettext("point in this trick", "points in this trick", trick.points)
    canvas.text(label, lines[1].inset(1, 0), theme.BODY, align="left")
    canvas.text(winner, lines[2], theme.BODY, align="left", may_shorten=True)


def _of_the_pass(view: View, seats: Sequence[Seat]) -> list[str]:
    return [*words.roles(view, seats), words.direction(view.passing)]


def _between_rounds() -> str:
    return _("Red badges are points. The fewest points win.")
