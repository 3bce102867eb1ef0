"""What a choice of cards comes to, and those that it leaves out in brief: a suit is one sign."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.desktop.faces.pictures import CARD_ASPECT, SuitSign
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.desktop.table.arrange import face
from game.games.cabbages.words import CARD_STYLE, points
from game.text import _, ngettext
from rules.cabbages import cards_set_aside
from rules.cards import Card
from rules.deck import Deck, Suit
from rules.errors import Unreadable

MOST_CARDS, TILES_A_ROW = 6, 13


class Deal(NamedTuple):
    aside: Sequence[Card]
    hand: int
    points: int

    @property
    def hands(self) -> str:
        sentence = ngettext("{count} card each", "{count} cards each", self.hand)
        return sentence.format(count=self.hand)

    @property
    def points_left(self) -> str:
        return _("{points} in play").format(points=points(self.points))

    @property
    def left_out(self) -> str:
        sentence = ngettext("{count} card set aside", "{count} cards set aside", len(self.aside))
        return sentence.format(count=len(self.aside))


def deal_of(seats: int, options: Mapping[str, object], deck: Deck) -> Deal | Unreadable:
    """Or why these options give none."""
    try:
        aside = cards_set_aside(seats, options)
    except Unreadable as fault:
        return fault
    dealt = list((Counter(deck.cards) - Counter(aside)).elements())
    return Deal(aside, len(dealt) // seats, sum(deck.points.get(card, 0) for card in dealt))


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
        cells = area.columns(len(shown), 4, most=area.h / CARD_ASPECT)
        boxes = [Box.around(cell.centre, cell.w, cell.w * CARD_ASPECT) for cell in cells]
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
