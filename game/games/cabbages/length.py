"""About how long a match of Cabbages takes."""

from collections.abc import Sequence
from math import sqrt

from game.games.obstacles import Options
from rules.cabbages import Passing
from rules.cabbages.options import cards_to_deal, read_options
from rules.errors import Unreadable
from rules.record import Player

# Guesses, since nobody has timed a family.
PERSON_SECONDS, HAND_OVER_SECONDS, PASS_SECONDS = 4, 3, 17
BOT_SECONDS, TRICK_SECONDS = 0.7, 2.5
SPREAD = 0.33
"""Of a round's points."""


def minutes(players: Sequence[Player], options: Options) -> float:
    """0 if the options make no match."""
    seats = len(players)
    try:
        agreed = read_options(seats, options)
    except Unreadable:
        return 0
    cards, house = cards_to_deal(agreed), agreed.house
    rounds = agreed.rounds
    if house.play_to:
        points = sum(agreed.deck.points.get(card, 0) for card in cards)
        rounds = min(rounds, rounds_to_reach(house.play_to, points, seats)) if points else 0
    people = sum(not player.bot for player in players)
    hand_over = HAND_OVER_SECONDS * (people > 1)
    trick = people * (PERSON_SECONDS + hand_over) + (seats - people) * BOT_SECONDS + TRICK_SECONDS
    last_trick = seats * BOT_SECONDS + TRICK_SECONDS
    play = (len(cards) // seats - 1) * trick + last_trick
    passes = sum(house.passing(number + 1, seats) is not Passing.NONE for number in range(rounds))
    return (rounds * play + passes * people * (PASS_SECONDS + hand_over)) / 60


def rounds_to_reach(target: int, points: int, seats: int) -> int:
    """Whoever fares worst is ahead of an even share by a spread that grows with the root."""
    rounds = 1
    while points * (rounds / seats + SPREAD * sqrt(rounds)) < target:
        rounds += 1
    return rounds
