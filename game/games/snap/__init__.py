"""Super-snap."""

from game.games.entry import GameEntry
from game.text import N_

ENTRY = GameEntry(
    "super-snap",
    __name__,
    N_("Super-snap"),
    N_("Slap first!\n2–7 players"),
    "tomato",
    own_pace=True,
    voiced=True,
)
