"""Draws the speech bubble: what is said, in pictures."""

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import Art, Drawing, icon, tinted
from game.desktop.ui import badges
from game.desktop.ui.canvas import Canvas
from game.games.koffer.desktop.faces import BACK, PictureCard
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.frame import Frame
from game.games.koffer.desktop.stage.moment import Moment, Panel
from game.games.koffer.desktop.stage.railway import ENGINE

_TAIL = Drawing(
    30,
    22,
    f'<path d="M2 0V2L12 20L28 2V0Z" fill="{theme.WHITE}"/>'
    f'<path d="M2 3L12 20L28 3" fill="none" stroke="{theme.INK}" stroke-width="2.5"/>',
)


def draw_bubble(canvas: Canvas, frame: Frame) -> None:
    moment, bubble = frame.moment, frame.layout.bubble
    canvas.panel(bubble, theme.WHITE, radius=30, shadow=3)
    canvas.image(_TAIL, Box(frame.layout.animal.centre[0] - 8, bubble.bottom - 4, 30, 22))
    inner = bubble.inset(10)
    main, side = inner.cut_right(inner.h, 4)
    side = Box.around(side.centre, side.w, side.w)
    if moment.train_comes or moment.all_aboard:
        canvas.image(ENGINE, inner.moved(10 * frame.sway(2), 0))
    elif moment.panel is Panel.YOUNGEST:
        canvas.image(Art("koffer/youngest"), inner)
    elif moment.panel is Panel.LOOK and moment.view.looking:
        arrow, eyes = inner.inset(6).cut_right(52, 8)
        canvas.image(Art("koffer/eyes"), eyes)
        if frame.studying:
            signs.arrow(canvas, arrow)
        else:
            badges.verdict(canvas, Box.around(arrow.centre, arrow.w, arrow.w), True)
    elif moment.panel is Panel.LOOK:
        canvas.image(icon("eye-off"), side.inset(6))
        canvas.image(BACK, main.inset(10))
    elif moment.panel is Panel.TALLY:
        _draw_count(canvas, moment, inner, side, main)
    elif moment.panel is Panel.JOKE:
        canvas.image(Art("koffer/laugh"), Pose.of(inner, 14 * frame.sway(4)), fleeting=True)
    elif moment.panel is Panel.AWAY and moment.nonsense:
        _draw_boxed(canvas, inner, [card.card for card in (moment.nonsense, moment.lost) if card])
    elif moment.gone and moment.named:
        canvas.image(icon("eye-off"), side.inset(6))
        signs.sticker(canvas, main, moment.named, theme.STONE.tint, 0.5)
    elif moment.panel is Panel.AWAY:
        canvas.image(signs.BOX, inner)
    elif moment.seat is None:
        badges.verdict(canvas, Box.around(inner.centre, 76, 76), True)
    else:
        case = signs.suitcase(frame.owner, opened=True)
        canvas.image(signs.BOX if moment.box_in_panel else case, side)
        _draw_named(canvas, moment, main)


def _draw_boxed(canvas: Canvas, inner: Box, cards: list[str]) -> None:
    """Every card that goes into the box, an arrow, and the box."""
    left, rest = inner.inset(4, 0).cut_left(60, 2)
    for card, cell in zip(cards, left.rows(len(cards), 2), strict=True):
        canvas.image(PictureCard(card), cell)
    sign, box = rest.cut_left(34, 2)
    signs.arrow(canvas, sign)
    canvas.image(signs.BOX, box)


def _draw_count(canvas: Canvas, moment: Moment, inner: Box, side: Box, main: Box) -> None:
    """The number, beside the very card that it counts."""
    if moment.count is None:
        canvas.image(tinted("koffer/suitcase-closed", theme.TEAL), inner)
    else:
        if moment.mood == "happy":
            canvas.image(signs.STAR, side)
        elif moment.row and moment.count and (card := moment.row[moment.count - 1]):
            canvas.image(PictureCard(card), side.inset(3).moved(4, 0))
        else:
            canvas.image(tinted("koffer/suitcase-open", theme.TEAL), side)
        canvas.text(str(moment.count), main, theme.BANNER)


def _draw_named(canvas: Canvas, moment: Moment, disc: Box) -> None:
    if moment.named:
        signs.sticker(canvas, disc, moment.named)
        if moment.right is not None and not moment.large:
            badges.verdict(canvas, signs.corner(disc.inset(4), 40), moment.right)
    elif moment.mood == "happy":
        canvas.image(signs.STAR, disc.inset(12))
    else:
        canvas.panel(disc, theme.PAPER, radius=disc.w / 2, outline=theme.WOOD.tint, line=2)
        canvas.image(icon("question", theme.SOFT_INK), disc.inset(22))
