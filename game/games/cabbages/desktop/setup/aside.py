"""Choosing the cards to set aside (C1, C2) on a picture of the deck. What is bright is dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.desktop.faces.pictures import SuitSign
from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Art
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.decks import chosen_deck, deck_options
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.games.cabbages import words
from game.games.cabbages.desktop.double_click import DoubleClick
from game.games.cabbages.desktop.setup import choices
from game.games.cabbages.desktop.setup.left_out import Deal, deal_of
from game.games.cabbages.desktop.setup.selection import Selection
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.hands import Held, held
from game.storage.details import Details
from game.text import _
from game.text.cards import suit_called
from game.text.refusals import explain
from rules.cards import Kind
from rules.deck import Deck
from rules.errors import Unreadable

CARDS_A_ROW, ROWS_A_PAGE = 13, 6
DOUBLE_CLICK_MS = 500


class Line(NamedTuple):
    cards: Sequence[Held]
    group: Sequence[Held]
    """The whole suit, or all wild cards."""


class AsidePicker(Page):
    backdrop = TableMap("cabbages").ground

    def __init__(self, context: Context, seats: int, details: Details) -> None:
        super().__init__(context)
        self._details, self._deck = details, chosen_deck(context)
        self._lines, self._pager = _lines(self._deck), Pager(ROWS_A_PAGE)
        self._clicks = DoubleClick(DOUBLE_CLICK_MS)
        self._selection = choices.selection_of(details, self._deck, seats)
        self._deal = self._deal_for(self._selection)

    def title(self) -> str:
        return _("Choose the cards to set aside")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, shadow=4)
        side, area = area.inset(14, 12).cut_right(200, 14)
        foot, area = area.cut_bottom(42, 10)
        shown, aside = self._pager.cut(self._lines), self._aside()
        longest = max(len(line.cards) for line in self._lines)
        rows = area.rows(min(ROWS_A_PAGE, len(self._lines)), 7, most=70)
        for line, row in zip(shown, rows, strict=False):
            head, row = row.cut_left(104, 10)
            if line is shown[0] or line.cards[0] == line.group[0]:
                self._draw_group(canvas, head, line.group)
            row = row._replace(w=min(row.w, 56 * longest))
            for key, box in zip(line.cards, row.columns(longest, 3), strict=False):
                self._draw_card(canvas, box, key, key in aside)
        _draw_legend(canvas, foot)
        self._draw_side(canvas, side, paged=len(shown) < len(self._lines))

    def _draw_group(self, canvas: Canvas, box: Box, group: Sequence[Held]) -> None:
        suit, gone = group[0].card.suit, self._selection.gone.issuperset(group)
        name = suit_called(suit, self._deck) if suit else _("Wild cards")
        label = _("{suit}: put all back") if gone else _("{suit}: set all aside")
        press = partial(self._toggle, tuple(group))
        control = Control(f"suit-{suit or 'wild'}", box, label.format(suit=name), press)
        face = widgets.tile(canvas, control, widgets.DANGER if gone else widgets.PLAIN)
        below, above = face.inset(5, 3).cut_bottom(19)
        sign = SuitSign(self._deck.suit(suit)) if suit else Art("deck/wild/star")
        canvas.image(sign, Box.around(above.centre, 26, 26))
        canvas.text(name, below, theme.SMALL_LABEL, may_shorten=True)
        if gone:
            chosen = self._selection.chosen.issuperset(group)
            _mark(canvas, Box(above.right - 22, above.y + 1, 22, 22), chosen)

    def _draw_card(self, canvas: Canvas, box: Box, key: Held, aside: bool) -> None:
        label = words.card_and_points(key.card, self._deck)
        if aside:
            label = _("{card}, set aside").format(card=label)
        feel = canvas.control(Control(key.id, box, label, partial(self._toggle, (key,))))
        box = box.moved(0, -canvas.motion.follow(key, 3 * feel.hovered))
        if feel.focused:
            widgets.focus_ring(canvas, box, 8)
        canvas.image(CardTile(key.card, self._deck, words.CARD_STYLE), box)
        corner = Box(box.right - 18, box.bottom - 16, 20, 20)
        if aside:
            hud.dim(canvas, box.inset(1))
            _mark(canvas, corner, key in self._selection.chosen)
        elif (points := self._deck.points.get(key.card)) and key.card.kind is not Kind.NO:
            # An ON already shows its price.
            _draw_points(canvas, corner, points)

    def _draw_side(self, canvas: Canvas, side: Box, paged: bool) -> None:
        summary, side = side.cut_top(170, 10)
        done, side = side.cut_bottom(50, 10)
        clear, side = side.cut_bottom(46, 10)
        canvas.panel(summary, theme.LEAF.tint, outline=None)
        if isinstance(self._deal, Deal):
            hands, points, count = summary.inset(8, 12).rows(3)
            canvas.text(self._deal.hands, hands, theme.HEADING)
            canvas.text(self._deal.points_left, points, theme.LABEL, wrap=True)
            canvas.text(self._deal.left_out, count, theme.BODY, wrap=True)
        else:
            canvas.text(self._summary, summary.inset(8), wrap=True)
        switch, pages = side.rows(2, 8, most=44)
        if choices.may_shorten(self._details, self._selection.seats):
            on = self._selection.shorter
            widgets.switch(canvas, "short-hands", switch, _("Shorter hands"), on, self._shorten)
        if paged:
            self._pager.draw(canvas, pages.inset(-pages.h - 4, 0))
        widgets.button(canvas, "clear", clear, _("Put all back"), self._clear, icon="undo")
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    @property
    def _summary(self) -> str:
        if isinstance(self._deal, Deal):
            return f"{self._deal.hands}. {self._deal.points_left}."
        return explain(self._deal, deck=self._deck)

    def _aside(self) -> set[Held]:
        """Of equal cards, those that were pressed go, and then the last ones."""
        aside = set(self._selection.gone)
        more = Counter(self._deal.aside if isinstance(self._deal, Deal) else ())
        more.subtract(key.card for key in aside)
        for key in reversed(held(self._deck.cards)):
            if more[key.card] > 0 and key not in aside:
                more[key.card] -= 1
                aside.add(key)
        return aside

    def _deal_for(self, selection: Selection) -> Deal | Unreadable:
        options = choices.options_of(self._details, selection) | deck_options(self.context)
        return deal_of(selection.seats, options, self._deck)

    def _toggle(self, keys: tuple[Held, ...]) -> None:
        if not self._clicks.repeats(keys, self.motion.now):
            self._try(self._selection.toggled(keys))

    def _shorten(self, shorter: bool) -> None:
        if not self._clicks.repeats(choices.SHORT_HANDS.key, self.motion.now):
            self._try(replace(self._selection, shorter=shorter))

    def _clear(self) -> None:
        self._try(replace(self._selection, chosen=frozenset(), shorter=False))

    def _try(self, selection: Selection) -> None:
        """Putting cards back is never refused, since it may be the way out of too few."""
        deal, before = self._deal_for(selection), self._selection
        takes_more = len(selection.gone) > len(before.gone) or selection.shorter > before.shorter
        if isinstance(deal, Unreadable) and takes_more:
            self.refuse(explain(deal, deck=self._deck))
            return
        if selection.shorter != before.shorter:
            self._details[choices.SHORT_HANDS] = selection.shorter
        self._details[choices.NOMINATED] = selection.codes
        self._selection, self._deal = selection, deal
        self.announce(self._summary)


def _lines(deck: Deck) -> list[Line]:
    """A line for each suit, and as many as the wild cards need."""
    groups = [list(keys) for _suit, keys in groupby(held(deck.cards), lambda key: key.card.suit)]
    return [
        Line(group[at : at + CARDS_A_ROW], group)
        for group in groups
        for at in range(0, len(group), CARDS_A_ROW)
    ]


def _mark(canvas: Canvas, box: Box, chosen: bool) -> None:
    sign, fill = ("cross", theme.TOMATO.tint) if chosen else ("scales", theme.PAPER)
    badges.badge(canvas, box, sign, fill, theme.INK)


def _draw_points(canvas: Canvas, box: Box, points: int) -> None:
    canvas.panel(box, theme.TOMATO.shade, radius=box.h / 2, outline=None)
    canvas.text(str(points), box.inset(1), theme.FIGURE, theme.WHITE)


def _draw_legend(canvas: Canvas, box: Box) -> None:
    advice, box = box.cut_left(270, 12)
    text = _("Press a card or a whole suit. Press it again to put it back.")
    canvas.text(text, advice, theme.CAPTION, align="left", wrap=True)
    meanings = _("Set aside by you"), _("Set aside to make hands equal or shorter")
    for chosen, meaning, cell in zip((True, False), meanings, box.cut_left(160, 8), strict=True):
        sign, line = cell.cut_left(26, 6)
        _mark(canvas, Box.around(sign.centre, 26, 26), chosen)
        canvas.text(meaning, line, theme.CAPTION, align="left", wrap=True)
