"""The two typefaces, at any size, and single lines in any script."""

from functools import lru_cache
from threading import RLock

import pygame

from game.desktop.graphics.theme import Face
from game.desktop.lettering.characters import PLAIN
from game.storage.resources import font_file

__all__ = ["Face", "font", "line_width", "render_line"]

# A font has a direction and a script, which must not change between setting and using them.
_IN_USE = RLock()


@lru_cache(maxsize=32)
def font(face: Face, pixels: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.Font(font_file(*face.value), max(1, pixels))


def line_width(line: str, face: Face, pixels: int) -> int:
    with _IN_USE:
        line, typeface = _spaced(line), font(face, pixels)
        if PLAIN.issuperset(line):
            return typeface.size(line)[0]
        # Its libraries would make each launch a fifth longer, and few families need them.
        from game.desktop.lettering import mixed_type

        return mixed_type.width(line, face, pixels)


def render_line(line: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    with _IN_USE:
        line, typeface = _spaced(line), font(face, pixels)
        if PLAIN.issuperset(line):
            # SDL cannot render a line that has no width.
            surface = typeface.render(line if typeface.size(line)[0] else " ", True, colour)
            if face is Face.BODY and "0" in line:
                _unslash_zeros(surface, line, typeface, colour)
            return surface
        from game.desktop.lettering import mixed_type  # late, as in `line_width`

        return mixed_type.render(line, face, typeface, colour)


def _spaced(line: str) -> str:
    """The display face has no no-break space, which French puts in most lines."""
    return line.replace("\xa0", " ")


def _unslash_zeros(surface: pygame.Surface, line: str, typeface: pygame.Font, colour: str) -> None:
    """The body face's slashed zero reads like an 8, so a narrowed O takes its place."""
    size = typeface.size("0")
    zero = pygame.transform.smoothscale(typeface.render("O", True, colour), size)
    for index, letter in enumerate(line):
        if letter == "0":
            place = zero.get_rect(right=typeface.size(line[: index + 1])[0])
            surface.fill((0, 0, 0, 0), place)
            surface.blit(zero, place)
