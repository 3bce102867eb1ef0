"""Starts the phones' server, and lends it the window's cards and colours."""

import errno
from io import BytesIO

import pygame
from PIL import Image

from game.desktop.faces.pictures import CardFace
from game.desktop.graphics.theme import ANIMAL_HUES, INK
from game.phones.hub import Hub
from game.phones.pages import phone_folders
from game.phones.web.server import Server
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
        server = _listen(address, USUAL_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        server = _listen(address, 0)
    return Hub(server, _png, ANIMAL_HUES)


def _listen(address: str, port: int) -> Server:
    try:
        return Server(address, port, phone_folders(), shell_words)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            error.strerror = _("Port {port} is in use").format(port=port)
        elif error.errno == errno.EADDRNOTAVAIL:
            error.strerror = _("{address} is no address of this computer").format(address=address)
        raise


def _png(card: Card, deck: Deck, style: CardStyle) -> bytes:
    """In 256 colours, or the deck alone would be over a megabyte. The page rounds the corners."""
    solid, file = pygame.Surface(CARD_SIZE), BytesIO()
    solid.fill(INK)
    solid.blit(CardFace(card, deck, style).paint(CARD_SIZE))
    picture = Image.frombytes("RGB", CARD_SIZE, pygame.image.tobytes(solid, "RGB"))
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()
