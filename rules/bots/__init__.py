"""The public names of the bots, which live with their games."""
