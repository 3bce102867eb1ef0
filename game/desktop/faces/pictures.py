"""The five-suit deck as pictures for the canvas."""

from dataclasses import dataclass, field

import pygame

from game.desktop.faces.deck import deck_back, deck_face, suit_sign
from game.desktop.graphics.pictures import Size
from game.text.cards import PLAIN, CardStyle
from rules.cards import Card
from rules.deck import Deck, Suit


@dataclass(frozen=True)
class CardFace:
    card: Card
    deck: Deck = field(hash=False)
    style: CardStyle = PLAIN

    def paint(self, size: Size) -> pygame.Surface:
        return deck_face(self.card, self.deck, size, self.style)


@dataclass(frozen=True)
class CardBack:
    def paint(self, size: Size) -> pygame.Surface:
        return deck_back(size)


@dataclass(frozen=True)
class SuitSign:
    suit: Suit

    def paint(self, size: Size) -> pygame.Surface:
        return suit_sign(self.suit, min(size))
