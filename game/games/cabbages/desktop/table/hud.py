"""The players at their places, with their points, and the marks on a trick's cards."""

from collections.abc import Collection, Sequence

from game.desktop.faces.pictures import CARD_ASPECT, CardBack, SuitSign
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, Drawing
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import Mood
from game.desktop.ui.still import still
from game.games.cabbages import words
from game.games.cabbages.desktop.table.arrange import Layout
from game.games.cabbages.hands import feared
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
DEALER, LEADER = "cards", "flag"


def draw_players(
    canvas: Canvas,
    layout: Layout,
    view: View,
    seats: Sequence[Seat],
    due: Sequence[int],
    open_hands: Collection[int] = (),
) -> None:
    for seat, size in enumerate(view.hand_sizes if view.phase in (Phase.PASS, Phase.PLAY) else ()):
        _draw_slot(canvas, layout.slot(seat).inset(4), seats[seat].animal, seat == view.turn)
        _draw_held(canvas, layout.held(seat), min(size, MOST_BACKS) * (seat != view.seat))
    for seat, player in enumerate(seats):
        box, follow = layout.plate(seat), canvas.motion.follow
        total = round(follow(("total", seat), view.totals[seat], COUNT_MS))
        gained = round(follow(("gained", seat, view.round % 2), view.round_points[seat], COUNT_MS))
        detail = _("Round +{points}").format(points=gained)
        if view.phase is Phase.PASS:
            detail, gained = _detail(view, seat), 0
        _draw_plate(canvas, box, player, seat in due, mood(view, seat), detail, gained > 0, total)
        if role := _role(view, seat):
            draw_role(canvas, Box(box.x - 6, box.y - 4, 22, 22), role)
        if seat in open_hands:
            sign = Box(box.x + box.h - 17, box.bottom - 17, 20, 20)
            badges.badge(canvas, sign, "eye", theme.LEAF.shade)


def draw_role(canvas: Canvas, box: Box, role: str) -> None:
    badges.badge(canvas, box, role, theme.WHITE if role == DEALER else theme.SKY.base, theme.INK)


def _role(view: View, seat: int) -> str | None:
    if seat == view.dealer:
        return DEALER
    return LEADER if seat == view.opener and view.phase is Phase.PASS else None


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
    stung = play == trick.winning and trick.points > 0
    people.avatar(canvas, owner, seats[play.seat].animal, "sorry" if stung else "calm")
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
    canvas: Canvas,
    box: Box,
    player: Seat,
    due: bool,
    mood: Mood,
    detail: str,
    costly: bool,
    total: int,
) -> None:
    if due:
        canvas.panel(box.inset(-5), theme.WHITE, radius=box.h, line=2)
    canvas.panel(box, theme.SUN.base if due else theme.PAPER, radius=box.h, shadow=0 if due else 3)
    portrait, rest = box.cut_left(box.h, 5)
    people.seated(canvas, portrait, player, mood)
    right, rest = rest.inset(0, 4).cut_right(46, 8)
    name, below = rest.cut_top(19)
    canvas.text(player.name, name, theme.SMALL_LABEL, align="left", may_shorten=True)
    if costly:
        canvas.panel(below.inset(-3, 0), theme.TOMATO.tint, radius=7, outline=None)
    canvas.text(detail, below, theme.CAPTION, align="left")
    pill = right.moved(-7, 0).inset(0, 1)
    canvas.panel(pill, theme.TOMATO.shade, radius=10, outline=None)
    word, figure = pill.cut_top(16, -3)
    canvas.text(_("Total"), word.moved(0, 1).inset(2, 1), theme.CAPTION, theme.WHITE)
    canvas.text(str(total), figure.inset(5, 0), theme.LABEL, theme.WHITE)


def plate_label(view: View, seat: int, seats: Sequence[Seat]) -> str:
    label = f"{words.score(view, seat, seats)} {_detail(view, seat)}."
    return f"{label} {words.roles(view, seats)[0]}." if seat == view.dealer else label


def _detail(view: View, seat: int) -> str:
    if view.phase is Phase.PASS:
        return _("Passed") if view.has_passed[seat] else _("Choosing")
    count = view.tricks_taken[seat]
    if not count:
        return _("No tricks")
    return ngettext("{count} trick", "{count} tricks", count).format(count=count)


def mood(view: View, seat: int) -> Mood:
    """Faces answer a finished trick that holds points, the Jack of Rainbows and a shot moon."""
    trick = view.trick
    if view.moon is not None:
        return "happy" if seat == view.moon else "sorry"
    if len(trick.plays) < view.seats:
        threat = any(play.card == feared(view.deck) for play in trick.plays)
        return "sorry" if threat and seat == trick.winner else "calm"
    if not trick.points:
        return "calm"
    others = (points for at, points in enumerate(view.round_points) if at != trick.winner)
    shooting = view.house.shoot_the_moon and not any(view.hand_sizes) and not any(others)
    return "sorry" if (seat == trick.winner) != shooting else "happy"
