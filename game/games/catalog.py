"""The games, in the menu's order."""

from game.games import cabbages, koffer, snap

GAMES = {entry.name: entry for entry in (snap.ENTRY, cabbages.ENTRY, koffer.ENTRY)}
