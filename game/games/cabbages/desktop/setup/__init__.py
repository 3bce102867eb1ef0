"""Before a match of Cabbages."""
