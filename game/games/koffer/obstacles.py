"""The one choice of cards that makes no match of Koffer packen."""

from game.games.obstacles import Obstacle, Options, Remedy
from game.text import _
from rules.koffer import SMALL_NONSENSE, SMALL_THINGS
from rules.koffer.options import read_options


def obstacle(seats: int, options: Options) -> Obstacle | None:
    agreed = read_options(seats, options)
    if (agreed.things, agreed.nonsense) != (1, 0) and len(agreed.cards or ()) != 1:
        return None
    changes = {"cards": None, "things": SMALL_THINGS, "nonsense": SMALL_NONSENSE}
    label = _("Play with {count} cards").format(count=SMALL_THINGS + SMALL_NONSENSE)
    why = _("With only one card on the table, whoever starts wins at once.")
    return Obstacle(why, Remedy(label, changes))
