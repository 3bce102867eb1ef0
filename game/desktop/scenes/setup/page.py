"""Before a match: which of the game's presets is played, and by whom."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.evening.store import open_evening
from game.desktop.scenes.frames import Page
from game.desktop.scenes.players.company import Company
from game.desktop.scenes.scene import Context
from game.desktop.scenes.setup import layout
from game.desktop.scenes.setup.alone import play_alone
from game.desktop.scenes.setup.tiles import Tile
from game.desktop.ui.canvas import Canvas
from game.games.entry import GameEntry
from game.games.obstacles import Remedy
from game.games.spec import suited_to
from game.host.gathering import Gathering
from game.storage.details import Details, preset_setting
from game.storage.family import line_up, seats
from game.storage.family.line_up import Chair
from game.storage.settings import LAST_GAME, Setting
from game.text import _
from game.text.refusals import explain
from rules.errors import BrokenRecord, Unreadable
from rules.record import Player


class SetupScene(Page):
    """The presets as pictures; with `more`, the game's own forms. Every choice is kept at once.

    A game fills in the hooks, from `detail_settings` down to `take_over_earlier_choices`.
    """

    detail_settings: Sequence[Setting[Any]] = ()
    """What `details` keeps apart for each preset. A game with none has no page of More."""

    def __init__(self, context: Context, entry: GameEntry, more: bool = False) -> None:
        super().__init__(context)
        self.entry, self.more = entry, more
        self.backdrop = TableMap(entry.map).ground
        self.company = Company(context, entry)
        self._preset, self._cup = preset_setting(entry), open_evening(context).cup
        if context.settings.as_stored(self._preset) is None:
            self.take_over_earlier_choices()
        self.read_choices()

    def read_choices(self) -> None:
        """Whenever the line-up, the preset or anything on a screen above may have changed."""
        self.chairs = self.company.at_the_table()

    def draw_options(self, canvas: Canvas, area: Box) -> None:
        """Fills the panel of More, 888 by 240."""

    def draw_extras(self, canvas: Canvas, row: Box) -> None:
        """Fills the row left of Start on More, 672 by 56."""

    @property
    def has_row(self) -> bool:
        return False

    def draw_row(self, canvas: Canvas, row: Box) -> None:
        """If it `has_row`, fills one under the tiles, 928 by 60, which has no panel yet."""

    def options_for(self, preset: str) -> Mapping[str, object]:
        """What that preset's tile stands for, with its changes. Asked in every frame."""
        return self.details_of(preset).options()

    def options(self) -> Mapping[str, object]:
        """The record's options for a match that starts now."""
        return self.options_for(self.preset)

    def is_changed(self, preset: str) -> bool:
        return bool(self.details_of(preset).changed)

    def undo_changes(self) -> None:
        self.details.reset()

    def keep_changes(self, changes: Mapping[str, object]) -> None:
        """Changes the choices behind `options` as a remedy of the game's `obstacle` asks."""

    def person_note(self, seat: int) -> str:
        """A few words under a person's name."""
        return ""

    def take_over_earlier_choices(self) -> None:
        """While no preset is stored: chooses the one that an earlier release's settings mean."""

    @property
    def players(self) -> list[Player]:
        return [chair.player(self.context.profiles) for chair in self.chairs]

    @property
    def suggested(self) -> str | None:
        return suited_to(self.entry.spec.presets, self._age) if self._age else None

    @property
    def _age(self) -> int:
        return seats.youngest_age(self.chairs, self.context.profiles) or 0

    @property
    def preset(self) -> str:
        """The suggested one, until the players have chosen or played one."""
        settings = self.context.settings
        chosen = settings.as_stored(self._preset) is not None
        played = line_up.has_own(settings, self.entry.name)
        if chosen or played or self.details_of("printed").ever_stored:
            return settings[self._preset]
        return self.suggested or "printed"

    @property
    def details(self) -> Details:
        return self.details_of(self.preset)

    def details_of(self, preset: str) -> Details:
        return Details(self.context.settings, self.entry, preset, self.detail_settings)

    def choose(self, preset: str) -> None:
        self.context.settings[self._preset] = preset
        self.read_choices()

    def seat(self, chairs: list[Chair]) -> None:
        self.company.seat(chairs)
        self.read_choices()

    def start(self) -> None:
        if self.company.misfit:
            self.context.go.who_is_playing(self.entry)
            return
        self.company.settle()
        self.choose(self.preset)
        self.context.settings[LAST_GAME] = self.entry.name
        try:
            self.context.go.start(self.entry.name, self.players, self.options(), self._accept)
        except Unreadable as refusal:
            self.refuse(explain(refusal))
        except BrokenRecord as broken:
            self.refuse(explain(broken.cause))

    def title(self) -> str:
        return _(self.entry.title)

    def spoken_title(self) -> str:
        return f"{self.title()}. {_('More')}" if self.more else self.title()

    def on_front(self) -> None:
        self.read_choices()

    def gathering(self) -> Gathering:
        return self.company.gathering(self.players, self.read_choices)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        layout.draw_corners(canvas, self.context, self.entry)
        if self._cup and self._cup.takes(self.entry.name, self.players, self.context.profiles):
            layout.draw_cup(canvas, self._cup)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(56, 12)
        start, bar = bar.cut_right(240, 16)
        reset = self._reset if self.is_changed(self.preset) else None
        if self.more:
            self.draw_options(
                canvas, layout.draw_more(canvas, area, self._tile(self.preset), reset)
            )
            self.draw_extras(canvas, bar)
        else:
            top, area = area.cut_top(68, 12)
            layout.draw_players(canvas, top, self.company, self.chairs, self.person_note)
            row, tiles = area.cut_bottom(60, 10) if self.has_row else (None, area)
            layout.draw_tiles(canvas, tiles, map(self._tile, self.entry.spec.presets), self.choose)
            if row:
                self.draw_row(canvas, row)
            more = self._open_more if self.detail_settings else None
            alone = self._alone if len(seats.people(self.company.chairs)) != 1 else None
            layout.draw_buttons(canvas, bar, more, alone, reset)
        layout.draw_start(canvas, start, self.start)
        canvas.expect(Canvas.backdrop, TableMap(self.entry.map))
        if not self.more:
            canvas.expect(self.context.go.draw_table, self.entry.name, self.players, self.options())

    def _tile(self, name: str) -> Tile:
        preset = self.entry.spec.presets[name]
        minutes = preset.minutes(self.players, self.options_for(name)) if preset.minutes else None
        suits = name == self.suggested and 0 < preset.youngest <= self._age
        return Tile(self.entry, name, minutes, name == self.preset, suits, self.is_changed(name))

    def _open_more(self) -> None:
        self.context.scenes.push(type(self)(self.context, self.entry, more=True))

    def _reset(self) -> None:
        self.undo_changes()
        self.read_choices()
        self.tell_done(_("The changes are undone."))

    def _alone(self) -> None:
        def start(animal: str) -> None:
            self.seat([Chair(animal)])
            self.start()

        play_alone(self.context, self.chairs, start)

    def _accept(self, remedy: Remedy) -> None:
        self.keep_changes(remedy.changes)
        self.start()
