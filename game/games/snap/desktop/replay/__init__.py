"""A match of Super-snap, watched again."""
