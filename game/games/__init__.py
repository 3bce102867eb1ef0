"""Each game's folder: its spec, its director and its words, and under `desktop` its screens."""
