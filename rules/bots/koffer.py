"""The bots of Koffer packen."""

from rules.koffer.bots import make_bot

__all__ = ["make_bot"]
