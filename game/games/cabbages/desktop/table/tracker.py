"""Which point cards have gone, to whom, and which are still out."""

from collections.abc import Sequence

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table.arrange import face, fan, tile, wrapped
from game.games.cabbages.desktop.table.dialogs import SetAsideDialog
from game.games.cabbages.tracking import Gone, tally
from game.host.ports import Port
from game.host.seats import Seat
from game.text import _
from rules.cabbages import View

MOST_FACES, TILES_IN_A_ROW = 26, 44


class TrackerDialog(Dialog):
    hue = theme.LEAF
    size = (900, 490)

    def __init__(self, context: Context, port: Port[View], seats: Sequence[Seat]) -> None:
        super().__init__(context)
        self._view, self._tally, self._seats = port.view, tally(port), seats

    def title(self) -> str:
        return _("Where are the points?")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        row, area = area.cut_bottom(46, 12)
        found = self._tally
        if sentence := found.of_the_feared(self._seats):
            line, area = area.cut_top(34, 6)
            canvas.text(sentence, line, theme.HEADING, may_shorten=True)
        if moon := words.moon_watch(self._view, self._seats):
            line, area = area.cut_top(22, 6)
            canvas.text(moon, line, may_shorten=True)
        above, below = area.rows(2, 8)
        out = [Gone(card, None) for card in found.out]
        self._draw_row(canvas, "out", above, theme.TOMATO.tint, found.out_title, out)
        self._draw_row(canvas, "gone", below, theme.PAPER_SHADE, found.gone_title, found.gone)
        aside, close = row.columns(2, 12, most=220)
        none = None if self._view.set_aside else _("No cards are set aside.")
        show = self._show_set_aside
        widgets.button(canvas, "set-aside", aside, _("Set aside"), show, icon="cards", refusal=none)
        widgets.button(
            canvas, "close", close, _("Close"), self.back, hue=widgets.MAIN, default=True
        )

    def _draw_row(
        self, canvas: Canvas, name: str, box: Box, fill: str, title: str, cards: Sequence[Gone]
    ) -> None:
        deck = self._view.deck
        canvas.panel(box, fill, outline=None)
        widgets.readable(
            canvas, name, box, f"{title}. {words.cards((it.card for it in cards), deck)}"
        )
        head, area = box.inset(12, 6).cut_top(26, 4)
        canvas.text(title, head, theme.LABEL, align="left")
        roomy = len(cards) <= MOST_FACES
        boxes = fan(area, len(cards)) if roomy else wrapped(area, len(cards), TILES_IN_A_ROW, 1)
        for (card, taker), place in zip(cards, boxes, strict=True):
            canvas.image(face(card, deck) if roomy else tile(card, deck), place, shadow=2 * roomy)
            if taker is not None and roomy:
                owner = Box(place.x - 1, place.bottom - 30, 32, 32)
                people.avatar(canvas, owner, self._seats[taker].animal, "sorry")

    def _show_set_aside(self) -> None:
        self.context.scenes.push(SetAsideDialog(self.context, self._view))
