"""Where players invent a combination (S4), with an example that follows every change."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.input.events import Press, Typed
from game.desktop.scenes.frames import Page, Question
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.text_field import TextField
from game.games.snap import words
from game.games.snap.desktop import figures
from game.games.snap.desktop.setup.condition_rows import draw_conditions
from game.games.snap.desktop.setup.draft import IDEAS, Draft
from game.text import _
from game.text.direction import isolated
from game.text.refusals import explain
from rules.deck import Deck
from rules.errors import Unreadable
from rules.snap import COMBINATIONS, OwnCombination, example
from rules.snap.own import MAX_CONDITIONS, MAX_NAME, SIZES
from rules.snap.own_data import own_name


class Builder(Page):
    backdrop = TableMap("super-snap").ground

    def __init__(
        self,
        context: Context,
        deck: Deck,
        old: OwnCombination | None,
        others: Sequence[OwnCombination],
        keep: Callable[[OwnCombination | None], None],
    ) -> None:
        """`keep` gets the new combination, or None when the `old` one is deleted."""
        super().__init__(context)
        self._deck, self._old, self._keep = deck, old, keep
        taken = (*map(words.name_of, COMBINATIONS), *(own.name for own in others))
        self._taken = {name.casefold() for name in taken}
        self._beside = tuple(others)
        self._idea: OwnCombination | None = None
        self._name = TextField("name", old.name if old else "", MAX_NAME)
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
        left, right = area.cut_left(290, 8)
        form, left = left.cut_top(188, 8)
        bar, shown = left.cut_bottom(50, 10)
        for panel in (form, right):
            canvas.panel(panel, shadow=4)
        canvas.panel(shown, theme.SUN.tint, shadow=4)
        own = self.draft.named(self._default)
        possible = example(own, self._deck, self._beside) is not None
        self._draw_form(canvas, form.inset(12, 10))
        if possible:
            self._draw_example(canvas, shown.inset(12, 8), own)
        else:
            canvas.text(_impossible(), shown.inset(12, 8), theme.LEAD, wrap=True)
        self._draw_meaning(canvas, right.inset(12, 10), own)
        if self._old:
            delete, bar = bar.cut_left(bar.h + 6, 8)
            label = _("Delete")
            widgets.icon_button(
                canvas, "delete", delete, "trash", label, self._ask, hue=widgets.DANGER
            )
        widgets.button(
            canvas,
            "keep",
            bar,
            _("Keep it"),
            self._done,
            icon="check",
            hue=widgets.MAIN,
            default=True,
            refusal=None if possible else _impossible(),
        )

    def _draw_form(self, canvas: Canvas, area: Box) -> None:
        draft = self.draft
        name, size, order, bottom = area.rows(4, 6)
        self._name.draw(canvas, name, _("Name"), self._default, self.typing)
        label = _("How many cards?")
        box = widgets.labelled(canvas, size, label, 116)
        widgets.stepper(canvas, "size", box, label, SIZES, draft.size, draft.resize)
        if draft.size == 1:
            return
        for way, row, label in (
            ("reversible", order, _("Backwards too")),
            ("bottom", bottom, _("Card 1 is the pile’s bottom card")),
        ):
            widgets.switch(
                canvas, way, row, label, getattr(draft, way), partial(setattr, draft, way)
            )

    def _draw_example(self, canvas: Canvas, area: Box, own: OwnCombination) -> None:
        head, rest = area.cut_top(34, 3)
        text = _("For example (card {number} lies on top)").format(number=own.size)
        canvas.text(text, head, theme.CAPTION, wrap=True)
        numbers, row = rest.cut_bottom(22, 1)
        cards = figures.shown(own, self._deck, self._beside)
        places = figures.card_row(canvas, row.inset(0, 3), cards, self._deck)
        width = min(places[0].w, places[1].x - places[0].x) if cards[1:] else places[0].w
        faces = (place for card, place in zip(cards, places, strict=True) if card)
        for number, place in enumerate(faces, 1):
            canvas.text(str(number), numbers._replace(x=place.x, w=width), theme.LABEL)

    def _draw_meaning(self, canvas: Canvas, area: Box, own: OwnCombination) -> None:
        sentence, area = area.cut_top(70, 4)
        said = words.meaning_of(own, self._deck)
        canvas.panel(sentence, theme.SUN.tint, outline=None)
        style = theme.LEAD if len(said) < 120 else theme.CAPTION
        canvas.text(said, sentence.inset(10, 3), style, wrap=True, may_shorten=True)
        widgets.readable(canvas, "sentence", sentence, said)
        rest = draw_conditions(canvas, area, self.draft, self.refuse)
        if len(own.conditions) < MAX_CONDITIONS:
            add = rest.cut_left(270)[0]
            widgets.button(canvas, "add", add, _("One more condition"), self.draft.add, icon="plus")
        if self._old is None and len(own.conditions) == 1:
            self._draw_ideas(canvas, area.cut_bottom(196)[0])

    def _draw_ideas(self, canvas: Canvas, area: Box) -> None:
        head, row = area.cut_top(26, 6)
        canvas.text(_("Or start from an idea"), head, theme.LABEL, align="left")
        for index, (idea, cell) in enumerate(zip(IDEAS, row.columns(3, 10), strict=True)):
            control = Control(f"idea-{index}", cell, _(idea.name), partial(self._take, idea))
            name, picture = widgets.tile(canvas, control).inset(10, 8).cut_bottom(28, 4)
            figures.sample(canvas, picture, idea, self._deck, self._beside)
            canvas.text(_(idea.name), name, theme.LABEL)

    def _take(self, idea: OwnCombination) -> None:
        self.draft, self._idea = Draft.of(idea, self._deck), idea
        self.announce(words.meaning_of(idea, self._deck))

    @property
    def _default(self) -> str:
        """The name if none is typed. An idea lends its own only while it is unchanged."""
        idea = self._idea
        lent = [_(idea.name)] if idea and self.draft.named(idea.name) == idea else []
        numbered = (_("Our snap {number}").format(number=number) for number in count(1))
        return next(name for name in chain(lent, numbered) if name.casefold() not in self._taken)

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
