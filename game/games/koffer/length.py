"""About how long a match of Koffer packen takes."""

from collections.abc import Sequence

from game.games.obstacles import Options
from rules.koffer import THINGS
from rules.record import Player

MINUTES_A_THING = 0.45


def minutes(_players: Sequence[Player], options: Options) -> float:
    cards, things = options.get("cards"), options.get("things")
    if isinstance(cards, list):
        things = len(set(cards) & set(THINGS))
    return MINUTES_A_THING * (things if isinstance(things, int) else len(THINGS))
