"""Fits text into a box: wrapping first, then smaller type, and only then an ellipsis."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame

from game.desktop.graphics.pictures import Size
from game.desktop.graphics.theme import Face
from game.desktop.lettering.characters import characters
from game.desktop.lettering.fonts import line_width, render_line

Align = Literal["left", "centre", "right"]
ALIGN_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "right": 1.0, "bottom": 1.0}
LEADING = 1.2


class Fit(NamedTuple):
    face: Face
    pixels: int
    lines: tuple[str, ...]
    shortened: bool


@lru_cache(maxsize=512)
def fit(text: str, face: Face, largest: int, smallest: int, room: Size, wrap: bool) -> Fit:
    step = max(1, largest // 16)
    for pixels in (*range(largest, smallest, -step), smallest):
        measure = partial(line_width, face=face, pixels=pixels)
        lines = _wrapped(text, measure, room[0]) if wrap else [" ".join(text.splitlines())]
        most_lines = int((room[1] + 1) / (pixels * LEADING))
        if len(lines) <= most_lines and all(measure(line) <= room[0] for line in lines):
            return Fit(face, pixels, tuple(lines), False)
    kept = max(1, min(most_lines, len(lines)))
    lines = [*lines[: kept - 1], " ".join(lines[kept - 1 :])]
    return Fit(face, pixels, tuple(_shortened(line, measure, room[0]) for line in lines), True)


def _wrapped(text: str, measure: Callable[[str], int], width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        for word in words:
            longer = f"{lines[-1]} {word}"
            if measure(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    return [part for line in lines for part in _word_broken(line, measure, width)]


def _word_broken(line: str, measure: Callable[[str], int], width: int) -> list[str]:
    """A path or a name that is too long for a line breaks after a slash or a hyphen."""
    parts = [""]
    for piece in re.split(r"(?<=[/\\-])", line):
        if parts[-1] and piece and measure(parts[-1] + piece) > width:
            parts.append("")
        parts[-1] += piece
    return parts


def _shortened(line: str, measure: Callable[[str], int], width: int) -> str:
    if measure(line) <= width:
        return line
    kept = characters(line)[:200]
    while kept and measure("".join(kept) + "…") > width:
        kept.pop()
    return "".join(kept).rstrip() + "…"


def paint(fitted: Fit, colour: str, align: Align) -> pygame.Surface:
    rows = [render_line(line, fitted.face, fitted.pixels, colour) for line in fitted.lines]
    if len(rows) == 1:
        return rows[0]
    pitch = round(fitted.pixels * LEADING)
    width = max(row.width for row in rows)
    block = pygame.Surface((width, pitch * (len(rows) - 1) + rows[-1].height), pygame.SRCALPHA)
    for index, row in enumerate(rows):
        block.blit(row, (round((width - row.width) * ALIGN_SHARE[align]), index * pitch))
    return block


@lru_cache(maxsize=256)
def width(text: str, face: Face, pixels: int) -> int:
    return line_width(text, face, pixels)
