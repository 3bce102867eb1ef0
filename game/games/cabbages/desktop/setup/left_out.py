"""The cards that a match does without, in brief: a whole suit is one sign."""

from collections import Counter
from collections.abc import Sequence

from game.desktop.faces.pictures import SuitSign
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.desktop.table.arrange import face, fan
from game.games.cabbages.words import CARD_STYLE
from rules.cards import Card
from rules.deck import Deck, Suit

MOST_CARDS, TILES_A_ROW = 6, 13


def in_brief(aside: Sequence[Card], deck: Deck) -> list[Suit | Card]:
    gone = Counter(card.suit for card in aside)
    printed = Counter(card.suit for card in deck.cards)
    whole = {suit.code: suit for suit in deck.suits if 0 < gone[suit.code] == printed[suit.code]}
    return [*whole.values(), *(card for card in aside if card.suit not in whole)]


def draw_left_out(canvas: Canvas, area: Box, aside: Sequence[Card], deck: Deck) -> None:
    shown = in_brief(aside, deck)
    if len(shown) > 2 * TILES_A_ROW:
        shown = shown[: 2 * TILES_A_ROW - 1]
        canvas.text("…", area.grid(TILES_A_ROW, 2, 2)[-1], theme.LABEL)
    roomy = len(shown) <= MOST_CARDS
    if roomy:
        boxes = fan(area, len(shown))
    elif len(shown) <= TILES_A_ROW:
        boxes = area.rows(1, most=60)[0].columns(len(shown), 2, most=38)
    else:
        boxes = area.grid(TILES_A_ROW, 2, 2)
    for each, box in zip(shown, boxes, strict=False):
        if isinstance(each, Suit):
            _draw_suit(canvas, box, each, sum(card.suit == each.code for card in aside))
        elif roomy:
            canvas.image(face(each, deck), box, shadow=2)
        else:
            canvas.image(CardTile(each, deck, CARD_STYLE), box)


def _draw_suit(canvas: Canvas, box: Box, suit: Suit, count: int) -> None:
    canvas.panel(box, theme.WHITE, radius=box.w * 0.12, line=2, lip=theme.STONE.base)
    figure, sign = box.inset(1, 4).cut_bottom(box.h * 0.36)
    side = min(sign.w * 0.8, sign.h)
    canvas.image(SuitSign(suit), Box.around(sign.centre, side, side))
    style = theme.LABEL if box.w > 50 else theme.FIGURE
    canvas.text(f"\N{MULTIPLICATION SIGN}{count}", figure, style)
