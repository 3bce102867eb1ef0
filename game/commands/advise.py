"""`kitchen-table advise`: the move that a Cabbages bot would make next."""

from collections.abc import Iterable
from random import Random
from typing import Any

from game.commands.loading import report_each
from game.host.session import Session
from game.storage.loading import Refused
from rules.cabbages import GAME
from rules.cabbages.bots import make_bot
from rules.match import Match


def advise(paths: Iterable[str], level: str, seed: int) -> int:
    # Each file starts from the seed afresh, so its advice does not depend on the others.
    return report_each(paths, lambda match: {"advice": _advice(match, level, Random(seed))})


def _advice(match: Match[Any, Any], level: str, rng: Random) -> str | None:
    if match.game is not GAME:
        raise Refused(f"There is advice only for Cabbages, and this is a {match.game.name} record.")
    session = Session(match, rng)
    seat = min(session.actors(), default=None)
    if seat is None:
        return None
    bot = make_bot(level, seat, rng)
    for event in session.past_events(seat):
        bot.observe(event)
    return GAME.write_move(bot.choose(session.view(seat)))
