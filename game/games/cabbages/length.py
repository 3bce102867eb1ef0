"""About how long a match of Cabbages takes."""

from collections.abc import Sequence

from game.games.obstacles import Options
from rules.cabbages import cards_set_aside
from rules.deck_file import deck_option
from rules.errors import Unreadable
from rules.record import Player

# Guesses, since nobody has timed a family.
BOT_SECONDS, PERSON_SECONDS, HAND_OVER_SECONDS, TRICK_SECONDS, PASS_SECONDS = 0.7, 4, 3, 2.5, 20


def minutes(players: Sequence[Player], options: Options) -> float:
    """0 if the options make no match."""
    seats = len(players)
    try:
        hand = (len(deck_option(options).cards) - len(cards_set_aside(seats, options))) // seats
    except Unreadable:
        return 0
    rounds = options.get("rounds")
    people = sum(not player.bot for player in players)
    turn = PERSON_SECONDS + HAND_OVER_SECONDS * (people > 1)
    trick = people * turn + (seats - people) * BOT_SECONDS + TRICK_SECONDS
    round_seconds = hand * trick + people * PASS_SECONDS
    return (rounds if isinstance(rounds, int) else seats) * round_seconds / 60
