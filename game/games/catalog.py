"""The games, in the menu's order."""

from importlib import import_module

from game.games import cabbages, koffer, snap

GAMES = {entry.name: entry for entry in (snap.ENTRY, cabbages.ENTRY, koffer.ENTRY)}


def import_specs() -> None:
    """Before a thread reads a file of any game, as two that import one at once may deadlock."""
    for entry in GAMES.values():
        import_module(f"{entry.package}.spec")
