"""The list of stored matches: to carry on, watch, export or delete."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.files import FileBrowser, save_to_folder
from game.desktop.scenes.frames import Question
from game.desktop.scenes.history import rows
from game.desktop.scenes.history.archive_page import ArchivePage
from game.desktop.scenes.history.statistics import StatisticsScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.games.catalog import GAMES
from game.statistics.archive import Archive
from game.statistics.summary import Fault, Summary
from game.storage.files.reading import reason
from game.storage.matches import MatchFolder, export
from game.storage.unsaved import overdue_matches
from game.text import N_, _
from rules.record import Record

PER_PAGE = 5
FILTER = theme.Hue(theme.SKY.tint, theme.SKY.base, theme.WHITE)
UNFINISHED, FINISHED, FAULTS = "unfinished", "finished", "faults"
TABS = {
    UNFINISHED: (N_("Unfinished ({count})"), "play"),
    FINISHED: (N_("Finished ({count})"), "trophy"),
    FAULTS: (N_("Unreadable ({count})"), "warning"),
}
EMPTY = {
    UNFINISHED: (
        N_("No games waiting"),
        N_("Leave a match at any time, and it waits for you here."),
    ),
    FINISHED: (N_("No games yet"), N_("Every match that you finish is kept here.")),
    FAULTS: (N_("All is well"), N_("Every file can be read.")),
}


class HistoryScene(ArchivePage):
    def __init__(self, context: Context, archive: Archive, tab: str | None = None) -> None:
        super().__init__(context, archive)
        self._tab = tab or (FINISHED if self.lists.finished else UNFINISHED)
        self._game: str | None = None
        self._pager = Pager(PER_PAGE)
        self._unsaved: set[str] = set()
        archive.look_again()

    def update(self) -> None:
        super().update()
        unsaved = {file.path.name for file in overdue_matches(self.context.disk)}
        self.stale |= unsaved != self._unsaved
        self._unsaved = unsaved

    def title(self) -> str:
        return _("History")

    def watch(self, path: Path) -> None:
        """Replays a finished match."""
        self.context.go.watch_file(path)

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(48, 12)
        canvas.panel(area, theme.PAPER_SHADE, shadow=4)
        tabs, listing = area.inset(12).cut_top(44, 12)
        entries = self._pager.cut(self._entries(self._tab))
        for number, (entry, row) in enumerate(
            zip(entries, listing.rows(PER_PAGE, 7), strict=False)
        ):
            self._draw_row(canvas, row, number, entry)
        if not entries and self.all_read:
            rows.draw_nothing(canvas, listing, *map(_, EMPTY[self._tab]))
        self._draw_tabs(canvas, tabs)
        file, bar = bar.cut_left(230)
        figures, bar = bar.cut_right(230)
        widgets.button(canvas, "open", file, _("Open a file"), self._browse, icon="folder")
        self._pager.draw(canvas, Box.around(bar.centre, 340, bar.h))
        statistics = self._statistics
        widgets.button(canvas, "statistics", figures, _("Statistics"), statistics, icon="chart")

    def _entries(self, tab: str) -> Sequence[Summary | Fault]:
        if tab == FAULTS:
            return self.lists.faults
        summaries = self.lists.finished if tab == FINISHED else self.lists.unfinished
        return [it for it in summaries if it.game == self._game] if self._game else summaries

    def _draw_tabs(self, canvas: Canvas, row: Box) -> None:
        games, row = row.cut_right(230, 36)
        for (tab, (words, sign)), cell in zip(TABS.items(), row.columns(3, 8), strict=True):
            count, chosen = len(self._entries(tab)), tab == self._tab
            if count or chosen or tab != FAULTS:
                widgets.button(
                    canvas,
                    tab,
                    cell,
                    _(words).format(count=count),
                    partial(self._show, tab, self._game),
                    icon="check" if chosen else sign,
                    hue=widgets.CHOSEN if chosen else widgets.PLAIN,
                )
        choices = [None, *GAMES]
        following = choices[(choices.index(self._game) + 1) % len(choices)]
        label = (
            _("Game: {game}").format(game=_(GAMES[self._game].title))
            if self._game
            else _("Game: All")
        )
        control = Control(
            "game", games.inset(0, 2), label, partial(self._show, self._tab, following)
        )
        face = widgets.tile(canvas, control, FILTER, radius=20)
        arrow, name = face.inset(14, 2).cut_right(16, 6)
        canvas.text(label, name, theme.BODY, align="left")
        canvas.image(icon("next"), Box.around(arrow.centre, 16, 16))

    def _draw_row(self, canvas: Canvas, row: Box, number: int, entry: Summary | Fault) -> None:
        path = self.archive.folder / entry.file
        bin_box, row = row.cut_right(52, 7)
        if isinstance(entry, Summary):
            export_box, row = row.cut_right(74, 7)
        press = self.watch if self._tab == FINISHED else self.context.go.resume
        unsaved = entry.file in self._unsaved
        label = rows.describe(entry) + (". " + _("Not saved") if unsaved else "")
        control = Control(f"match-{number}", row, label, partial(press, path))
        face = widgets.tile(canvas, control)
        if isinstance(entry, Summary):
            rows.draw_match(canvas, face, entry, unsaved)
            copy = Control(f"export-{number}", export_box, _("Save"), partial(self._export, path))
            widgets.signed(canvas, widgets.tile(canvas, copy).inset(5, 4), "export", copy.label)
        else:
            rows.draw_fault(canvas, face, entry)
        ask = partial(self._ask_to_delete, entry)
        widgets.icon_button(canvas, f"delete-{number}", bin_box, "trash", _("Delete"), ask)

    def _show(self, tab: str, game: str | None) -> None:
        self._tab, self._game, self._pager.page = tab, game, 0

    def _statistics(self) -> None:
        self.context.scenes.push(StatisticsScene(self.context, self.archive))

    def _browse(self) -> None:
        title = _("Open a match’s file, or drop one on the window")
        picked = self.context.go.open_file
        self.context.scenes.push(FileBrowser(self.context, title, picked, ".json"))

    def _export(self, path: Path) -> None:
        def ask_where(record: Record) -> None:
            note = _("Drop it on any Kitchen Table window to open it.")
            title = _("Where should the match’s file go?")
            save_to_folder(self.context, title, partial(export, record), note)

        self.context.go.load(path, ask_where)

    def _ask_to_delete(self, entry: Summary | Fault) -> None:
        if isinstance(entry, Fault):
            title, loss = _("Delete this file?"), _("It will be gone for good.")
        else:
            title = _("Delete this match?")
            loss = _("It will be gone for good, from the statistics too.")
        text = f"{rows.heading(entry)}\n{loss}"
        delete = partial(self._delete, self.archive.folder / entry.file)
        self.context.scenes.push(Question(self.context, title, text, _("Delete"), delete))

    def _delete(self, path: Path) -> None:
        try:
            MatchFolder(self.context.disk).delete(path)
        except OSError as error:
            self.refuse(_("The file cannot be deleted ({cause}).").format(cause=reason(error)))
        else:
            self.announce(_("It is deleted."))
        self.archive.look_again()
