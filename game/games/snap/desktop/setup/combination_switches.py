"""Switches each combination on or off, and keeps the players' own."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.tiled import TableMap
from game.desktop.scenes.frames import Page
from game.desktop.scenes.scene import Context
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.pager import Pager
from game.games.snap import words
from game.games.snap.desktop import figures
from game.games.snap.desktop.setup.builder import Builder
from game.games.snap.desktop.setup.choices import Choices, Own
from game.text import N_, _
from game.text.direction import isolated
from rules.deck import Deck
from rules.snap import COMBINATIONS, PRESETS, OwnCombination
from rules.snap.own import MAX_OWN

_PRESETS = {
    "pairs-only": N_("Pairs only"),
    "two-cards": N_("Two cards"),
    "classic": N_("Classic"),
    "everything": N_("Everything"),
}


class CombinationSwitches(Page):
    backdrop = TableMap("super-snap").ground

    def __init__(self, context: Context, choices: Choices, deck: Deck) -> None:
        super().__init__(context)
        self._choices = choices
        self._deck = deck
        self._pager = Pager(2)
        self._sort()

    def title(self) -> str:
        return _("Combinations")

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        choices = self._choices
        printed, own = area.cut_bottom(306, 8)
        canvas.panel(own, shadow=4)
        self._draw_own(canvas, own.inset(12, 10))
        canvas.panel(printed, shadow=4)
        presets, grid = printed.inset(12, 10).cut_top(40, 10)
        chosen = next((name for name in PRESETS if choices.are_only(PRESETS[name])), "")
        widgets.choice(
            canvas,
            "preset",
            presets,
            list(PRESETS),
            chosen,
            lambda name: choices.use_only(PRESETS[name]),
            lambda name: _(_PRESETS[name]),
        )
        for name, cell in zip(COMBINATIONS, grid.grid(3, 3, 8), strict=True):
            others = set(choices.printed) ^ {name}
            press = partial(self._switch, others, choices.own)
            self._draw_switch(canvas, name, cell, name, name in choices.printed, press)

    def _draw_own(self, canvas: Canvas, area: Box) -> None:
        choices = self._choices
        head, row = area.cut_top(38, 8)
        new, head = head.cut_right(220, 8)
        pages, title = head.cut_right(280)
        canvas.text(_("Your own combinations"), title, theme.LABEL, align="left")
        for index, cell in zip(self._pager.cut(self._order), row.columns(2, 8), strict=False):
            own = choices.own[index]
            edit, tile = cell.cut_right(36, 4)
            flipped = [*choices.own[:index], own._replace(on=not own.on), *choices.own[index + 1 :]]
            press = partial(self._switch, choices.printed, flipped)
            self._draw_switch(canvas, f"own-{index}", tile, own.combination, own.on, press)
            label = _("Change {name}").format(name=isolated(own.combination.name))
            change = partial(self._build, index)
            widgets.icon_button(canvas, f"edit-{index}", edit, "pencil", label, change)
        self._pager.draw(canvas, pages)
        full = _("There is room for {count} of your own.").format(count=MAX_OWN)
        widgets.button(
            canvas,
            "new",
            new,
            _("Invent one"),
            partial(self._build, len(choices.own)),
            icon="plus",
            refusal=full if len(choices.own) >= MAX_OWN else None,
        )

    def _draw_switch(
        self,
        canvas: Canvas,
        control_id: str,
        box: Box,
        combination: words.Combination,
        on: bool,
        press: Callable[[], None],
    ) -> None:
        label = widgets.switch_label(words.name_of(combination), on)
        control = Control(control_id, box, label, press)
        face = widgets.tile(canvas, control, widgets.CHOSEN if on else widgets.PLAIN)
        mark, rest = face.inset(8, 6).cut_right(22, 2)
        figures.explained(canvas, rest, combination, self._deck, self._beside)
        mark = mark.cut_top(22)[0]
        if on:
            widgets.tick(canvas, mark)
        else:
            canvas.panel(mark, theme.WHITE, radius=11, outline=theme.STONE.shade, line=2)

    def _switch(self, printed: Collection[str], own: Sequence[Own]) -> None:
        if printed or any(each.on for each in own):
            self._choices.switch_to([name for name in COMBINATIONS if name in printed], own)
        else:
            self.refuse(_("At least one combination must stay switched on."))

    def _build(self, index: int) -> None:
        kept = [own.combination for own in self._choices.own]
        old = kept.pop(index) if index < len(kept) else None
        keep = partial(self._replace, index)
        self.context.scenes.push(Builder(self.context, self._deck, old, kept, keep))

    def _replace(self, index: int, combination: OwnCombination | None) -> None:
        choices = self._choices
        new = [Own(combination, True)] if combination else []
        choices.switch_to(choices.printed, [*choices.own[:index], *new, *choices.own[index + 1 :]])
        self._sort()
        if new:
            self._pager.reveal(self._order.index(index))

    def _sort(self) -> None:
        """Those in force come first. Not after every switch, or tiles would jump about."""
        own = self._choices.own
        self._order = sorted(range(len(own)), key=lambda index: not own[index].on)
        self._beside = tuple(it.combination for it in own if it.on)
