"""Chooses the keys that work the screens."""

from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.input import bindings
from game.desktop.input.bindings import ACTION_NAMES, STANDARD_KEYS, Key, chosen_keys
from game.desktop.input.events import Action, Press
from game.desktop.input.keyboard import keys_for
from game.desktop.scenes.frames import Dialog, Page
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.text import _

PER_COLUMN = 5


class KeysScene(Page):
    def title(self) -> str:
        return _("Keys")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        canvas.panel(area, shadow=4)
        bar, table = area.inset(24, 22).cut_bottom(64, 20)
        rows = [row for column in table.columns(2, 110) for row in column.rows(PER_COLUMN, 16)]
        keys = chosen_keys(self.context.settings)
        for action, row in zip(keys, rows, strict=True):
            label, name = _(ACTION_NAMES[action]), keys_for(self.context.settings, action)
            widgets.button(
                canvas,
                f"key-{action.name.lower()}",
                widgets.labelled(canvas, row, label, 200),
                name,
                partial(self._ask, action),
                may_shorten=True,
                spoken=_("{field}: {text}").format(field=label, text=name),
            )
        reset, note = bar.cut_right(260, 24)
        words = _("Tab, Enter and Esc always work. Slap keys are chosen before Super-snap.")
        canvas.text(words, note, theme.BODY, align="left", wrap=True)
        widgets.button(
            canvas,
            "reset",
            reset.inset(0, 6),
            _("Standard keys"),
            self._reset,
            icon="undo",
            refusal=_("These are the standard keys.") if keys == STANDARD_KEYS else None,
        )

    def _ask(self, action: Action) -> None:
        self.context.scenes.push(KeyDialog(self.context, action))

    def _reset(self) -> None:
        self.context.settings[bindings.KEYS] = {}
        self.tell_done(_("These are the standard keys."))


class KeyDialog(Dialog):
    """Takes the next key. Escape, or the key that the action has already, changes nothing."""

    size = (520, 300)
    takes_every_key = True

    def __init__(self, context: Context, action: Action) -> None:
        super().__init__(context)
        self._action = action

    def title(self) -> str:
        return _(ACTION_NAMES[self._action])

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        below, area = area.cut_bottom(48, 10)
        picture, words = area.cut_top(64, 4)
        canvas.image(icon("keyboard"), picture)
        canvas.text(_("Press the new key. Esc cancels."), words, theme.LEAD, wrap=True)
        widgets.button(canvas, "cancel", Box.around(below.centre, 200, 48), _("Cancel"), self.back)

    def on_press(self, press: Press) -> bool:
        if press.button.device != "key":
            return False
        code = press.meaning.code
        if code == STANDARD_KEYS[Action.BACK].code or press.action is self._action:
            self.back()
        elif refusal := bindings.rebind(
            self.context.settings, self._action, Key(code, press.key_name)
        ):
            self.refuse(refusal)
        else:
            self.back()
        return True
