"""The replay viewer. Each game's part of it is in its own folder."""
