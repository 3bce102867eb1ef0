"""Reading the game aloud, for players who cannot see it."""
