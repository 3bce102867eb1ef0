"""Koffer packen."""

from game.games.entry import GameEntry
from game.text import N_

ENTRY = GameEntry(
    "koffer-packen",
    __name__,
    N_("Koffer packen"),
    N_("Remember and pack.\n2–6 players"),
    "teal",
    voiced=True,
)
