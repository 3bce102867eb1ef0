"""The Joker, the New Rule and the NO cards."""

from collections.abc import Sequence

import pygame

from game.desktop.faces.blank import Blank
from game.desktop.faces.index import INDEX_SIGN, RANK_AT, SIGN_AT, write_rank
from game.desktop.faces.signs import dyed, shared_sign
from game.desktop.graphics import theme
from rules.deck import Suit

_MOST_ARMS = 5
_NAME_AT = (50, 122.5)
_WORD_ROOM = 17
_POSES = ("cheering", "dancing")
_DANCE_FLOOR = pygame.FRect(12, 66, 81, 66.5)


def draw_joker(blank: Blank) -> None:
    blank.picture("wild/joker")
    _frame_with_index(blank, "wild/joker-index")


def draw_new_rule(blank: Blank, suits: Sequence[Suit], name: str) -> None:
    """A signpost with an arm for each of the deck's first five suits."""
    blank.picture("wild/rule")
    shown = suits[:_MOST_ARMS]
    for place, suit in enumerate(shown):
        arm = blank.piece("wild/arrow", (53, 19.5), dyed(suit))
        points_left = place % 2 == 1
        centre = (57 if points_left else 63, 60 + 19.5 * (place - (len(shown) - 1) / 2))
        blank.put(pygame.transform.flip(arm, points_left, False), centre)
        blank.put(shared_sign(suit, blank.pixels(13)), centre)
    _frame_with_index(blank, "wild/rule-index")
    blank.draw("wild/name-board", _NAME_AT, (89, 24))
    blank.write(name, _NAME_AT, 17, theme.WHITE, 78)


def draw_no(blank: Blank, skeletons: int, *, reads_on: bool) -> None:
    blank.picture("wild/night")
    word = blank.piece("wild/no", (61, 38))
    blank.put(pygame.transform.flip(word, reads_on, reads_on), (61.25, 33))
    _skeletons(blank, skeletons)
    blank.overlay("frame")
    # The next card on a pile hides the word, so the edge says it too.
    lower = 0 if reads_on else _WORD_ROOM
    if lower:
        blank.overlay("wild/long-index")
        blank.write("NO", (RANK_AT[0], RANK_AT[1] - 2), 18, theme.PLUM.shade, 23)
    write_rank(blank, str(skeletons), theme.INK, (RANK_AT[0], RANK_AT[1] + lower))
    blank.draw("wild/skull", (SIGN_AT[0], SIGN_AT[1] + lower), (INDEX_SIGN, INDEX_SIGN))


def _frame_with_index(blank: Blank, emblem: str) -> None:
    blank.overlay("frame")
    blank.draw(emblem, RANK_AT, (22, 22))
    blank.draw("wild/star", SIGN_AT, (15, 15))


def _skeletons(blank: Blank, count: int) -> None:
    """In one row or two, and never touching, so that they can be counted."""
    upper = count // 2 if count > 3 else 0
    rows = [row for row in (upper, count - upper) if row]
    height = _DANCE_FLOOR.height / len(rows)
    width = min(_DANCE_FLOOR.width / max(rows), height)
    for row, length in enumerate(rows):
        for column in range(length):
            across = _DANCE_FLOOR.centerx + width * (column - (length - 1) / 2)
            down = _DANCE_FLOOR.top + height * (row + 0.5)
            pose = _POSES[(row + column) % len(_POSES)]
            blank.draw(f"wild/skeleton-{pose}", (across, down), (width, height))
