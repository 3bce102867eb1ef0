"""The five-suit deck as pictures for the canvas."""

from dataclasses import dataclass, field

import pygame

from game.desktop.faces.blank import HEIGHT, WIDTH, Blank
from game.desktop.faces.index import draw_patch_badge, draw_points
from game.desktop.faces.signs import suit_sign
from game.desktop.faces.suited import draw_picture, draw_suited
from game.desktop.faces.wild import draw_joker, draw_new_rule, draw_no
from game.desktop.graphics.pictures import Size
from game.text.cards import PLAIN, CardStyle, card_name
from rules.cards import Card, Kind
from rules.deck import Deck, Suit

CARD_ASPECT = HEIGHT / WIDTH


@dataclass(frozen=True)
class CardFace:
    card: Card
    deck: Deck = field(hash=False)
    style: CardStyle = PLAIN
    name: str = field(default="", init=False)
    """What is printed on it in words, so that each language has its own picture."""

    def __post_init__(self) -> None:
        if self.card.kind is Kind.NEW_RULE:
            object.__setattr__(self, "name", card_name(self.card, self.deck))

    def paint(self, size: Size) -> pygame.Surface:
        card, deck, style = self.card, self.deck, self.style
        blank = Blank(size)
        match card.kind:
            case Kind.SUITED if deck.pictures:
                draw_picture(blank, deck.suit(card.suit))
            case Kind.SUITED:
                draw_suited(blank, card, deck.suit(card.suit), one_eyed=card in deck.one_eyed)
            case Kind.JOKER:
                draw_joker(blank)
            case Kind.NEW_RULE:
                draw_new_rule(blank, deck.suits, self.name)
            case Kind.NO:
                draw_no(blank, card.rank, reads_on=style.no_reads == "ON")
        if style.points and deck.points.get(card):
            draw_points(blank, deck.points[card])
        elif style.eye_patches and card in deck.one_eyed:
            draw_patch_badge(blank)
        return blank.surface


@dataclass(frozen=True)
class CardBack:
    def paint(self, size: Size) -> pygame.Surface:
        blank = Blank(size)
        blank.picture("back")
        return blank.surface


@dataclass(frozen=True)
class SuitSign:
    suit: Suit

    def paint(self, size: Size) -> pygame.Surface:
        return suit_sign(self.suit, min(size))
