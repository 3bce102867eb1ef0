"""Starts the phones' server, and lends it the window's cards and colours."""

import errno
from io import BytesIO

import pygame

from game.desktop.faces.deck import deck_face
from game.desktop.graphics.theme import ANIMAL_HUES
from game.phones.hub import Hub
from game.phones.pages import phone_folders
from game.phones.server import Server
from game.phones.words import shell_words
from game.text import _
from game.text.cards import CardStyle
from rules.cards import Card
from rules.deck import Deck

USUAL_PORT = 8321
CARD_SIZE = (180, 252)


def start(address: str | None, port: int | None) -> Hub:
    """Without a `port`, it takes any free one if the usual one is in use. Raises `OSError`."""
    if address is None:
        raise OSError(errno.ENETDOWN, _("This computer is on no network"))
    try:
        server = Server(address, USUAL_PORT if port is None else port, phone_folders(), shell_words)
    except OSError:
        if port is not None:
            raise
        server = Server(address, 0, phone_folders(), shell_words)
    return Hub(server, _png, ANIMAL_HUES)


def _png(card: Card, deck: Deck, style: CardStyle) -> bytes:
    file = BytesIO()
    pygame.image.save(deck_face(card, deck, CARD_SIZE, style), file, "card.png")
    return file.getvalue()
