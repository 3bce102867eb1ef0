"""What is always in view: the players with their totals, and how the trick stands."""

from collections.abc import Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, SuitSign
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, Drawing, icon
from game.desktop.ui import people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import Mood
from game.desktop.ui.still import still
from game.games.cabbages import words
from game.games.cabbages.desktop.table.arrange import Layout
from game.host.seats import Seat
from game.text import _, ngettext
from rules.cabbages import Phase, Play, Trick, View
from rules.deck import Deck

BASKET = Art("tables/props/basket")
"""Marks who takes a trick, which is no honour."""
# Cool enough to turn a cream card a clean grey, and dark enough to show without colour.
DIMMED = "#6F7BA0"
COUNT_MS = 900
MOST_BACKS = 7


def draw_all(
    canvas: Canvas, layout: Layout, view: View, seats: Sequence[Seat], due: Sequence[int]
) -> None:
    if view.phase in (Phase.PASS, Phase.PLAY):
        for seat, player in enumerate(seats):
            _draw_slot(canvas, layout.slot(seat).inset(4), player.animal, seat == view.turn)
    _draw_status(canvas, layout.anchors["status"], view, seats)
    if view.phase in (Phase.PASS, Phase.PLAY):
        for seat, size in enumerate(view.hand_sizes):
            _draw_held(canvas, layout.held(seat), min(size, MOST_BACKS) * (seat != view.seat))
    for seat, player in enumerate(seats):
        total = round(canvas.motion.follow(("total", seat), view.totals[seat], COUNT_MS))
        box, mood = layout.plate(seat), _mood(view, seat)
        _draw_plate(canvas, box, player, seat in due, mood, _detail(view, seat), total)


@still
def _draw_slot(canvas: Canvas, slot: Box, animal: str, due: bool) -> None:
    """A player's place on the mat, while it is empty."""
    edge = theme.SUN.base if due else theme.LEAF.shade
    canvas.panel(slot, None, radius=8, outline=edge, line=3.5 if due else 2)
    portrait = Box.around(slot.centre, 46, 46)
    canvas.image(Art(f"avatars/{animal}-calm"), portrait, alpha=0.9 if due else 0.3)


@still
def _draw_held(canvas: Canvas, box: Box, count: int) -> None:
    """A small fan of backs for a hand that is not on show."""
    (x, y), h = box.centre, box.h - 2
    for index in range(count):
        at = index - (count - 1) / 2
        canvas.image(CardBack(), Pose(x + 6 * at, y + 0.4 * at**2, h / CARD_ASPECT, h, 6 * at))


def draw_halo(canvas: Canvas, card: Pose, colour: str = theme.WHITE) -> None:
    halo = Drawing(90, 121, f'<rect width="90" height="121" rx="12" fill="{colour}"/>')
    canvas.image(halo, card._replace(w=card.w + 10, h=card.h + 10))


def dim(canvas: Canvas, card: Box) -> None:
    canvas.panel(card, DIMMED, radius=card.w * 0.09, outline=None, opacity=0.45)


def mark_play(
    canvas: Canvas, card: Box, play: Play, trick: Trick, deck: Deck, seats: Sequence[Seat]
) -> None:
    """Whose card it is, whether it is winning, and the suit that a New Rule named."""
    owner = Box.around((card.right + 3, card.bottom - 16), 30, 30)
    people.avatar(canvas, owner, seats[play.seat].animal)
    if play == trick.winning:
        canvas.image(BASKET, Pose(card.right + 4, card.y + 12, 36, 36))
    mark_named_suit(canvas, card, play, trick.on_led, deck)


def mark_named_suit(canvas: Canvas, card: Box, play: Play, on_led: bool, deck: Deck) -> None:
    if play.suit and not on_led:
        side = card.w * 0.56
        disc = Box.around((card.x + card.w * 0.42, card.y + card.h * 0.56), side, side)
        canvas.panel(disc, theme.WHITE, radius=side / 2, line=2)
        canvas.image(SuitSign(deck.suit(play.suit)), disc.inset(side / 6))


