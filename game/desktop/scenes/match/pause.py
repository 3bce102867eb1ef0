"""The pause screen. Nothing on it changes the match by a single press."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.interruptions.endings import FinishQuestion, restart_question
from game.desktop.scenes.interruptions.frame import TableDialog
from game.desktop.scenes.interruptions.stand_ins import WhoPlays
from game.desktop.scenes.leaving import draw_warning
from game.desktop.scenes.match.play import AnyTable, Extra
from game.desktop.scenes.scene import Scene
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.storage.unsaved import not_saved
from game.text import _

WIDTH, MAIN, TILE, ROW, GAP = 760, 62, 112, 44, 10
NOTE, WARNING = 44, 120
_TILE_HUES = (theme.BLUEBERRY, theme.TEAL, theme.PLUM, theme.CARROT)


class PauseScene(TableDialog):
    is_pause = True

    def __init__(self, table: AnyTable, rewind: Callable[[], None] | None = None) -> None:
        """`rewind` is offered when an opened record has since been played further here."""
        super().__init__(table)
        self._rewind = rewind
        self._unsaved = self._what_is_unsaved()

    def update(self) -> None:
        unsaved = self._what_is_unsaved()
        self.stale |= unsaved != self._unsaved
        self._unsaved = unsaved

    def title(self) -> str:
        return _("{game} is paused").format(game=_(self.table.entry.title))

    def on_front(self) -> None:
        self.cursor.focus = "play-on"

    def draw(self, canvas: Canvas) -> None:
        heights = [MAIN, *(TILE for _tile in self._tiles()[:1]), *(ROW for _row in self._rows())]
        below = WARNING if self._unsaved else NOTE
        self.size = WIDTH, 82 + sum(heights) + GAP * len(heights) + below
        super().draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        main, area = area.cut_top(MAIN, GAP)
        widgets.play_button(canvas, "play-on", main, _("Play on"), self.back)
        if tiles := self._tiles():
            row, area = area.cut_top(TILE, GAP)
            for tile, hue, cell in zip(tiles, _TILE_HUES, row.columns(4, GAP), strict=True):
                _draw_tile(canvas, cell, tile, hue)
        for extras in self._rows():
            row, area = area.cut_top(ROW, GAP)
            for extra, cell in zip(extras, row.columns(len(extras), GAP), strict=True):
                extra.draw(canvas, cell, theme.SMALL_LABEL)
        if self._unsaved:
            draw_warning(canvas, area, self._unsaved)
            return
        note = (
            _("You have played on since this file was made, so the match carries on from there.")
            if self._rewind
            else _("Every move is saved, so you can also carry on another day.")
        )
        if self.cursor.focus == "play-on" and not self._rewind:
            note = _("Enter plays on.") + " " + note
        canvas.text(note, area, theme.BODY, wrap=True)

    def _what_is_unsaved(self) -> str | None:
        disk = self.context.disk
        if overdue := disk.writes.overdue:
            return not_saved(overdue, disk) + " " + _("Nothing is lost while the game stays open.")
        return None

    def _tiles(self) -> list[Extra]:
        if self.table.director.over:
            return []
        adjust = partial(self.context.go.adjust, self.table)
        return [
            Extra("seats", _("Leave or come back"), "bedtime", partial(self._open, WhoPlays)),
            Extra("adjust", _("Pace and help"), "turtle-slow", adjust),
            Extra("restart", _("Start again"), "again", partial(self._open, restart_question)),
            Extra("finish", _("Finish now"), "flag", partial(self._open, FinishQuestion)),
        ]

    def _rows(self) -> list[list[Extra]]:
        """The game's own buttons, and those that every pause has."""
        go, own = self.context.go, self.table.pause_extras()
        if self._rewind:
            own = [Extra("rewind", _("From the file’s move"), "undo", self._rewind), *own]
        shared = [
            Extra("phones", _("Use phones"), "phone", go.use_phones),
            Extra("book", _("Rule book"), "book", partial(go.book, self.table.entry)),
            Extra("settings", _("Settings"), "settings", go.settings),
            Extra("menu", _("Menu"), "home", self.context.scenes.home),
        ]
        return [own, shared] if len(own) > 1 else [own + shared]

    def _open(self, dialog: Callable[[AnyTable], Scene]) -> None:
        self.context.scenes.push(dialog(self.table))


def _draw_tile(canvas: Canvas, box: Box, tile: Extra, hue: theme.Hue) -> None:
    face = widgets.tile(canvas, Control(tile.id, box, tile.label, tile.press)).inset(6)
    picture, words = face.cut_top(52, 2)
    badges.badge(canvas, Box.around(picture.centre, 50, 50), tile.icon, hue.tint, theme.INK)
    canvas.text(tile.label, words, theme.LABEL, wrap=True)
