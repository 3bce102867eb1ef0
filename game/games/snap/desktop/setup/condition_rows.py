"""The conditions of a combination that is being built, a row for each."""

from collections.abc import Callable
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.snap import words
from game.games.snap.desktop.setup.draft import Draft, values_for
from game.text import _
from rules.snap.own import MAX_CONDITIONS

ROW, GAP, PLACE, HEAD = 35, 4, 30, 20


def draw_conditions(canvas: Canvas, area: Box, draft: Draft, refuse: Callable[[str], None]) -> Box:
    """All of them at once, as low as they must be. Gives a row for adding one more."""
    count = len(draft.conditions)
    head, area = area.cut_top(HEAD, 3)
    room = area.h - (ROW + 8) * (count < MAX_CONDITIONS)
    rows, rest = area.cut_top(min(room, count * (ROW + GAP) - GAP), 8)
    width = max(2, draft.size) * PLACE
    which, what = head.cut_left(width, 8)
    canvas.text(_("Cards"), which, theme.CAPTION, theme.SOFT_INK)
    canvas.text(_("What must be true of them"), what, theme.CAPTION, theme.SOFT_INK, align="left")
    for index, row in enumerate(rows.rows(count, GAP)):
        places, right = row.cut_left(width, 8)
        for place, cell in enumerate(places.columns(draft.size, 3, most=PLACE), 1):
            _draw_place(canvas, cell, draft, index, place, refuse)
        _draw_ask(canvas, right, draft, index)
    return rest.cut_top(ROW)[0]


def _draw_place(
    canvas: Canvas, cell: Box, draft: Draft, index: int, place: int, refuse: Callable[[str], None]
) -> None:
    def toggle() -> None:
        if draft.can_toggle(index, place):
            draft.toggle(index, place)
        else:
            refuse(_("This condition needs that card. Choose another one first."))

    on = place in draft.conditions[index].places
    label = widgets.switch_label(_("Card {number}").format(number=place), on)
    control = Control(f"place-{index}-{place}", cell, label, toggle)
    face = widgets.tile(canvas, control, widgets.CHOSEN if on else widgets.PLAIN, radius=6)
    canvas.text(str(place), face.inset(2), theme.LABEL)
    if on:
        widgets.tick(canvas, Box(face.right - 8, face.y - 3, 11, 11))


def _draw_ask(canvas: Canvas, row: Box, draft: Draft, index: int) -> None:
    condition = draft.conditions[index]
    remove, row = row.cut_right(row.h, 6)
    ask, value = row.columns(2, 6)
    change = partial(draft.set_ask, index)
    label = _("Condition")
    widgets.stepper(
        canvas, f"ask-{index}", ask, label, draft.asks, condition.ask, change, words.ask_name
    )
    if condition.value is not None:
        widgets.stepper(
            canvas,
            f"value-{index}",
            value,
            words.ask_name(condition.ask),
            values_for(condition.ask, len(condition.places), draft.deck),
            condition.value,
            partial(draft.set_value, index),
            partial(words.value_name, condition.ask, deck=draft.deck),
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
