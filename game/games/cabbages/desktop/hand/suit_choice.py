"""A suit that a New Rule could name, and what naming it would do to the trick."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.faces.pictures import SuitSign
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui import badges
from game.desktop.ui.canvas import Canvas
from game.games.cabbages.desktop.table import hud
from game.host.seats import Seat
from game.text import _
from game.text.cards import suit_name
from rules.cabbages import Play, View
from rules.cards import NEW_RULE
from rules.deck import Suit


class SuitChoice(NamedTuple):
    suit: Suit
    view: View
    seats: Sequence[Seat]

    @property
    def taker(self) -> Seat | None:
        """Who would take the trick as it then stands. Nobody is named for a lead."""
        trick, seat = self.view.trick, self.view.seat
        if not trick.plays or seat is None:
            return None
        winner = trick.after(Play(seat, NEW_RULE, self.suit.code), 0).winner
        return None if winner is None else self.seats[winner]

    @property
    def set_aside(self) -> bool:
        printed, aside = (
            sum(card.suit == self.suit.code for card in cards)
            for cards in (self.view.deck.cards, self.view.set_aside)
        )
        return printed == aside

    @property
    def label(self) -> str:
        parts = [suit_name(self.suit)]
        if self.set_aside:
            parts.append(_("Set aside"))
        if taker := self.taker:
            parts.append(_("Takes it: {name}").format(name=taker.name))
        return ". ".join(parts)

    def draw(self, canvas: Canvas, face: Box) -> None:
        sign, name = face.inset(8, 2).cut_left(28, 2)
        sign = Box.around(sign.centre, 28, 28)
        canvas.image(SuitSign(self.suit), sign, alpha=0.4 if self.set_aside else 1)
        if self.set_aside:
            corner = Box(sign.right - 14, sign.bottom - 14, 16, 16)
            badges.badge(canvas, corner, "cross", theme.TOMATO.tint, theme.INK)
        style = theme.LABEL
        if taker := self.taker:
            below, name = name.cut_bottom(17)
            width = min(below.w, canvas.text_width(taker.name, theme.CAPTION) + 22)
            basket, who = Box.around(below.centre, width, below.h).cut_left(17, 3)
            canvas.image(hud.BASKET, basket)
            canvas.text(taker.name, who, theme.CAPTION, align="left", may_shorten=True)
            style = theme.SMALL_LABEL
        canvas.text(suit_name(self.suit), name, style, may_shorten=True)
