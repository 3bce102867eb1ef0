"""`kitchen-table advise`: the move that a bot would make next."""

from collections.abc import Iterable
from random import Random
from typing import Any

from game.commands.loading import report_each
from game.games.catalog import GAMES
from game.host.session import Session
from game.storage.loading import Refused
from rules.match import Match


def advise(paths: Iterable[str], level: str, seed: int) -> int:
    # Each file starts from the seed afresh, so its advice does not depend on the others.
    return report_each(paths, lambda match: {"advice": _advice(match, level, Random(seed))})


def _advice(match: Match[Any, Any], level: str, rng: Random) -> str | None:
    make_bot = GAMES[match.game.name].spec.adviser
    if make_bot is None:
        games = ", ".join(entry.title for entry in GAMES.values() if entry.spec.adviser)
        raise Refused(f"There is advice only for {games}, and this is a {match.game.name} record.")
    seat = min(match.state.actors(), default=None)
    if seat is None:
        return None
    bot = make_bot(level, seat, rng)
    for event in Session(match, rng).past_events(seat):
        bot.observe(event)
    return match.game.write_move(bot.choose(match.state.view(seat)))
