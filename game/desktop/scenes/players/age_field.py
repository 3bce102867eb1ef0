"""An age, typed or stepped."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics.geometry import Box
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.text_field import TextField
from game.storage.family.profiles import AGES
from game.text import _, ngettext


def years(age: int | None) -> str:
    if age is None:
        return _("Not given")
    return ngettext("{count} year", "{count} years", age).format(count=age)


class AgeField(TextField):
    """Takes the digits of any script. The first one typed replaces the age that was there."""

    digits_only = True

    def __init__(self, age: int | None, keep: Callable[[int | None], object]) -> None:
        super().__init__("age", str(age or ""), 3, self._typed)
        self._age, self._keep, self._fresh = age, keep, True

    @property
    def objection(self) -> str | None:
        if self.text and int(self.text) not in AGES:
            return _("An age is from {low} to {high}.").format(low=AGES[0], high=AGES[-1])
        return None

    def add(self, letters: str) -> None:
        if digits := "".join(str(int(letter)) for letter in letters if letter.isdecimal()):
            self.text = "" if self._fresh else self.text
            super().add(digits)

    def draw_row(self, canvas: Canvas, row: Box, active: bool) -> None:
        age, self.label = self._age, _("Age")
        self._fresh |= not active
        tens, box = row.cut_left(62, 6)
        ones, box = box.cut_left(row.h, 10)
        tens_up, box = box.cut_right(62, 6)
        ones_up, box = box.cut_right(row.h, 10)
        spoken = _("{field}: {text}").format(field=_("Age"), text=years(age))
        canvas.control(Control(self.id, box, spoken, lambda: None, spells=self))
        if active:
            widgets.focus_ring(canvas, box)
        self.draw_line(canvas, box, "?", active)
        for name, where, step, action in (
            ("ten-less", tens, -10, _("Age: {value}. Ten years less")),
            ("less", ones, -1, _("Age: {value}. One year less")),
            ("more", ones_up, 1, _("Age: {value}. One year more")),
            ("ten-more", tens_up, 10, _("Age: {value}. Ten years more")),
        ):
            target = _stepped(age, step)
            limit = _("It goes no higher.") if step > 0 else _("It goes no lower.")
            widgets.button(
                canvas,
                f"age-{name}",
                where,
                f"{step:+}".replace("-", "−"),
                partial(self._set, str(target or "")),
                spoken=action.format(value=years(age)),
                refusal=limit if target == age and not self.objection else None,
            )

    def _typed(self, text: str) -> None:
        self._fresh = False
        self._age = None if self.objection or not text else int(text)
        self._keep(self._age)


def _stepped(age: int | None, step: int) -> int | None:
    target = (age or 0) + step
    if step > 0:
        return max(AGES[0], min(AGES[-1], target))
    return target if target in AGES else None
