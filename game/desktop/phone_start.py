"""Starts the phones' server, and lends it the window's cards and colours."""

import errno
import struct
import sys
import zlib
from collections import Counter
from functools import partial
from math import dist

import pygame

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
ALIKE = 0xF0F0F0F0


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
    """Written here, since `pygame.image.save` never lets go of a file in memory."""
    palette, pixels = _in_256_colours(CardFace(card, deck, style).paint(CARD_SIZE))
    width = CARD_SIZE[0]
    rows = b"".join(b"\0" + pixels[at : at + width] for at in range(0, len(pixels), width))
    header = struct.pack(">2I5B", *CARD_SIZE, 8, 3, 0, 0, 0)  # a byte a pixel, from a palette
    chunks = b"IHDR" + header, b"PLTE" + palette, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _in_256_colours(face: pygame.Surface) -> tuple[bytes, bytes]:
    """The palette and the pixels. In full colour, the deck alone would be over a megabyte.

    The page rounds the corners.
    """
    solid = pygame.Surface(face.size)
    solid.fill(INK)
    solid.blit(face)
    pixels = memoryview(pygame.image.tobytes(solid, "RGBX")).cast("I")
    # Of colours that are nearly alike the commonest stands for all, so flat areas stay exact.
    shades: dict[int, tuple[int, ...]] = {}
    for colour, _count in Counter(pixels).most_common():
        shades.setdefault(colour & ALIKE, tuple(colour.to_bytes(4, sys.byteorder)[:3]))
    palette = list(shades.values())[:256]
    numbers = {
        shade: at if at < len(palette) else palette.index(min(palette, key=partial(dist, colour)))
        for at, (shade, colour) in enumerate(shades.items())
    }
    return b"".join(map(bytes, palette)), bytes(numbers[it & ALIKE] for it in pixels)
