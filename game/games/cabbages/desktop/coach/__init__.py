"""The coach's review of a round, and practice from one of its tricks."""
