"""About how long a match of Super-snap takes."""

from collections.abc import Sequence

from game.games.obstacles import Options
from rules.record import Player

MINUTES_A_PLAYER, AMONG_EQUALS = 2, 20


def minutes(players: Sequence[Player], options: Options) -> float:
    """Whoever has every card ends it early, which is rare if three or more all stay in."""
    whole = AMONG_EQUALS if options.get("even_us_out") else MINUTES_A_PLAYER * len(players)
    if not isinstance(limit := options.get("time_limit"), int | float):
        return whole
    return limit / 60 if options.get("nobody_out") and len(players) > 2 else min(whole, limit / 60)
