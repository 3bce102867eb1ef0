"""A small file browser inside the window, which a gamepad can work as well as a mouse."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import Press
from game.desktop.native.folders import ALL_DRIVES, Entry, above, is_folder, listing, places
from game.desktop.scenes.frames import Dialog, Notice
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.storage.files.reading import reason
from game.storage.settings import Setting
from game.text import _
from rules.files.decoding import printable

LAST_FOLDER = Setting("last_folder", "")
COLUMNS, ROWS = 2, 6


class FileBrowser(Dialog):
    """Picks a file that ends in `suffix` or, without one, a folder to save in."""

    size = (860, 496)
    hue = theme.SKY

    def __init__(
        self, context: Context, title: str, picked: Callable[[Path], object], suffix: str = ""
    ) -> None:
        super().__init__(context)
        self._title, self._picked, self._suffix = title, picked, suffix
        self._pager = Pager(COLUMNS * ROWS)
        self._places = places()
        self._entries: list[Entry] = []
        self._folder = Path(os.sep).absolute()
        starts = [Path(context.settings[LAST_FOLDER]), *(place.path for place in self._places)]
        for start in filter(Path.is_absolute, starts):
            with suppress(OSError, ValueError):
                self._read(start)
                break

    def title(self) -> str:
        return self._title

    def on_file(self, path: str) -> None:
        if is_folder(Path(path)):
            self._enter(Path(path))
        elif self._suffix:
            self._pick(Path(path))
        else:
            self._enter(Path(path).parent)

    def on_press(self, press: Press) -> bool:
        """A letter goes to the next name that begins with it."""
        letter = press.character.casefold()
        if press.action is not None or not letter.isalnum():
            return False
        found = [
            (index, f"entry-{entry.name}")
            for index, entry in enumerate(self._entries)
            if entry.name.casefold().startswith(letter)
        ]
        if found:
            at = next(
                (n for n, (_index, name) in enumerate(found) if name == self.cursor.focus), -1
            )
            index, self.cursor.focus = found[(at + 1) % len(found)]
            self._pager.reveal(index)
        return True

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        bar, area = area.cut_bottom(46, 12)
        side, area = area.cut_left(180, 16)
        top, entries = area.cut_top(42, 8)
        self._draw_entries(canvas, entries)
        self._draw_path(canvas, top)
        for number, (place, row) in enumerate(zip(self._places, side.rows(7, 7), strict=False)):
            hue = widgets.CHOSEN if place.path == self._folder else widgets.PLAIN
            go = partial(self._enter, place.path)
            widgets.button(
                canvas, f"place-{number}", row, place.name, go, hue=hue, style=theme.SMALL_LABEL
            )
        cancel, bar = bar.cut_left(180, 16)
        save, bar = bar.cut_right(220, 16)
        widgets.button(canvas, "cancel", cancel, _("Cancel"), self.back)
        self._pager.draw(canvas, bar.cut_left(320)[0])
        if not self._suffix and self._folder != ALL_DRIVES:
            here = partial(self._pick, self._folder)
            words = _("Save here")
            widgets.button(
                canvas, "here", save, words, here, icon="check", hue=widgets.MAIN, default=True
            )

    def _draw_path(self, canvas: Canvas, row: Box) -> None:
        up, words = row.cut_left(52, 10)
        parent = above(self._folder)
        widgets.icon_button(
            canvas,
            "up",
            up,
            "up",
            _("Up one folder"),
            partial(self._enter, parent or self._folder),
            refusal=_("This is the topmost folder.") if parent is None else None,
        )
        parts = [printable(part) for part in self._folder.parts] or [_("Drives")]
        while len(parts) > 2 and canvas.text_width(str(Path(*parts)), theme.BODY) > words.w:
            parts = ["…", *parts[2:]]
        canvas.text(str(Path(*parts)), words, align="left", may_shorten=True)

    def _draw_entries(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, theme.PAPER_SHADE, outline=None)
        cells = [cell for half in area.inset(9).columns(COLUMNS, 9) for cell in half.rows(ROWS, 7)]
        for entry, cell in zip(self._pager.cut(self._entries), cells, strict=False):
            name = printable(entry.name)
            label = _("Folder {name}").format(name=name) if entry.is_folder else name
            press = partial(self._enter if entry.is_folder else self._pick, entry.path)
            control = Control(f"entry-{entry.name}", cell, label, press)
            face = widgets.tile(canvas, control, widgets.PLAIN if entry.is_folder else widgets.MAIN)
            sign, words = face.inset(10, 2).cut_left(24, 8)
            picture = icon("folder" if entry.is_folder else "cards")
            canvas.image(picture, Box.around(sign.centre, 24, 24))
            canvas.text(name, words, align="left", may_shorten=True)
        if not self._entries:
            nothing = (
                _("There are no folders or {suffix} files here.").format(suffix=self._suffix)
                if self._suffix
                else _("There are no more folders in this one.")
            )
            canvas.text(nothing, area.inset(20), theme.LEAD, theme.SOFT_INK, wrap=True)

    def _read(self, folder: Path) -> None:
        entries = listing(folder)
        self._entries = sorted(
            (e for e in entries if e.is_folder or (e.path.suffix.lower() or None) == self._suffix),
            key=lambda entry: (entry.is_folder, entry.name.casefold()),
        )
        self._folder, self._pager.page = folder, 0

    def _enter(self, folder: Path) -> None:
        try:
            self._read(folder)
        except OSError as error:
            self.refuse(_("This folder cannot be opened ({cause}).").format(cause=reason(error)))

    def _pick(self, path: Path) -> None:
        self.context.settings[LAST_FOLDER] = str(self._folder)
        self.back()
        self._picked(path)


def save_to_folder(context: Context, title: str, write: Callable[[Path], Path], note: str) -> None:
    """Asks for a folder, has `write` put a file there, and says where that is, with `note`."""

    def save(folder: Path) -> None:
        try:
            text = f"{printable(str(write(folder)))}\n{note}"
            context.scenes.push(Notice(context, _("The file is saved"), text))
        except OSError as error:
            text = f"{printable(str(folder))}\n{reason(error)}"
            context.scenes.push(Notice(context, _("The file cannot be saved here"), text))

    context.scenes.push(FileBrowser(context, title, save))
