"""How many lie abreast. A child finds things by their place, so every screen agrees on it."""

from functools import cache
from math import ceil

# The room for the pictures on the big screen, and the largest that one gets.
WIDTH, HEIGHT, LARGEST_STICKER = 292, 374, 96
ROW_LENGTH = 5


@cache
def picker_columns(count: int) -> int:
    def side(across: int) -> float:
        return min(WIDTH / across, HEIGHT / ceil(count / across), LARGEST_STICKER)

    return max(range(count, 0, -1), key=side, default=1)


def suitcase_columns(count: int) -> int:
    return min(count, max(ROW_LENGTH, ceil(count / 4)))