@still
def _draw_plate(
    canvas: Canvas, box: Box, player: Seat, due: bool, mood: Mood, detail: str, total: int
) -> None:
    if due:
        canvas.panel(box.inset(-5), theme.WHITE, radius=box.h, line=2)
    canvas.panel(box, theme.SUN.base if due else theme.PAPER, radius=box.h, shadow=0 if due else 3)
    portrait, rest = box.cut_left(box.h, 5)
    people.seated(canvas, portrait, player, mood)
    right, rest = rest.inset(0, 4).cut_right(46, 8)
    name, below = rest.cut_top(19)
    canvas.text(player.name, name, theme.SMALL_LABEL, align="left", may_shorten=True)
    canvas.text(detail, below, theme.CAPTION, align="left")
    pill = right.moved(-7, 0).inset(0, 1)
    canvas.panel(pill, theme.TOMATO.shade, radius=10, outline=None)
    word, figure = pill.cut_top(16, -3)
    canvas.text(_("Total"), word.moved(0, 1).inset(2, 1), theme.CAPTION, theme.WHITE)
    canvas.text(str(total), figure.inset(5, 0), theme.LABEL, theme.WHITE)


def plate_label(view: View, seat: int, seats: Sequence[Seat]) -> str:
    return _("{name}: {total} in all, {points} this round. {detail}.").format(
        name=seats[seat].name,
        total=words.points(view.totals[seat]),
        points=words.points(view.round_points[seat]),
        detail=_detail(view, seat),
    )


def _draw_status(canvas: Canvas, box: Box, view: View, seats: Sequence[Seat]) -> None:
    canvas.panel(box, shadow=3)
    head, area = box.inset(6).cut_top(22, 2)
    canvas.panel(head, theme.LEAF.tint, radius=9, outline=None)
    canvas.text(words.round_of(view), head.inset(4, 0), theme.SMALL_LABEL)
    if view.phase is not Phase.PLAY:
        canvas.text(_between_tricks(view), area.inset(4, 0), theme.CAPTION, wrap=True)
        return
    trick = view.trick
    signs, lines = zip(*(row.cut_left(28, 3) for row in area.rows(3)), strict=True)
    suit, points, taker = (Box.around(sign.centre, 22, 22) for sign in signs)
    canvas.image(SuitSign(view.deck.suit(trick.suit)) if trick.suit else icon("cards"), suit)
    points = points.inset(-2, -1)
    canvas.panel(points, theme.TOMATO.shade if trick.points else theme.SOFT_INK, outline=None)
    canvas.text(str(trick.points), points.inset(2, 1), theme.SMALL_LABEL, theme.WHITE)
    if trick.winner is not None:
        canvas.image(BASKET, taker)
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


def status_label(view: View, seats: Sequence[Seat]) -> str:
    if view.phase is not Phase.PLAY:
        return f"{words.round_of(view)}. {_between_tricks(view)}"
    standing = words.standing(view.trick, seats, view.deck)
    return f"{standing} {words.plays(view.trick, seats, view.deck)} {words.round_of(view)}."


def _between_tricks(view: View) -> str:
    if view.phase is Phase.PASS:
        return _("Everyone passes three cards to the next player.")
    return _("Red badges are points. The fewest points win.")


def _detail(view: View, seat: int) -> str:
    if view.phase is Phase.PASS:
        return _("Passed") if view.has_passed[seat] else _("Choosing")
    count = view.tricks_taken[seat]
    if not count:
        return _("No tricks")
    return ngettext("{count} trick", "{count} tricks", count).format(count=count)


def _mood(view: View, seat: int) -> Mood:
    """Faces answer a finished trick that holds points."""
    if len(view.trick.plays) < view.seats or not view.trick.points:
        return "calm"
    return "sorry" if seat == view.trick.winner else "happy"
