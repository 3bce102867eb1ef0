"""The cards as phones are sent them."""

import gc
from io import BytesIO

import pygame

from game.desktop.phone_start import CARD_SIZE, _png
from game.games.cabbages.words import CARD_STYLE
from rules.deck_file import standard_deck


def files_in_memory():
    gc.collect()
    return sum(type(each) is BytesIO for each in gc.get_objects())


def test_painting_cards_leaves_no_file_in_memory(driver):
    deck = standard_deck()
    first = _png(deck.cards[0], deck, CARD_STYLE)
    before = files_in_memory()
    assert [_png(deck.cards[0], deck, CARD_STYLE) for _time in range(5)] == [first] * 5
    assert files_in_memory() <= before
    picture = pygame.image.load(BytesIO(first))
    assert picture.size == CARD_SIZE
    assert len(set(pygame.image.tobytes(picture, "P"))) > 10
