"""Learning Super-snap: a short pile for each combination, which waits to be slapped."""

from collections import Counter

from game.games.snap.director import SnapDirector
from game.host.lessons import Lesson, Step
from game.text import N_
from rules.deck_file import deck_option

# A step's moves are the cards of its pile, oldest first.
PRACTICES = {
    "pair": Step(
        N_("Pair"),
        ("9M", "KF", "7C", "7R"),
        N_("Take turns to turn a card. When the top two have the same rank, slap to win the pile!"),
    ),
    "run": Step(
        N_("Run"),
        ("QB", "3C", "4R", "5F"),
        N_("Slap three ranks in a row, going up or down. The suits do not matter."),
    ),
    None: Step(
        N_("A wrong slap"),
        ("8F", "10M", "9R"),
        N_("Keep your hand still this time, and watch what happens to {left}."),
        N_("A wrong slap gives the pile to everyone else. So look first, then slap."),
    ),
    "suit": Step(
        N_("One suit"),
        ("6R", "2M", "9M", "KM"),
        N_("Slap three cards of one suit, one straight after the other."),
    ),
    "odd-even": Step(
        N_("Odd-even"),
        ("KC", "3F", "5B", "7R"),
        N_("Slap three numbers in steps of two, up or down, such as 3, 5, 7 or 8, 6, 4."),
    ),
    "skeletons": Step(
        N_("Skeletons"),
        ("9B", "4M", "NO4"),
        N_("Slap a 2, 4 or 6 on or under the NO card (ON in Cabbages) with that many skeletons."),
    ),
    "no-rule": Step(
        N_("No rule"),
        ("8C", "3B", "NO2", "RULE"),
        N_("Slap a New Rule straight after a NO, in that order only."),
    ),
    "five-suits": Step(
        N_("Five suits"),
        ("2C", "9R", "KF", "5M", "10B"),
        N_("Slap when the top five cards show all five suits, in any order."),
    ),
    "one-eyed": Step(
        N_("One-eyed"),
        ("4B", "KC", "JM", "KR"),
        N_("Slap two faces with eye patches, one straight after the other."),
    ),
    "joker-pair": Step(
        N_("Joker pair"),
        ("2R", "5F", "JOKER", "5B"),
        N_("Slap a pair with a Joker between. A Joker breaks every other combination."),
    ),
}


def opening(number: int) -> tuple[str, ...]:
    pile = list(PRACTICES.values())[number].moves
    rest = Counter(card.code for card in deck_option({}).cards) - Counter(pile)
    cards = [*pile, *rest.elements()]
    return (f"deal {' '.join(cards[::2])} / {' '.join(cards[1::2])}",)


LESSON = Lesson(
    tuple(PRACTICES.values()),
    opening,
    lambda session, audience, _pile: SnapDirector(session, audience),
    N_("Win every card to win the match. Out of cards? You may slap until the next snap."),
)
