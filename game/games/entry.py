"""What the menu knows of a game before any more of it is imported."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.games.spec import GameSpec


class GameEntry(NamedTuple):
    name: str
    """In records, and of its cover and its map in `art/`."""
    package: str
    """Holds `spec.SPEC` and `desktop.screens.SCREENS`."""
    title: str
    blurb: str
    hue: str
    """One of the theme's `HUES`."""
    art: Path | None = None
    """A folder to look in instead of `art/`."""
    own_pace: bool = False
    """Whether its pace is one of its rules, so that the setting does nothing in it."""
    voiced: bool = False
    """Whether a voice speaks in it, also while nothing is read aloud."""

    @property
    def cover(self) -> str:
        return str(self.art / "title" / self.name) if self.art else f"title/{self.name}"

    @property
    def map(self) -> str:
        return str(self.art / "tables" / self.name) if self.art else self.name

    @property
    def spec(self) -> "GameSpec":
        spec: GameSpec = import_module(f"{self.package}.spec").SPEC
        return spec
