"""A match between bots that nobody watches."""

from game.games.snap.race import Race
from game.host.session import Session
from rules.errors import Illegal
from rules.snap import Move, View

PATIENCE = 3000
"""After this many cards without a time limit, bots playing alone concede to the leader."""


def play_out(session: Session[Move, View]) -> None:
    """Plays a match of bots to its end at once. Raises `Illegal` if no snap can ever end it."""
    race = Race(session, watched=False)
    untimed, conceded = session.state.view(None).options.limit_ms is None, False
    while (wake := race.next_wake()) is not None:
        race.advance(wake)
        if untimed and not conceded and race.stats.cards_turned >= PATIENCE:
            held = session.state.scores
            if conceded := any(held):
                race.bots.concede_to(held.index(max(held)))
        if untimed and race.stats.cards_turned >= 5 * PATIENCE:
            raise Illegal("snap-unwinnable")
