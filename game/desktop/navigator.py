"""Opens each screen that another asks for, and brings matches to their tables."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from game.desktop.game_screens import Screens
from game.desktop.scenes.book.viewer import BookScene
from game.desktop.scenes.frames import Notice
from game.desktop.scenes.history.matches import UNFINISHED, HistoryScene
from game.desktop.scenes.leaving import UnsavedDialog
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.scene import Context
from game.desktop.scenes.settings.page import SettingsScene
from game.desktop.scenes.setup.deck_picker import DeckPicker
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.host.director import Audience
from game.host.session import Session
from game.statistics.archive import Archive
from game.storage.decks import SUFFIX as DECK_SUFFIX
from game.storage.loading import Refused
from game.storage.matches import MatchFolder, fresh
from game.text import _
from rules.catalog import game_name, open_match
from rules.files.decoding import printable
from rules.match import Match
from rules.record import Player, Record


def screens_of(game: str) -> Screens:
    screens: Screens = import_module(f"{GAMES[game].package}.desktop.screens").SCREENS
    return screens


class SceneNavigator:
    def __init__(self, context: Context) -> None:
        self._context, self._scenes = context, context.scenes

    def set_up(self, entry: GameEntry) -> None:
        self._scenes.home(screens_of(entry.name).setup(self._context, entry))

    def same_again(self, entry: GameEntry) -> None:
        screens_of(entry.name).setup(self._context, entry).start()

    def lesson(self, entry: GameEntry) -> None:
        self._scenes.push(screens_of(entry.name).teacher.open(self._context))

    def book(self, entry: GameEntry) -> None:
        chapters = {each: screens_of(name) for name, each in GAMES.items()}
        self._scenes.push(BookScene(self._context, entry, chapters))

    def settings(self) -> None:
        self._scenes.push(SettingsScene(self._context))

    def history(self, archive: Archive, *, unfinished: bool = False) -> None:
        self._scenes.push(HistoryScene(self._context, archive, UNFINISHED if unfinished else None))

    def start(self, game: str, players: Sequence[Player], options: Mapping[str, Any]) -> None:
        """Raises `BrokenRecord`."""
        match = open_match(fresh(Record(game, tuple(players), dict(options))))
        self._scenes.home(self._table(match, resumed=False))

    def pause(self, table: PlayScene[Any]) -> None:
        self._scenes.push(PauseScene(table))

    def results(self, table: PlayScene[Any]) -> None:
        self._scenes.home(ResultsScene(table))

    def watch(self, record: Record, results: Callable[[], object] | None = None) -> None:
        """Plays a valid record over the present screen. With `results`, a button leads to them."""
        viewer = screens_of(game_name(record.game)).replay(self._context, record)
        viewer.results = results
        self._scenes.push(viewer)
        viewer.toggle()

    def resume(self, path: Path) -> None:
        """Carries on with a match in the matches folder; a finished one shows its results."""
        self._context.disk.flush()
        if match := self._match_in(path):
            table = self._table(match, resumed=True, path=path)
            if match.state.over:
                self.results(table)
            else:
                self._scenes.home(table, PauseScene(table))

    def ask_before_quitting(self) -> None:
        """Says what is unsaved. A match in play is paused first."""
        if isinstance(self._scenes.top, PlayScene):
            self._scenes.top.back()
        self._scenes.push(UnsavedDialog(self._context))

    def open_file(self, path: str | Path) -> None:
        """Opens a record, or adds a deck. A match in play is paused first."""
        if isinstance(self._scenes.top, PlayScene):
            self._scenes.top.back()
        if Path(path).suffix.lower() == DECK_SUFFIX:
            picker = DeckPicker(self._context)
            self._scenes.push(picker)
            picker.add(Path(path))
        elif record := self.load(Path(path)):
            self.open_record(record)

    def open_record(self, record: Record) -> None:
        """Keeps a copy of a valid record and opens it, where the players last left it."""
        match = open_match(MatchFolder(self._context.disk).adopt(record))
        table = self._table(match, resumed=True)
        played_on = len(match.record.moves) != len(record.moves)
        rewind = partial(self.open_record, fresh(record)) if played_on else None
        self._scenes.home(table, PauseScene(table, rewind))

    def load(self, path: Path) -> Record | None:
        """The valid record in a file; if there is none, the players are told why."""
        return match.record if (match := self._match_in(path)) else None

    def _match_in(self, path: Path) -> Match[Any, Any] | None:
        try:
            return MatchFolder(self._context.disk).load(path)
        except Refused as refused:
            title = _("This file cannot be opened")
            self._scenes.push(Notice(self._context, title, f"{printable(path.name)}\n{refused}"))
            return None

    def _table(
        self, match: Match[Any, Any], resumed: bool, path: Path | None = None
    ) -> PlayScene[Any]:
        context, game = self._context, match.game.name
        file = MatchFolder(context.disk).file(match.record, path)
        session = Session(match, Random(context.rng.getrandbits(128)), context.now, file.save)
        director = GAMES[game].spec.director(session, Audience(context.background))
        return screens_of(game).table(context, director, resumed)
