"""Before a match: the players, and the deck."""
