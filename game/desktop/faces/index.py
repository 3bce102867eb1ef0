"""The strip along a card's left edge: all that shows of it in a fanned hand."""

from game.desktop.faces.blank import Blank
from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Point

RANK_AT = (15, 15)
SIGN_AT = (15, 36)
INDEX_SIGN = 18.5
_BADGE_AT = (15, 57.5)
_PATCH_AT = (14.5, 57)


def write_rank(blank: Blank, rank: str, colour: str, centre: Point = RANK_AT) -> None:
    across, down = centre
    if rank in ("6", "9"):
        blank.write(rank, (across, down - 1), 22, colour, 20)
        blank.write("_", (across, down + 9.5), 20, colour, 13)
    else:
        blank.write(rank, centre, 24, colour, 19.5)


def draw_points(blank: Blank, points: int) -> None:
    blank.draw("badge", _BADGE_AT, (22, 22))
    blank.write(str(points), _BADGE_AT, 15, theme.PAPER, 13.5)


def draw_patch_badge(blank: Blank) -> None:
    """The next card on a pile hides a face, so the edge has to say that it is one-eyed."""
    blank.draw("eye-patch-badge", _PATCH_AT, (23, 23))
