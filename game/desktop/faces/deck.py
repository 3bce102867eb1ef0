"""The cards of the five-suit deck. Each call draws afresh, so callers keep what they need."""

import pygame

from game.desktop.faces.blank import HEIGHT, WIDTH, Blank
from game.desktop.faces.index import draw_patch_badge, draw_points
from game.desktop.faces.signs import suit_sign
from game.desktop.faces.suited import draw_suited
from game.desktop.faces.wild import draw_joker, draw_new_rule, draw_no
from game.text.cards import PLAIN, CardStyle
from rules.cards import Card, Kind
from rules.deck import Deck

__all__ = ["CARD_ASPECT", "deck_back", "deck_face", "suit_sign"]

CARD_ASPECT = HEIGHT / WIDTH


def deck_face(
    card: Card, deck: Deck, size: tuple[int, int], style: CardStyle = PLAIN
) -> pygame.Surface:
    blank = Blank(size)
    match card.kind:
        case Kind.SUITED:
            draw_suited(blank, card, deck.suit(card.suit), one_eyed=card in deck.one_eyed)
        case Kind.JOKER:
            draw_joker(blank)
        case Kind.NEW_RULE:
            draw_new_rule(blank, deck.suits)
        case Kind.NO:
            draw_no(blank, card.rank, reads_on=style.no_reads == "ON")
    if style.points and deck.points.get(card):
        draw_points(blank, deck.points[card])
    elif style.eye_patches and card in deck.one_eyed:
        draw_patch_badge(blank)
    return blank.surface


def deck_back(size: tuple[int, int]) -> pygame.Surface:
    blank = Blank(size)
    blank.picture("back")
    return blank.surface
