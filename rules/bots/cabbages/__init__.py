"""The bots of Cabbages."""

from rules.cabbages.bots import LEVELS, make_bot

__all__ = ["LEVELS", "make_bot"]
