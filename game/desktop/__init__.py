"""The window: everything that needs pygame, except each game's own screens."""
