"""Sets a line that needs more than one font, shaping, or right-to-left order."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.desktop.graphics.pictures import Drawing
from game.desktop.graphics.theme import Face
from game.desktop.lettering.fallback_fonts import Source, open_font, sources_for
from game.desktop.lettering.scripts import EMOJI, words
from game.text.direction import MARKS

EMOJI_HEIGHT = 1.1
_SHAPING_JOINERS = "\u200c\u200d"
_KEPT = _SHAPING_JOINERS + MARKS


class Run(NamedTuple):
    text: str
    source: Source | None
    """None for a character that no font on this computer has."""
    script: str
    right_to_left: bool


@lru_cache(maxsize=512)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """From left to right."""
    result: list[Run] = []
    for word in words(unicodedata.normalize("NFC", "".join(map(_visible, line)))):
        sources = sources_for(word.characters, face, word.script == EMOJI)
        pieces: list[Run] = []
        pairs = zip(word.characters, sources, strict=True)
        for source, group in groupby(pairs, key=lambda pair: pair[1]):
            texts = [character for character, _source in group]
            for text in ["".join(texts)] if source else texts:
                pieces.append(Run(text, source, word.script, word.right_to_left))
        result += pieces[:: -1 if word.right_to_left else 1]
    return tuple(result)


def _visible(letter: str) -> str:
    """Drops the marks that would turn the words around a name back to front."""
    category = unicodedata.category(letter)
    if category == "Cf" and letter not in _KEPT and letter < "\U000e0000":
        return ""
    return "\ufffd" if category == "Cs" else " " if category in ("Cc", "Zs", "Zl", "Zp") else letter


@lru_cache(maxsize=24)
def _sized(source: Source, pixels: int) -> pygame.Font:
    return open_font(source, max(1, pixels))


def _font(run: Run, source: Source, pixels: int) -> pygame.Font:
    typeface = _sized(source, pixels)
    typeface.set_script(run.script)
    typeface.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
    return typeface


def _size(run: Run, pixels: int) -> tuple[int, int]:
    if run.source is None:
        return pixels, pixels
    w, h = _font(run, run.source, pixels).size(run.text)
    # Colour emoji come as bitmaps of one size.
    scale = EMOJI_HEIGHT * pixels / max(1, h) if run.script == EMOJI else 1
    return round(w * scale), round(h * scale)


def width(line: str, face: Face, pixels: int) -> int:
    return sum(_size(run, pixels)[0] for run in runs(line, face))


def render(line: str, face: Face, own: pygame.Font, colour: str) -> pygame.Surface:
    """On the baseline of `own`, and taller on both sides only if the letters need it."""
    pixels = own.point_size
    placed, x, spare = [], 0, 0
    for run in runs(line, face):
        size = _size(run, pixels)
        if not size[0]:
            continue
        y = (own.get_height() - size[1]) // 2
        if run.source is None:
            piece = _unknown(pixels, colour)
        else:
            typeface = _font(run, run.source, pixels)
            piece = typeface.render(run.text, True, colour)
            if run.script == EMOJI:
                piece = pygame.transform.smoothscale(piece, size)
            else:
                y = own.get_ascent() - typeface.get_ascent()
        if ink := piece.get_bounding_rect():
            spare = max(spare, -y - ink.top, y + ink.bottom - own.get_height())
        placed.append((piece, x, y))
        x += size[0]
    surface = pygame.Surface((max(1, x), own.get_height() + 2 * spare), pygame.SRCALPHA)
    surface.blits([(piece, (left, top + spare)) for piece, left, top in placed])
    return surface


def _unknown(pixels: int, colour: str) -> pygame.Surface:
    """A question mark in a diamond: there is a character here, and it cannot be shown."""
    shape = (
        f'<g fill="none" stroke="{colour}" stroke-width="8"><path d="M50 5L95 50L50 95L5 50Z"/>'
        '<path d="M40 41C40 28 61 28 61 41C61 49 50 48 50 57M50 70V71"/></g>'
    )
    return Drawing(100, 100, shape).paint((max(1, pixels), max(1, pixels)))
