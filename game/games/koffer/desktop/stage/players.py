"""Draws the players: their plates, the one in the limelight, who is next, and the hand."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, icon
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.people import Mood
from game.desktop.ui.still import still
from game.games.koffer.desktop.faces import BACK, picture_of
from game.games.koffer.desktop.stage import signs, surfaces
from game.games.koffer.desktop.stage.bubble import draw_bubble
from game.games.koffer.desktop.stage.captions import captioned
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.layout import squares
from game.games.koffer.desktop.stage.panels import draw_button
from game.games.koffer.desktop.stage.railway import draw_station
from game.host.seats import Seat

# Little cards any closer than this could not be counted.
LEAST_CARD_STEP = 8
HOURGLASS_WIDTH = 62


def draw_players(canvas: Canvas, frame: Frame) -> None:
    moment = frame.moment
    if moment.view.train:
        draw_station(canvas, frame, moment.view.train)
    else:
        _draw_plates(canvas, frame)
    if moment.crowned:
        column = frame.layout.bubble
        cup = Box.around((column.centre[0], frame.layout.table.centre[1]), column.w, column.w)
        canvas.image(Art("koffer/trophy"), cup, shadow=4)
        return
    _draw_limelight(canvas, frame)
    draw_bubble(canvas, frame)
    _draw_next_up(canvas, frame)
    _draw_gone(canvas, frame)
    _draw_pointer(canvas, frame)


def draw_caption(canvas: Canvas, frame: Frame) -> None:
    """What the voice last said, and beside it any button that is not part of the game."""
    area, aside = frame.layout.caption, frame.layout.aside
    for control_id, sign in (("look-again", "eye"), ("skip", "skip")):
        if control_id in frame.controls:
            draw_button(canvas, frame, control_id, aside, icon(sign), widgets.PLAIN)
            area = Box.around(area.centre, 2 * (aside.x - 10 - area.centre[0]), area.h)
    if frame.line:
        words = captioned(frame.line, frame.moment, frame.seats)
        if canvas.text_width(words, theme.LEAD) > area.w - 28:
            area = area.inset(0, -5)
        widgets.ribbon(canvas, area, words, theme.LEAD, theme.PAPER, theme.INK)
    if frame.offering_look:
        above = Box.around((aside.x + 56, aside.y - 22 + 6 * frame.sway(3)), 72, 48)
        signs.hand(canvas, above, False, 90)


def _draw_plates(canvas: Canvas, frame: Frame) -> None:
    moment, sizes = frame.moment, frame.moment.view.suitcase_sizes
    for seat, (player, box) in enumerate(zip(frame.seats, frame.layout.seats, strict=True)):
        due = seat == moment.seat
        secret = moment.counting and seat not in moment.counted
        mood, cards = moment.mood if due else "calm", None if secret else sizes[seat]
        _draw_plate(canvas, box, player, due, mood, cards, max(sizes))


@still
def _draw_plate(
    canvas: Canvas, box: Box, player: Seat, due: bool, mood: Mood, cards: int | None, most: int
) -> None:
    if due:
        canvas.panel(box.inset(-4), theme.WHITE, radius=22, line=2)
    canvas.panel(box, theme.SUN.base if due else theme.PAPER, radius=18, shadow=3 * (not due))
    head, rest = box.inset(4, 3).cut_left(min(52, box.w * 0.29), 4)
    head = Box.around(head.centre, head.w, head.w)
    people.seated(canvas, head, player, mood)
    below, name = rest.cut_bottom(20)
    canvas.text(player.name, name, theme.SMALL_LABEL, align="left", wrap=True, may_shorten=True)
    case, below = below.cut_left(24, 5)
    canvas.image(signs.suitcase(player.animal), case)
    if cards is None:
        return
    number, strip = below.cut_left(24, 2)
    canvas.text(str(cards), number, theme.SMALL_LABEL, align="left")
    strip = strip._replace(w=strip.w - 8).inset(2)
    if strip.h + most * LEAST_CARD_STEP <= strip.w:
        signs.little_cards(canvas, strip, cards, most)


def _draw_limelight(canvas: Canvas, frame: Frame) -> None:
    moment, layout = frame.moment, frame.layout
    if moment.seat is None:
        area = Box(layout.bubble.x, layout.animal.y, layout.bubble.w, layout.animal.h)
        for player, cell in zip(frame.seats, squares(area, len(frame.seats)), strict=True):
            people.avatar(canvas, cell.inset(2), player.animal, moment.mood, bool(player.bot))
        return
    player = frame.seats[moment.seat]
    hop = 12 * abs(frame.sway(2)) if moment.mood == "happy" else 0
    shake = 6 * frame.sway(3) if moment.mood == "sorry" else 0
    head = layout.animal.moved(shake, -hop)
    people.avatar(canvas, head, player.animal, moment.mood, bool(player.bot))
    opened = moment.right is True or moment.row is not None
    canvas.image(signs.suitcase(frame.owner, opened), layout.suitcase, shadow=3)


def _draw_next_up(canvas: Canvas, frame: Frame) -> None:
    """There is nothing to press while the sand runs. An arrow leads on to whoever is next."""
    moment, area = frame.moment, frame.layout.spotlight
    if not moment.watching:
        return
    if moment.large or moment.gone:
        pill = area.cut_right(HOURGLASS_WIDTH)[0]
        glass, rest = pill.inset(5).cut_top(40)
        sign, head = rest.cut_top(24)
    else:
        pill = area.inset(0, 24)
        glass, rest = pill.inset(8).cut_left(64)
        sign, head = rest.cut_left(52, 6)
    if moment.next_up is None:
        pill = Box.around(pill.centre, HOURGLASS_WIDTH, 84)
        glass = pill.inset(10)
    canvas.panel(pill, theme.PAPER, radius=min(pill.w, pill.h) / 2, shadow=3)
    pose = Pose.of(glass.inset(3), 20 * frame.sway(2))
    canvas.image(signs.HOURGLASS, pose, fleeting=frame.progress < 1)
    if moment.next_up is not None:
        player = frame.seats[moment.next_up]
        signs.arrow(canvas, sign.inset(2), 90 if moment.large else 0)
        people.avatar(canvas, head, player.animal, bot=bool(player.bot))


def _draw_gone(canvas: Canvas, frame: Frame) -> None:
    """A piece of the table, with a gap where the card was. Where it went is not told."""
    moment, area = frame.moment, frame.layout.spotlight
    if not moment.gone or moment.named is None:
        return
    area = area.cut_right(HOURGLASS_WIDTH, 6)[1]
    surfaces.cloth(canvas, area)
    neighbours, rest = area.inset(9, 0).cut_left(34, 6)
    gap = Box.around(rest.centre, rest.w, rest.w)
    for side in (-1, 1):
        canvas.image(BACK, Box.around(neighbours.centre, 34, 34).moved(0, 20 * side))
    surfaces.empty_place(canvas, gap)
    canvas.image(picture_of(moment.named), gap.inset(10), alpha=0.22)
    badges.badge(canvas, signs.corner(gap, 34), "eye-off", theme.WHITE, theme.INK)


def _draw_pointer(canvas: Canvas, frame: Frame) -> None:
    if not frame.waiting:
        return
    button, above = frame.layout.spotlight.cut_bottom(44, 4)
    _draw_helps(canvas, frame, button)
    if not frame.pointing or frame.studying or frame.offering_look:
        return
    leftwards = not frame.on_cards
    reach = (34 + 14 * frame.sway(3)) * (-1 if leftwards else 1)
    middle = above if {"hint", "ask"} & frame.controls.keys() else frame.layout.spotlight
    where = Box.around(middle.centre, 117, 78).moved(reach, 0)
    signs.hand(canvas, where, leftwards)


def _draw_helps(canvas: Canvas, frame: Frame, row: Box) -> None:
    """The light bulb, which is grey while it has nothing to give, and a bot to ask."""
    view, ask = frame.moment.view, frame.controls.get("ask")
    bulb = row.inset(30, 0)
    if ask:
        box, bulb = row.cut_right(84, 6) if "hint" in frame.controls else (bulb, bulb)
        face = widgets.tile(canvas, ask._replace(box=box))
        head, sign = Box.around(face.centre, 72, 36).columns(2)
        friend = next(frame.seats[seat] for seat in view.friends if frame.seats[seat].bot)
        people.avatar(canvas, head, friend.animal, bot=True)
        canvas.image(icon("question"), sign.inset(4))
    if view.may_ask_clue or view.recital:
        draw_button(canvas, frame, "hint", bulb, signs.BULB, widgets.PLAIN)
    else:
        draw_button(canvas, frame, "hint", bulb, icon("hint"), widgets.UNUSABLE)


def draw_phone(canvas: Canvas, frame: Frame) -> None:
    """In place of the pointing hand: the next step is on a phone."""
    where = Box.around(frame.layout.spotlight.centre, 76, 76)
    badges.badge(canvas, where, "phone", theme.SUN.base, theme.INK)
