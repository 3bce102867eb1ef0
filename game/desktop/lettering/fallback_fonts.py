"""Finds fonts for letters that the game's two typefaces lack."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import pygame
from pymupdf_fonts import myfont

from game.desktop.graphics.theme import Face
from game.storage.resources import font_file

SPARE = "FiraGO Bold"
"""Installed with the game: Latin, Greek, Cyrillic, Arabic, Hebrew, Devanagari, Georgian, Thai."""
Source = Path | str

# How the files of good all-round and emoji fonts begin, on Linux, Windows and macOS.
_TEXT_FONTS = (
    *("notosans-bold", "notosansarabic-bold", "notosanshebrew-bold", "notosansthai-bold"),
    *("notosansdevanagari-bold", "notosanscjk-bold", "notosanscjk-regular"),
    *("segoeuib", "nirmalab", "leelauib", "msyhbd", "yugothb", "malgunbd"),
    *("arial bold", "pingfang", "hiragino sans gb", "applesdgothicneo", "kohinoor", "thonburi"),
)
_EMOJI_FONTS = ("notocoloremoji", "seguiemj", "apple color emoji")
# Slanted or wispy styles, and fonts that answer every letter with a box or a blank.
_UNWANTED = ("italic", "oblique", "thin", "light", "lastresort", "blank")
MOST_FILES = 600
_PROBE_PIXELS = 64
_NO_LETTER = "\uffff"


def open_font(source: Source, pixels: int) -> pygame.Font:
    if isinstance(source, Path):
        return pygame.Font(source, pixels)
    return pygame.Font(BytesIO(_spare_font()), pixels)


@cache
def _spare_font() -> bytes:
    return bytes(myfont("figbo"))


def _font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    return {
        "win32": [
            Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
            home / "AppData/Local/Microsoft/Windows/Fonts",
        ],
        "darwin": [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"],
    }.get(
        sys.platform,
        [
            Path("/usr/share/fonts"),
            Path("/usr/local/share/fonts"),
            home / ".local/share/fonts",
            home / ".fonts",
        ],
    )


@cache
def system_fonts() -> tuple[Path, ...]:
    """The system's upright fonts, bold and sans-serif ones first."""
    names = {
        Path(folder, name): name.lower()
        for root in _font_folders()
        for folder, _folders, files in os.walk(root)
        for name in files
        if name.lower().endswith((".ttf", ".otf", ".ttc"))
        and not any(word in name.lower() for word in _UNWANTED)
    }

    def rank(path: Path) -> tuple[bool, bool, bool, int, Path]:
        name = names[path]
        known = name.startswith(_TEXT_FONTS + _EMOJI_FONTS)
        return not known, "sans" not in name, "bold" not in name, len(name), path

    return tuple(sorted(names, key=rank)[:MOST_FILES])


def _candidates(face: Face, emoji: bool) -> Iterator[Source]:
    if not emoji:
        yield from (font_file(*own.value) for own in dict.fromkeys((face, Face.BODY)))
    for beginning in _EMOJI_FONTS if emoji else _TEXT_FONTS:
        yield from (path for path in system_fonts() if path.name.lower().startswith(beginning))
    yield SPARE
    yield from system_fonts()


@lru_cache(maxsize=8)
def _probe(source: Source) -> pygame.Font | None:
    try:
        return open_font(source, _PROBE_PIXELS)
    except (OSError, pygame.error):
        return None


def _has(font: pygame.Font, letter: str) -> bool:
    """SDL measures and draws a missing letter as the font's box, so compare it with that.

    Reading the font's own table with fontTools would take 0.2 seconds for a Chinese font.
    """
    try:
        if font.metrics(letter) != font.metrics(_NO_LETTER):
            return font.metrics(letter) != [None]
        # Square letters may be just the size of the box.
        return unicodedata.east_asian_width(letter) == "W" and (
            _ink(font, letter) != _ink(font, _NO_LETTER)
        )
    except pygame.error:
        return False


def _ink(font: pygame.Font, letter: str) -> bytes:
    return pygame.image.tobytes(font.render(letter, True, "black"), "RGBA")


def _needs_glyph(letter: str) -> bool:
    selector = unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    return unicodedata.category(letter) != "Cf" and not selector


def covers(source: Source, letters: Iterable[str]) -> bool:
    font = _probe(source)
    return font is not None and all(_has(font, one) for one in letters if _needs_glyph(one))


_best: dict[tuple[Face, str], Source | None] = {}


def sources_for(characters: tuple[str, ...], face: Face, emoji: bool) -> list[Source | None]:
    """A font for each character of a word, if there is one; the same for all where that can be."""
    wanted = {one for one in characters if (face, one) not in _best}
    for source in _candidates(face, emoji):
        if not wanted:
            break
        found = {one for one in wanted if covers(source, one)}
        _best.update({(face, one): source for one in found})
        wanted -= found
    _best.update({(face, one): None for one in wanted})
    sources = [_best[face, one] for one in characters]
    for shared in dict.fromkeys(sources):
        if shared and covers(shared, "".join(characters)):
            return [shared] * len(characters)
    return sources
