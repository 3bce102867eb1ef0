"""The rule book. Each game's pages are in its own folder."""
