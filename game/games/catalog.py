"""The games on the menu. Each one's screens are imported only when it is played."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.desktop.graphics import theme
from game.storage.settings import Setting
from game.text import N_

if TYPE_CHECKING:
    from game.desktop.scenes.book.spread import Spread
    from game.desktop.scenes.lesson.scene import LessonScene
    from game.desktop.scenes.match.play import PlayScene
    from game.desktop.scenes.replay.viewer import ReplayScene
    from game.desktop.scenes.setup.page import SetupScene


class TableKind(NamedTuple):
    game: str
    """Its name in records, and that of its map and its cover in `art/`."""
    package: str
    title: str
    blurb: str
    hue: theme.Hue

    @property
    def setup(self) -> "type[SetupScene]":
        scene: type[SetupScene] = import_module(
            f"{self.package}.setup.page"
            if "koffer" not in self.package
            else f"{self.package}.setup"
        ).Setup
        return scene

    @property
    def table(self) -> "type[PlayScene[Any, Any]]":
        scene: type[PlayScene[Any, Any]] = import_module(
            f"{self.package}.table.scene" if "cabbages" in self.package else f"{self.package}.table"
        ).Table
        return scene

    @property
    def replay(self) -> "type[ReplayScene[Any]]":
        scene: type[ReplayScene[Any]] = import_module(
            f"{self.package}.replay.viewer" if "snap" in self.package else f"{self.package}.replay"
        ).Replay
        return scene

    @property
    def lesson(self) -> "type[LessonScene[Any, Any]]":
        scene: type[LessonScene[Any, Any]] = import_module(f"{self.package}.lesson").Lesson
        return scene

    @property
    def known(self) -> Setting[bool]:
        """Whether the game has been learnt or played here."""
        return Setting(f"{self.game}.known", False)

    def book(self) -> "Sequence[Spread]":
        """Its pages of the rule book, in the present language."""
        spreads: Sequence[Spread] = import_module(f"{self.package}.book").spreads()
        return spreads


TABLES = {
    kind.game: kind
    for kind in (
        TableKind(
            "super-snap",
            "game.games.snap.desktop",
            N_("Super-snap"),
            N_("Slap first!\n2–7 players"),
            theme.TOMATO,
        ),
        TableKind(
            "cabbages",
            "game.games.cabbages.desktop",
            N_("Cabbages"),
            N_("Dodge the points.\n3–7 players"),
            theme.LEAF,
        ),
        TableKind(
            "koffer-packen",
            "game.games.koffer.desktop",
            N_("Koffer packen"),
            N_("Remember and pack.\n2–6 players"),
            theme.TEAL,
        ),
    )
}
