"""Checks that the Cabbages coach's reasons tell the better card from the one played."""
