"""A match being played: its clock, its bots, and the one gate that moves pass through."""
