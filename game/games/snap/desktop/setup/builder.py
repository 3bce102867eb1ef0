"""Where players invent a combination (S4), with an example that follows every change."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.input.events import Press, Typed
from game.desktop.scenes.frames import Page, Question
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.desktop.ui.text_field import TextField
from game.games.snap import words
from game.games.snap.desktop import figures
from game.games.snap.desktop.setup.draft import Draft, values_for
from game.text import _, ngettext
from game.text.direction import isolated
from game.text.refusals import explain
from rules.cards import Card
from rules.deck import Deck
from rules.errors import Unreadable
from rules.snap import Ask, OwnCombination, example
from rules.snap.own import MAX_CONDITIONS, MAX_NAME, SIZES
from rules.snap.own_data import own_name

ROWS = 3


class Builder(Page):
    backdrop = TableMap("super-snap").ground

    def __init__(
        self,
        context: Context,
        deck: Deck,
        old: OwnCombination | None,
        taken: Sequence[str],
        keep: Callable[[OwnCombination | None], None],
    ) -> None:
        """`keep` gets the new combination, or None when the `old` one is deleted."""
        super().__init__(context)
        self._deck, self._old, self._keep = deck, old, keep
        self._taken = {name.casefold() for name in taken}
        names = (_("Our snap {number}").format(number=number) for number in count(1))
        self._default = next(name for name in names if name.casefold() not in self._taken)
        self._name = TextField("name", old.name if old else "", MAX_NAME)
        self._pager = Pager(ROWS)
        self.draft = Draft.of(old, deck)
        self._untouched = Draft.of(old, deck), self._name.text

    @property
    def typing(self) -> bool:
        return self.cursor.focus == self._name.id

    def title(self) -> str:
        return _("Your own combination")

    def on_press(self, press: Press) -> bool:
        return self.typing and self._name.on_press(press)

    def on_typed(self, typed: Typed) -> None:
        self._name.on_typed(typed)

    def back(self) -> None:
        scenes = self.context.scenes
        if (self.draft, self._name.text) == self._untouched:
            scenes.pop()
        else:
            title, text = _("Leave without keeping it?"), _("Your changes will be lost.")
            scenes.push(Question(self.context, title, text, _("Leave"), scenes.pop))

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        top, area = area.cut_top(170, 8)
        bar, middle = area.cut_bottom(50, 10)
        shown, form = top.cut_right(470, 8)
        for panel in (form, middle):
            canvas.panel(panel, shadow=4)
        canvas.panel(shown, theme.SUN.tint, shadow=4)
        self._draw_form(canvas, form.inset(16, 12))
        cards = example(self.draft.named(self._default), self._deck)
        self._draw_example(canvas, shown.inset(14, 8), cards)
        self._draw_conditions(canvas, middle.inset(16, 12))
        keep, rest = bar.cut_right(240)
        if self._old:
            delete = rest.cut_left(200)[0]
            widgets.button(
                canvas, "delete", delete, _("Delete"), self._ask, icon="trash", hue=widgets.DANGER
            )
        widgets.button(
            canvas,
            "keep",
            keep,
            _("Keep it"),
            self._done,
            icon="check",
            hue=widgets.MAIN,
            default=True,
            refusal=_impossible() if cards is None else None,
        )

    def _draw_form(self, canvas: Canvas, area: Box) -> None:
        draft = self.draft
        name, size, order = area.rows(3, 10)
        box = widgets.labelled(canvas, name, _("Name"), 310)
        self._name.draw(canvas, box, _("Name"), self._default, self.typing)
        label = _("How many cards?")
        box = widgets.labelled(canvas, size, label, 160)
        widgets.stepper(canvas, "size", box, label, SIZES, draft.size, draft.resize)
        change = partial(setattr, draft, "reversible")
        widgets.switch(canvas, "reversible", order, _("Backwards too"), draft.reversible, change)

    def _draw_example(self, canvas: Canvas, area: Box, cards: Sequence[Card] | None) -> None:
        if cards is None:
            canvas.text(_impossible(), area, theme.LEAD, wrap=True)
            return
        head, rest = area.cut_top(22, 3)
        text = _("For example (card {number} lies on top)").format(number=len(cards))
        canvas.text(text, head, theme.CAPTION)
        numbers, row = rest.cut_bottom(22, 1)
        for number, place in enumerate(figures.card_row(canvas, row, cards, self._deck, 1.1), 1):
            canvas.text(str(number), numbers._replace(x=place.x, w=place.w), theme.LABEL)

    def _draw_conditions(self, canvas: Canvas, area: Box) -> None:
        conditions = self.draft.conditions
        bar, rows = area.cut_bottom(40, 10)
        shown = self._pager.cut(range(len(conditions)))
        for index, row in zip(shown, rows.rows(ROWS, 8), strict=False):
            self._draw_condition(canvas, row, index)
        full = _("A combination has at most {count} conditions.").format(count=MAX_CONDITIONS)
        add, rest = bar.cut_left(260, 12)
        widgets.button(
            canvas,
            "add",
            add,
            _("One more condition"),
            self._add,
            icon="plus",
            refusal=full if len(conditions) >= MAX_CONDITIONS else None,
        )
        self._pager.draw(canvas, rest.cut_right(280)[0])

    def _draw_condition(self, canvas: Canvas, row: Box, index: int) -> None:
        draft, condition = self.draft, self.draft.conditions[index]
        cards = len(condition.places)
        opening = (
            ngettext("and card", "and cards", cards) if index else ngettext("Card", "Cards", cards)
        )
        label, rest = row.cut_left(92, 10)
        canvas.text(opening, label, theme.LABEL, align="right")
        places, rest = rest.cut_left(40 * draft.size - 4, 12)
        for place, cell in enumerate(places.columns(draft.size, 4), 1):
            self._draw_place(canvas, cell, index, place)
        ask, rest = rest.cut_left(rest.w * 0.46, 12)
        remove, value = rest.cut_right(row.h, 12)
        change = partial(draft.set_ask, index)
        widgets.stepper(
            canvas,
            f"ask-{index}",
            ask,
            _("Condition"),
            list(Ask),
            condition.ask,
            change,
            words.ask_name,
        )
        if condition.value is not None:
            widgets.stepper(
                canvas,
                f"value-{index}",
                value,
                words.ask_name(condition.ask),
                values_for(condition.ask, len(condition.places), self._deck),
                condition.value,
                partial(draft.set_value, index),
                partial(words.value_name, condition.ask, deck=self._deck),
            )
        widgets.icon_button(
            canvas,
            f"remove-{index}",
            remove,
            "trash",
            _("Remove this condition"),
            partial(draft.conditions.pop, index),
            refusal=_("One condition must stay.") if len(draft.conditions) == 1 else None,
        )

    def _draw_place(self, canvas: Canvas, cell: Box, index: int, place: int) -> None:
        on = place in self.draft.conditions[index].places
        label = widgets.switch_label(_("Card {number}").format(number=place), on)
        control = Control(
            f"place-{index}-{place}", cell, label, partial(self._toggle, index, place)
        )
        face = widgets.tile(canvas, control, widgets.CHOSEN if on else widgets.PLAIN, radius=8)
        canvas.text(str(place), face.inset(2), theme.LABEL)
        if on:
            widgets.tick(canvas, Box(face.right - 11, face.y - 4, 14, 14))

    def _toggle(self, index: int, place: int) -> None:
        if self.draft.can_toggle(index, place):
            self.draft.toggle(index, place)
        else:
            self.refuse(_("This condition needs that card. Choose another one first."))

    def _add(self) -> None:
        self.draft.add()
        self._pager.reveal(len(self.draft.conditions) - 1)

    def _done(self) -> None:
        try:
            own = self.draft.named(own_name(self._name.text) or self._default)
            if own.name.casefold() in self._taken:
                raise Unreadable("snap-own-name-taken", rule="S4", text=own.name)
        except Unreadable as refusal:
            self.refuse(explain(refusal))
            return
        self._leave_with(own)

    def _ask(self) -> None:
        title = _("Delete {name}?").format(name=isolated(self._old.name) if self._old else "")
        text = _("Matches that were played with it keep their own copy.")
        delete = partial(self._leave_with, None)
        self.context.scenes.push(Question(self.context, title, text, _("Delete"), delete))

    def _leave_with(self, own: OwnCombination | None) -> None:
        self._keep(own)
        self.context.scenes.pop()


def _impossible() -> str:
    return _("No cards of this deck meet all these conditions.")
