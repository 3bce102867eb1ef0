"""About how long a match of Super-snap takes."""

from collections.abc import Sequence

from game.games.obstacles import Options
from rules.record import Player

MINUTES_A_PLAYER, AMONG_EQUALS = 2, 20


def minutes(players: Sequence[Player], options: Options) -> float:
    if isinstance(limit := options.get("time_limit"), int | float):
        return limit / 60
    return AMONG_EQUALS if options.get("even_us_out") else MINUTES_A_PLAYER * len(players)
