"""About how long a match of Super-snap takes."""

from collections.abc import Sequence

from game.games.obstacles import Options
from rules.record import Player

MINUTES_A_PLAYER = 6


def minutes(players: Sequence[Player], options: Options) -> float:
    limit = options.get("time_limit")
    return limit / 60 if isinstance(limit, int | float) else MINUTES_A_PLAYER * len(players)
