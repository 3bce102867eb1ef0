"""A card cut down to its rank and its sign, for where a whole face would be too small to read."""

from dataclasses import dataclass, field

import pygame

from game.desktop.faces.blank import lettering
from game.desktop.faces.inks import on_paper
from game.desktop.faces.signs import shared_sign
from game.desktop.graphics import shapes, theme
from game.desktop.graphics.pictures import Size, svg
from game.text.cards import PLAIN, CardStyle
from rules.cards import RANK_CODES, Card, Kind
from rules.deck import Deck


@dataclass(frozen=True)
class CardTile:
    card: Card
    deck: Deck = field(hash=False)
    style: CardStyle = PLAIN

    def paint(self, size: Size) -> pygame.Surface:
        width, height = size
        fill = theme.PLUM.shade if self.card.kind is Kind.NO else theme.PAPER
        tile = shapes.Rounded(size, width / 5, fill, theme.INK, max(1, width / 18)).paint()
        if self.deck.pictures:
            sign = shared_sign(self.deck.suit(self.card.suit), max(1, round(min(size) * 0.84)))
            tile.blit(sign, sign.get_rect(center=tile.get_rect().center))
            return tile
        side = max(1, round(min(width * 0.78, height * 0.42)))
        for picture, down in zip(self._halves(side), (0.29, 0.72), strict=True):
            tile.blit(picture, picture.get_rect(center=(width / 2, height * down)))
        return tile

    def _halves(self, side: int) -> tuple[pygame.Surface, pygame.Surface]:
        def word(text: str, colour: str) -> pygame.Surface:
            return lettering(text, side * 1.2, colour, side * 1.05)

        def art(name: str) -> pygame.Surface:
            return svg(f"deck/{name}", (side, side))

        card = self.card
        if card.kind is Kind.NO:
            return word(self.style.no_reads, theme.SUN.base), word(str(card.rank), theme.PAPER)
        if card.kind is not Kind.SUITED:
            emblem = "wild/joker-index" if card.kind is Kind.JOKER else "wild/rule-index"
            return art(emblem), art("wild/star")
        suit = self.deck.suit(card.suit)
        patched = card in self.deck.one_eyed and self.style.eye_patches
        sign = art("eye-patch-badge") if patched else shared_sign(suit, side)
        return word(RANK_CODES[card.rank], on_paper(suit.colour)), sign
