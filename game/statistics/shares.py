"""Shares out a match's figures among those who held its seats."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from game.games.spec import Sample
from game.statistics.summary import Share
from rules.match import Match


def shares(match: Match[Any, Any], samples: Iterable[Sample]) -> Iterator[Share]:
    """The match counts for whoever made most of a seat's moves.

    A sample counts for whoever made all of the seat's moves since the one before, or for nobody.
    """
    record, samples = match.record, list(samples)
    # Most seats never change hands, and then it does not matter who made which move.
    texts = record.moves if record.seat_changes else ()
    movers = [getattr(match.game.read_move(text, match.state), "seat", None) for text in texts]
    for seat, last in enumerate(match.players):
        made = {at: record.players_at(at)[seat] for at, who in enumerate(movers) if who == seat}
        [(main, _count)] = Counter(reversed(made.values()) if made else [last]).most_common(1)
        values, since, moves = {main: list[int]()}, -1, list(made)
        for move, _seat, value in (sample for sample in samples if sample.seat == seat):
            holders = {
                made[at] for at in moves[bisect_right(moves, since) : bisect_right(moves, move)]
            }
            if len(holders := holders or {record.players_at(move)[seat]}) == 1:
                values.setdefault(holders.pop(), []).append(value)
            since = move
        for player, own in values.items():
            if player.profile and not player.bot:
                played = player == main
                yield Share(player.profile, played, played and seat in match.state.winners, own)
