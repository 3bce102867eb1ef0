"""Choosing which cards the smaller children play with (K11)."""

from collections.abc import Callable, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import badges, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.stage import signs
from game.games.koffer.desktop.stage.layout import squares
from game.games.koffer.things import thing_name
from game.text import _
from rules.koffer.pictures import NONSENSE, PICTURES, THINGS


class CardChoice(Dialog):
    """Every change is passed to `keep` at once. With no card ticked, chance picks them."""

    size = (860, 500)
    hue = theme.TEAL

    def __init__(
        self, context: Context, chosen: Sequence[str], keep: Callable[[list[object]], object]
    ) -> None:
        super().__init__(context)
        self._chosen = set(chosen)
        self._keep = keep

    def title(self) -> str:
        return _("Which cards will you play with?")

    def back(self) -> None:
        if self._chosen and not self._chosen & set(THINGS):
            self.refuse(_("Tick at least one card with a frame, so there is something to pack."))
        else:
            super().back()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, sheet = area.cut_bottom(48, 8)
        for card, cell in zip(PICTURES, squares(sheet, len(PICTURES)), strict=True):
            self._draw_card(canvas, card, cell.inset(6))
        done, rest = buttons.cut_right(190, 12)
        clear, words = rest.cut_left(220, 12)
        count = _("Things: {things}. Nonsense cards: {nonsense}.").format(
            things=len(self._chosen & set(THINGS)), nonsense=len(self._chosen & set(NONSENSE))
        )
        canvas.text(
            count if self._chosen else _("With none ticked, chance picks."), words, wrap=True
        )
        widgets.button(
            canvas, "none", clear, _("Clear all"), partial(self._set, set()), icon="undo"
        )
        widgets.button(canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN)

    def _draw_card(self, canvas: Canvas, card: str, box: Box) -> None:
        chosen = card in self._chosen
        label = widgets.switch_label(thing_name(card), chosen)
        toggle = partial(self._set, self._chosen ^ {card})
        feel = canvas.control(Control(f"card-{card}", box, label, toggle))
        if feel.focused:
            widgets.focus_ring(canvas, box, 7)
        bright = chosen or feel.hovered or not self._chosen
        canvas.image(PictureCard(card), box, alpha=1 if bright else 0.5)
        if chosen:
            badges.verdict(canvas, signs.corner(box, 28), True)

    def _set(self, chosen: set[str]) -> None:
        self._chosen = chosen
        self._keep([card for card in PICTURES if card in chosen])
