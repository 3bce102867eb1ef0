"""The table of Cabbages."""
