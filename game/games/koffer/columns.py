"""How many lie abreast. A child finds things by their place, so every screen agrees on it."""

from functools import cache
from math import ceil

# The room for the pictures on the big screen, and the largest that one gets.
WIDTH, HEIGHT, LARGEST_STICKER = 292, 374, 132
ROW_LENGTH, MOST_ROWS = 5, 4


@cache
def picker_columns(count: int) -> int:
    def side(across: int) -> float:
        return min(WIDTH / across, HEIGHT / ceil(count / across), LARGEST_STICKER)

    return max(range(count, 0, -1), key=side, default=1)


def suitcase_columns(count: int) -> int:
    """The rows are about equally long, so that six lie as three and three."""
    rows = min(MOST_ROWS, ceil(count / ROW_LENGTH))
    return ceil(count / rows) if rows else 0
