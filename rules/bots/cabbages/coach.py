"""The coach of Cabbages."""

from rules.cabbages.bots.coach import Hint, Mistake, Reason, Why, hint, review

__all__ = ["Hint", "Mistake", "Reason", "Why", "hint", "review"]
