"""Quitting while something is unsaved."""

import os
from pathlib import Path

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.files import save_to_folder
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.storage.files.writing import write_copy
from game.storage.unsaved import not_saved
from game.text import _
from rules.files.decoding import printable

# A double click on the close button is not an answer.
READ_MS = 600


class UnsavedDialog(Dialog):
    """Enter, like Escape, stays. Closing the window once more quits."""

    size = (780, 370)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._opened = context.now()
        self._unsaved = self._what_is_unsaved()

    def title(self) -> str:
        return _("Quit without saving?") if self._unsaved else _("Everything is saved again.")

    def update(self) -> None:
        unsaved = self._what_is_unsaved()
        self.stale |= unsaved != self._unsaved
        self._unsaved = unsaved

    def on_quit(self) -> None:
        if self.context.now() - self._opened >= READ_MS:
            self.context.scenes.quit()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, area = area.cut_bottom(52, 10)
        leave = self.context.scenes.quit
        if self._unsaved:
            warning, advice = area.cut_top(110, 6)
            draw_warning(canvas, warning, self._unsaved)
            words = _("Saving is tried again every few seconds, in {folder}")
            folder = printable(f"{self.context.disk.home}{os.sep}")
            canvas.text(words.format(folder=folder), advice, wrap=True, may_shorten=True)
            stay, copy, last = buttons.columns(3, 12)
            widgets.button(canvas, "copy", copy, _("Save elsewhere"), self._copy, icon="export")
            widgets.button(canvas, "leave", last, _("Quit anyway"), leave, hue=widgets.DANGER)
        else:
            canvas.text(_("Nothing is lost if you quit now."), area, theme.LEAD, wrap=True)
            stay, last = buttons.columns(2, 12)
            widgets.button(canvas, "leave", last, _("Quit"), leave, icon="exit")
        widgets.button(canvas, "stay", stay, _("Stay"), self.back, hue=widgets.MAIN, default=True)

    def _what_is_unsaved(self) -> str | None:
        disk = self.context.disk
        return not_saved(owed, disk) if (owed := disk.writes.owed) else None

    def _copy(self) -> None:
        note = _(
            "To carry on, drop a match’s file on the window. "
            "Any other file goes back into the game’s folder."
        )
        save_to_folder(self.context, _("Where should the copies go?"), self._write_copies, note)

    def _write_copies(self, folder: Path) -> Path:
        for each in self.context.disk.writes.owed:
            write_copy(folder / each.file_name, each.text())
        return folder


def draw_warning(canvas: Canvas, box: Box, text: str) -> None:
    canvas.panel(box, theme.TOMATO.tint, outline=None)
    sign, words = box.inset(12, 6).cut_left(34, 10)
    canvas.image(icon("warning", theme.TOMATO.shade), Box.around(sign.centre, 34, 34))
    canvas.text(text, words, align="left", wrap=True)
