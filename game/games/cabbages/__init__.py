"""Cabbages."""

from game.games.entry import GameEntry
from game.text import N_

ENTRY = GameEntry(
    "cabbages", __name__, N_("Cabbages"), N_("Dodge the points.\n3–7 players"), "leaf"
)
