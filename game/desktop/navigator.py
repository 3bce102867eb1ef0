"""Opens each screen that another asks for, and brings matches to their tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, cast

from game.desktop.game_screens import Screens
from game.desktop.scenes.book.viewer import BookScene
from game.desktop.scenes.evening.album import AlbumScene
from game.desktop.scenes.evening.cup_choice import CupChoice
from game.desktop.scenes.evening.cup_standing import CupStanding
from game.desktop.scenes.evening.podium import Podium
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.evening.tonight import EveningScene
from game.desktop.scenes.history.matches import UNFINISHED, HistoryScene
from game.desktop.scenes.interruptions.adjustments import AdjustmentsDialog
from game.desktop.scenes.interruptions.stand_ins import WhoIsBack
from game.desktop.scenes.leaving import UnsavedDialog
from game.desktop.scenes.match.opening import (
    KEEPING,
    SEATING,
    AnyDirector,
    AnyMatch,
    caught_up,
    dealt_for_show,
    director_of,
    read_then,
)
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.menu import MenuScene
from game.desktop.scenes.phones.joining import UsePhones
from game.desktop.scenes.phones.questions import PhoneAway, SeatClaimed
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.players.page import WhoIsPlaying
from game.desktop.scenes.results.outcome import count_when_over
from game.desktop.scenes.scene import Context
from game.desktop.scenes.settings.page import SettingsScene
from game.desktop.scenes.setup.deck_picker import DeckPicker
from game.desktop.scenes.setup.obstacle import ObstacleDialog
from game.desktop.ui.canvas import Canvas
from game.games.catalog import GAMES
from game.games.entry import GameEntry
from game.games.lessons import lesson_for
from game.games.obstacles import Options, Remedy
from game.host.progress import Progress
from game.host.seating import stood_in_for
from game.host.timeline import Timeline
from game.statistics.archive import Archive
from game.storage.decks import SUFFIX as DECK_SUFFIX
from game.storage.loading import Refused, replayed
from game.storage.matches import MatchFolder, fresh
from game.storage.settings import known
from rules.catalog import game_name, open_match
from rules.errors import BrokenRecord, Unreadable
from rules.past import Past
from rules.record import Player, Record

LAUNCH_PATIENCE_SECONDS = 0.5
"""Before the first frame. A short match should not show the menu first."""


def screens_of(game: str) -> Screens:
    screens: Screens = import_module(f"{GAMES[game].package}.desktop.screens").SCREENS
    return screens


class SceneNavigator:
    def __init__(self, context: Context) -> None:
        self._context, self._scenes = context, context.scenes

    def set_up(self, entry: GameEntry) -> None:
        self._scenes.home(screens_of(entry.name).setup(self._context, entry))

    def draw_set_up(self, canvas: Canvas, entry: GameEntry) -> None:
        """Without opening it, so that its pictures can be painted ahead."""
        screens_of(entry.name).setup(self._context, entry).draw(canvas)

    def draw_table(
        self, canvas: Canvas, game: str, players: Sequence[Player], options: Options
    ) -> None:
        """Likewise, with a deal of its own. What is in the way of the match waits for `start`."""
        try:
            match = open_match(Record(game, tuple(players), dict(options)), Past())
        except (Unreadable, BrokenRecord):
            return
        if GAMES[game].spec.obstacle(len(players), options):
            return
        table = screens_of(game).table(self._context, dealt_for_show(match), True)
        table.covered = True
        table.draw(canvas)
        table.rehearse_opening(canvas)

    def same_again(self, entry: GameEntry) -> None:
        screens_of(entry.name).setup(self._context, entry).start()

    def who_is_playing(self, entry: GameEntry | None = None) -> None:
        self._scenes.push(WhoIsPlaying(self._context, entry))

    def chosen(self, entry: GameEntry) -> tuple[list[Player], Options]:
        """The players and the options with which set-up would start this game."""
        setup = screens_of(entry.name).setup(self._context, entry)
        return setup.players, setup.options()

    def lesson(self, entry: GameEntry) -> None:
        """For those at a paused match of this game and its options, or else for set-up's."""
        table = self._table_beneath()
        if table and table.entry == entry:
            lesson = lesson_for(entry, table.seating.players, table.rematch_options())
        else:
            lesson = lesson_for(entry, *self.chosen(entry))
        self._scenes.push(screens_of(entry.name).teacher.open(self._context, lesson))

    def book(self, entry: GameEntry) -> None:
        chapters = {each: screens_of(name) for name, each in GAMES.items()}
        self._scenes.push(BookScene(self._context, entry, chapters))

    def use_phones(self) -> None:
        self._scenes.push(UsePhones(self._context))

    def ask_about_phones(self) -> None:
        """Opens the question that the phones have for the table, if they have one."""
        hub, top = self._context.phones.hub, self._scenes.top
        if hub and hub.claims and not isinstance(top, SeatClaimed):
            self._scenes.push(SeatClaimed(self._context, hub, *hub.claims[0]))
        elif hub and hub.missed and isinstance(top, PlayScene):
            self._scenes.push(PhoneAway(top, hub, hub.missed[0]))

    def settings(self) -> None:
        table = self._table_beneath()
        self._scenes.push(SettingsScene(self._context, table.entry if table else None))

    def history(self, archive: Archive, *, unfinished: bool = False) -> None:
        self._scenes.push(HistoryScene(self._context, archive, UNFINISHED if unfinished else None))

    def start(
        self,
        game: str,
        players: Sequence[Player],
        options: Options,
        remedy: Callable[[Remedy], object] | None = None,
    ) -> None:
        """Starts a match, or says what is in its way. Raises `Unreadable` or `BrokenRecord`.

        A remedy that the players accept holds for this match, unless `remedy` takes it over.
        """

        def start_changed(accepted: Remedy) -> None:
            self.start(game, players, accepted.applied_to(options))

        begin = partial(self._begin, game, players, options)
        if obstacle := GAMES[game].spec.obstacle(len(players), options):
            accept = partial(remedy or start_changed, obstacle.remedy)
            self._scenes.push(ObstacleDialog(self._context, obstacle, accept, begin))
        else:
            begin()

    def pause(self, table: PlayScene[Any]) -> None:
        if table.guide:
            table.guide.pause()
        else:
            self._scenes.push(PauseScene(table))

    def adjust(self, table: PlayScene[Any]) -> None:
        self._scenes.push(AdjustmentsDialog(table, screens_of(table.entry.name).adjustments))

    def restart(self, table: PlayScene[Any]) -> None:
        """A new match takes the place of this one, which is deleted once that has begun."""
        folder = MatchFolder(self._context.disk)
        path = folder.path_in_play(table.director.record)
        # Whatever stood in the way of these options has been accepted already.
        self._begin(table.entry.name, table.seating.players, table.rematch_options())
        if path:
            with suppress(OSError):
                folder.delete(path)

    def play_again(self, table: PlayScene[Any], options: Options) -> None:
        """Those for whom a bot stands in are first offered their seats."""
        players, record = table.seating.players, table.director.record
        away = [at for at, it in enumerate(players) if it.bot and stood_in_for(record, at)]

        def play(seated: Sequence[Player]) -> None:
            Company(self._context, None).follow(seated[at] for at in away)
            self.start(table.entry.name, seated, options)

        if away:
            self._scenes.push(WhoIsBack(table, away, play))
        else:
            play(players)

    def results(self, table: PlayScene[Any]) -> None:
        menu = cast(MenuScene, self._scenes.all[0])
        self._scenes.home(ResultsScene(table, menu.archive))

    def evening(self) -> None:
        self._scenes.push(EveningScene(self._context))

    def cup(self) -> None:
        """The choice of a Cup, its standing or its podium, whichever is due."""
        if not (cup := open_evening(self._context).cup):
            self._scenes.home(CupChoice(self._context))
        elif game := cup.due(self._context.profiles):
            self._scenes.home(CupStanding(self._context, cup, game))
        else:
            self._scenes.home(Podium(self._context, cup))

    def stickers(self, profile_id: str) -> None:
        if profile := self._context.profiles.with_id(profile_id):
            self._scenes.push(AlbumScene(self._context, profile))

    def watch(self, record: Record, past: Past | None = None) -> None:
        """Plays a valid record over the present screen."""
        read_then(
            self._context, lambda past, _progress: Timeline(record, past), self._view, past=past
        )

    def watch_file(self, path: Path) -> None:
        """Plays a match in the matches folder, with a button that leads to its results."""

        def view(timeline: Timeline[Any]) -> None:
            self._view(timeline, lambda: self.resume(path, timeline.past.copy()))

        def read(past: Past, progress: Progress) -> Timeline[Any]:
            record = self._match_in(path, past).record
            progress.begin(SEATING)
            return Timeline(record, past)

        read_then(self._context, read, view, path)

    def resume(self, path: Path, past: Past | None = None) -> None:
        """Carries on with a match in the matches folder; a finished one shows its results."""
        rng = self._rng()

        def read(past: Past, progress: Progress) -> AnyDirector:
            self._context.disk.flush()
            return caught_up(self._context, self._match_in(path, past), rng, progress, path)

        def show(director: AnyDirector) -> None:
            table = self._table(director, resumed=True)
            if director.over:
                self.results(table)
            else:
                self._scenes.home(table, PauseScene(table))

        read_then(self._context, read, show, path, past)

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
        else:
            self._adopt(partial(self._match_in, Path(path)), path=Path(path))

    def open_record(self, record: Record) -> None:
        self._adopt(partial(replayed, record))

    def launch(self, record: Record, refused: Callable[[Exception], object]) -> None:
        """Opens the record that the game was started with. A faulty one ends the game."""

        def leave(refusal: Refused) -> None:
            refused(refusal)
            self._scenes.quit()

        self._adopt(partial(replayed, record), refused=leave, patience=LAUNCH_PATIENCE_SECONDS)

    def load(self, path: Path, then: Callable[[Record], object]) -> None:
        """Hands on the valid record in a file; if there is none, the players are told why."""
        read_then(
            self._context, lambda past, _progress: self._match_in(path, past).record, then, path
        )

    def _begin(self, game: str, players: Sequence[Player], options: Options) -> None:
        match = open_match(fresh(Record(game, tuple(players), dict(options))), Past())
        self._context.settings[known(game)] = True
        self._scenes.home(
            self._table(director_of(self._context, match, self._rng()), resumed=False)
        )

    def _adopt(self, source: Callable[[Past], AnyMatch], **how: Any) -> None:
        """Keeps a copy of a match and opens it, where the players last left it."""
        rng = self._rng()

        def read(past: Past, progress: Progress) -> tuple[Record, AnyDirector]:
            record = source(past).record
            progress.begin(KEEPING)
            kept = open_match(MatchFolder(self._context.disk, past).adopt(record), past)
            return record, caught_up(self._context, kept, rng, progress)

        def show(opened: tuple[Record, AnyDirector]) -> None:
            record, director = opened
            table = self._table(director, resumed=True)

            def rewind() -> None:
                self._adopt(partial(replayed, fresh(record)), past=director.past())

            now = director.record
            played_on = len(now.moves) != len(record.moves)
            played_on |= now.finished_early and not record.finished_early
            self._scenes.home(table, PauseScene(table, rewind if played_on else None))

        read_then(self._context, read, show, **how)

    def _match_in(self, path: Path, past: Past) -> AnyMatch:
        return MatchFolder(self._context.disk, past).load(path)

    def _view(self, timeline: Timeline[Any], results: Callable[[], object] | None = None) -> None:
        viewer = screens_of(game_name(timeline.record.game)).replay(self._context, timeline)
        viewer.results = results
        self._scenes.push(viewer)
        viewer.toggle()

    def _table_beneath(self) -> PlayScene[Any] | None:
        return next((it for it in reversed(self._scenes.all) if isinstance(it, PlayScene)), None)

    def _rng(self) -> Random:
        return Random(self._context.rng.getrandbits(128))

    def _table(self, director: AnyDirector, resumed: bool) -> PlayScene[Any]:
        table = screens_of(director.record.game).table(self._context, director, resumed)
        count_when_over(table)
        return table
