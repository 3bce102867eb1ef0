"""The pause screen."""

from collections.abc import Callable
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.leaving import draw_warning
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.storage.unsaved import not_saved
from game.text import _

ROW, GAP, WARNING = 46, 10, 130


class PauseScene(Dialog):
    is_pause = True

    def __init__(self, table: PlayScene[Any], rewind: Callable[[], None] | None = None) -> None:
        """`rewind` is offered when an opened record has since been played further here."""
        super().__init__(table.context)
        self.hue = theme.HUES[table.entry.hue]
        self._table = table
        self._rewind = rewind
        self._unsaved = self._what_is_unsaved()

    def update(self) -> None:
        unsaved = self._what_is_unsaved()
        self.stale |= unsaved != self._unsaved
        self._unsaved = unsaved

    def title(self) -> str:
        return _("{game} is paused").format(game=_(self._table.entry.title))

    def on_front(self) -> None:
        self.cursor.focus = "play-on"

    def draw(self, canvas: Canvas) -> None:
        rows = (len(self._choices()) + 1) // 2
        self.size = (540, 82 + 62 + rows * (ROW + GAP) + (WARNING if self._unsaved else 50))
        super().draw(canvas)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        main, area = area.cut_top(62, GAP + 2)
        widgets.play_button(canvas, "play-on", main, _("Play on"), self.back)
        choices = self._choices()
        for first in range(0, len(choices), 2):
            row, area = area.cut_top(ROW, GAP)
            pair = choices[first : first + 2]
            for extra, cell in zip(pair, row.columns(len(pair), GAP), strict=True):
                extra.draw(canvas, cell)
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

    def _choices(self) -> list[Extra]:
        context = self.context
        choices = self._table.pause_extras()
        if self._rewind:
            choices = [Extra("rewind", _("From the file’s move"), "undo", self._rewind), *choices]
        return [
            *choices,
            Extra("phones", _("Use phones"), "phone", context.go.use_phones),
            Extra("book", _("Rule book"), "book", lambda: context.go.book(self._table.entry)),
            Extra("settings", _("Settings"), "settings", context.go.settings),
            Extra("menu", _("Menu"), "home", context.scenes.home),
        ]
