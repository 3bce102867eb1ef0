"""Looking again at the last trick and the cards set aside."""

from collections.abc import Callable, Sequence
from math import ceil

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import face, fan, tile, wrapped
from game.host.seats import Seat
from game.text import _
from rules.cabbages import Trick, View
from rules.deck import Deck

MOST_ROWS, TILES_IN_A_ROW = 3, 22
CARDS_IN_A_ROW = 28


def close_button(canvas: Canvas, area: Box, close: Callable[[], object]) -> Box:
    """Puts the button at the foot of `area`, and gives what is left."""
    row, rest = area.cut_bottom(46, 12)
    where = Box.around(row.centre, 200, row.h)
    widgets.button(canvas, "close", where, _("Close"), close, hue=widgets.MAIN, default=True)
    return rest


class LastTrickDialog(Dialog):
    hue = theme.LEAF

    def __init__(self, context: Context, trick: Trick, deck: Deck, seats: Sequence[Seat]) -> None:
        super().__init__(context)
        self.size = (max(560, 60 + 118 * len(seats)), 366)
        self._trick, self._deck, self._seats = trick, deck, seats
        self._verdict = words.taken(trick, seats, deck)
        self._spoken = f"{words.plays(trick, seats, deck)} {self._verdict}"
        self.announce(self._spoken)

    def title(self) -> str:
        return _("The last trick, in the order played")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        area = close_button(canvas, area, self.back)
        widgets.readable(canvas, "trick", area, self._spoken)
        verdict, row = area.cut_bottom(48, 4)
        canvas.text(self._verdict, verdict, theme.LEAD, wrap=True, may_shorten=True)
        plays = self._trick.plays
        for play, cell in zip(plays, row.columns(len(plays), 4, most=124), strict=True):
            name, above = cell.cut_bottom(24, 2)
            card = Box.around(above.centre, 92, 129)
            if play == self._trick.winning:
                hud.draw_halo(canvas, Pose.of(card), theme.WOOD.base)
            canvas.image(face(play.card, self._deck), card, shadow=2.5)
            hud.mark_play(canvas, card, play, self._trick, self._deck, self._seats)
            canvas.text(self._seats[play.seat].name, name, theme.SMALL_LABEL, may_shorten=True)


class SetAsideDialog(Dialog):
    hue = theme.LEAF

    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self._cards, self._deck = view.set_aside, view.deck
        self._rows = ceil(len(self._cards) / CARDS_IN_A_ROW)
        self.size = (560 if len(self._cards) < 7 else 900, min(524, 180 + 134 * self._rows))
        self.announce(words.cards(self._cards, self._deck))

    def title(self) -> str:
        return _("Cards set aside")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        note, area = close_button(canvas, area, self.back).cut_bottom(34, 6)
        canvas.text(_("Nobody holds these, in any round."), note, wrap=True)
        widgets.readable(canvas, "cards", area, words.cards(self._cards, self._deck))
        if self._rows > MOST_ROWS:
            boxes = wrapped(area, len(self._cards), TILES_IN_A_ROW)
            for card, box in zip(self._cards, boxes, strict=True):
                canvas.image(tile(card, self._deck), box)
            return
        each = ceil(len(self._cards) / self._rows)
        for index, row in enumerate(area.rows(self._rows, 6)):
            cards = self._cards[index * each : (index + 1) * each]
            for card, box in zip(cards, fan(row, len(cards), 1.1), strict=True):
                canvas.image(face(card, self._deck), box, shadow=2.5)
