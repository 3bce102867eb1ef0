"""What the menu knows of a game before any more of it is imported."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.games.spec import GameSpec


class GameEntry(NamedTuple):
    name: str
    """In records, and of its map and its cover in `art/`."""
    package: str
    """Holds `spec.SPEC` and `desktop.screens.SCREENS`."""
    title: str
    blurb: str
    hue: str
    """One of the theme's `HUES`."""

    @property
    def spec(self) -> "GameSpec":
        spec: GameSpec = import_module(f"{self.package}.spec").SPEC
        return spec
