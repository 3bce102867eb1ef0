"""Nominating the cards to set aside (C1)."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby

from game.desktop.faces.tile import CardTile
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup.decks import chosen_deck
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.hands import Held, held
from game.games.cabbages.words import CARD_STYLE
from game.storage.details import Details
from game.storage.settings import Setting
from game.text import _, ngettext
from game.text.refusals import explain
from rules.cabbages import cards_set_aside
from rules.cards import Card
from rules.deck import Deck
from rules.errors import Unreadable
from rules.files.values import Text, Usable, Value

CARDS_A_ROW, ROWS_A_PAGE = 13, 6


def _code(value: Value) -> str:
    """Of a card in any deck, since the choice outlasts a change of decks."""
    code = re.sub("^ON", "NO", Text()(value).strip().upper())
    if not re.fullmatch("([2-9JQKA]|10)[A-Z]|JOKER|RULE|NO[0-9]+", code):
        raise value.fault("unknown-card", text=value.data)
    return code


NOMINATED: Setting[list[object]] = Setting("cabbages.set_aside", [], kind=Usable(_code))


def nominated(context: Context, details: Details) -> list[Card]:
    """The stored choice, as far as the deck in use has those cards."""
    wanted = Counter(map(str, details[NOMINATED]))
    return [
        key.card for key in held(chosen_deck(context).cards) if key.twin < wanted[key.card.code]
    ]


class AsidePicker(Page):
    backdrop = TableMap("cabbages").ground

    def __init__(
        self,
        context: Context,
        seats: int,
        details: Details,
        options: Callable[[], Mapping[str, object]],
    ) -> None:
        """`options` gives the record's options for the cards, as they stand."""
        super().__init__(context)
        self._seats, self._options, self._deck = seats, options, chosen_deck(context)
        self._details = details
        self._pager = Pager(ROWS_A_PAGE)

    def title(self) -> str:
        return _("Choose the cards to set aside")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, shadow=4)
        area = area.inset(16, 14)
        chosen, deck = held(nominated(self.context, self._details)), self._deck
        try:
            aside = held(cards_set_aside(self._seats, self._options()))
            size = (len(deck.cards) - len(aside)) // self._seats
            note = ngettext("{count} card each", "{count} cards each", size).format(count=size)
        except Unreadable as fault:
            aside, note = chosen, explain(fault, deck=deck)
        foot, area = area.cut_bottom(46, 10)
        legend, area = area.cut_right(190, 16)
        lines = _lines(deck)
        shown, longest = self._pager.cut(lines), max(map(len, lines))
        if len(shown) < len(lines):
            pages, legend = legend.cut_top(42, 10)
            self._pager.draw(canvas, pages.inset(-pages.h - 4, 0))
        _draw_legend(canvas, legend)
        rows = area.rows(min(ROWS_A_PAGE, len(lines)), 6, most=70)
        for keys, row in zip(shown, rows, strict=False):
            for key, box in zip(keys, row.columns(longest, 6, most=60), strict=False):
                label = words.card_and_points(key.card, deck)
                if key in aside:
                    label = _("{card}, set aside").format(card=label)
                feel = canvas.control(Control(key.id, box, label, partial(self._toggle, key)))
                box = box.moved(0, -canvas.motion.follow(key, 3 * feel.hovered))
                if feel.focused:
                    widgets.focus_ring(canvas, box, 8)
                canvas.image(CardTile(key.card, deck, CARD_STYLE), box)
                if key in aside:
                    hud.dim(canvas, box.inset(1))
                    _mark(canvas, Box(box.right - 18, box.bottom - 20, 22, 22), key in chosen)
        done, foot = foot.cut_right(160, 10)
        clear, foot = foot.cut_right(190, 10)
        canvas.text(note, foot, theme.LEAD, align="left", wrap=True)
        widgets.button(
            canvas, "clear", clear, _("Put all back"), partial(self._keep, ()), icon="undo"
        )
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    def _toggle(self, key: Held) -> None:
        before = nominated(self.context, self._details)
        if key in held(before):
            before.remove(key.card)
            self._keep(before)
            return
        self._keep([*before, key.card])
        try:
            cards_set_aside(self._seats, self._options())
        except Unreadable as fault:
            self._keep(before)
            self.refuse(explain(fault, deck=self._deck))

    def _keep(self, cards: Sequence[Card]) -> None:
        codes: list[object] = [card.code for card in cards]
        self._details[NOMINATED] = codes


def _lines(deck: Deck) -> list[list[Held]]:
    """A line for each suit, and as many as the wild cards need."""
    suits = [list(keys) for _suit, keys in groupby(held(deck.cards), lambda key: key.card.suit)]
    return [
        keys[at : at + CARDS_A_ROW] for keys in suits for at in range(0, len(keys), CARDS_A_ROW)
    ]


def _mark(canvas: Canvas, box: Box, chosen: bool) -> None:
    sign, fill = ("cross", theme.TOMATO.tint) if chosen else ("scales", theme.PAPER)
    badges.badge(canvas, box, sign, fill, theme.INK)


def _draw_legend(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, theme.LEAF.tint, outline=None)
    meanings = _("Set aside by you"), _("Set aside to make hands equal or shorter")
    for chosen, meaning, cell in zip(
        (True, False), meanings, box.inset(10, 24).rows(2), strict=True
    ):
        sign, below = cell.cut_top(40, 6)
        _mark(canvas, Box.around(sign.centre, 40, 40), chosen)
        canvas.text(meaning, below, theme.LEAD, valign="top", wrap=True)
