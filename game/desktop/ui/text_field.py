"""A line of text that a player types, pastes, or spells on the letter board."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input.events import BACKSPACE, Action, Button, Press, Typed
from game.desktop.lettering.characters import characters
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.text import _
from game.text.direction import runs_right_to_left

_SPACE = Button("key", pygame.KSCAN_SPACE)


class TextField:
    """While it has the focus, its scene is `typing` and passes presses and typed text on to it.

    The letter board changes `text` without the scene, so `changed` hears of every edit.
    """

    digits_only = False

    def __init__(
        self,
        control_id: str,
        text: str,
        limit: int,
        changed: Callable[[str], object] = lambda text: None,
    ) -> None:
        self.id = control_id
        self.text = text
        self.label = ""
        self._limit = limit
        self._changed = changed
        self._draft = ""

    @property
    def full(self) -> bool:
        return len(self.text) >= self._limit

    def add(self, letters: str) -> None:
        """As many whole characters as there is room for."""
        text = unicodedata.normalize("NFC", self.text + _one_line(letters[: 20 * self._limit]))
        kept = characters(text)
        while sum(map(len, kept)) > self._limit:
            kept.pop()
        self._set("".join(kept))

    def rub_out(self) -> None:
        self._set("".join(characters(self.text)[:-1]))

    def on_typed(self, typed: Typed) -> None:
        self._draft = "" if typed.final else _one_line(typed.text)
        if typed.final:
            self.add(typed.text)

    def on_press(self, press: Press) -> bool:
        if self._draft:
            # The input method is using these keys.
            return press.button.device == "key" and press.action is not Action.BACK
        if press.action is Action.PASTE:
            with suppress(pygame.error):
                self.add(pygame.scrap.get_text().strip())
            return True
        if press.meaning == BACKSPACE:
            self.rub_out()
        return press.meaning in (BACKSPACE, _SPACE)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        label: str,
        placeholder: str,
        active: bool,
        press: Callable[[], object] = lambda: None,
    ) -> None:
        """The field and, at its right end, the button `<id>-board` that opens the letter board."""
        self.label = label
        key, box = box.cut_right(box.h, 8)
        spoken = _("{field}: {text}").format(field=label, text=self.text or placeholder)
        canvas.control(Control(self.id, box, spoken, press, spells=self))
        if active:
            widgets.focus_ring(canvas, box)
        else:
            self._draft = ""
        self.draw_line(canvas, box, placeholder, active)
        board = Control(
            f"{self.id}-board", key, _("Letter board"), lambda: None, tip=True, types_into=self
        )
        face = widgets.tile(canvas, board)
        canvas.image(icon("keyboard"), Box.around(face.centre, key.h * 0.62, key.h * 0.62))

    def draw_line(self, canvas: Canvas, box: Box, placeholder: str, active: bool) -> None:
        canvas.panel(box, theme.WHITE, radius=theme.BUTTON_RADIUS)
        shown, room = self.text + self._draft, box.inset(14, 3)
        colour = theme.INK if shown else theme.SOFT_INK
        taken = canvas.text(
            shown or placeholder, room, theme.LEAD, colour, align="left", may_shorten=True
        )
        backwards = runs_right_to_left(shown)
        if self._draft:
            share = canvas.text_width(self._draft, theme.LEAD) / canvas.text_width(
                shown, theme.LEAD
            )
            width = taken.w * min(1, share)
            left = taken.x if backwards else taken.right - width
            canvas.panel(Box(left, box.bottom - 9, width, 2), theme.INK, radius=1, outline=None)
        if active:
            x = taken.right + 1 if shown and not backwards else room.x - 3
            canvas.put_caret(Box(x, box.y + 9, 2, box.h - 18))

    def _set(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self._changed(text)


def _one_line(text: str) -> str:
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
