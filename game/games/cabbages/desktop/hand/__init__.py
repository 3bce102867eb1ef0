"""The hand on show, and what its player does with it."""
