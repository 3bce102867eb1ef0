"""The buttons around the table, and the bar that says what to do."""

from typing import TYPE_CHECKING

from game.desktop.graphics import theme
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages import words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.dialogs import SetAsideDialog
from game.games.cabbages.desktop.table.hand import received
from game.text import _
from rules.cabbages import Phase

if TYPE_CHECKING:
    from game.games.cabbages.desktop.table.scene import Table

PROMPT_RADIUS = 6


def prompt(table: "Table") -> str:
    """What is happening, or what to do. It tells nothing of a hand."""
    view, seats, turn = table.stage.view, table.seats, table.turn
    if not table.cues.idle or len(view.trick.plays) == view.seats:
        return table.stage.message()
    if turn:
        return words.passing(turn.seat, seats) if turn.passing else words.turn(view, seats)
    if view.phase is Phase.PASS:
        return _("The others are choosing their cards…")
    if view.turn is not None:
        return _("It is {name}’s turn.").format(name=seats[view.turn].name)
    return _("The round is over.") if view.sheet else _("The cards are ready to be dealt.")


def draw_bar(canvas: Canvas, table: "Table") -> None:
    anchors, view = table.anchors, table.stage.view
    turn = table.turn if view.seat is not None else None
    if turn and turn.naming:
        left, right = anchors["hint"], anchors["action"]
        turn.draw_suits(canvas, left._replace(w=right.right - left.x))
        return
    _draw_prompt(canvas, table)
    if turn:
        widgets.button(canvas, "hint", anchors["hint"], _("Hint"), turn.ask_for_hint, icon="hint")
    if turn and turn.passing:
        turn.draw_pass(canvas, anchors["action"])
    elif table.moves_to_take_back:
        label = _("Take back")
        widgets.button(canvas, "take-back", anchors["action"], label, table.take_back, icon="undo")
    elif view.phase is Phase.DEAL and view.sheet and table.cues.idle:
        where, label = anchors["action"], _("Next round")
        widgets.button(
            canvas, "next-round", where, label, table.deal, icon="play", hue=widgets.MAIN
        )


def _draw_prompt(canvas: Canvas, table: "Table") -> None:
    """It holds the focus while there is nothing to choose, so that Enter hurries things along."""
    box, view = table.anchors["prompt"], table.stage.visible
    text = prompt(table)
    # What a cue shows has been announced already.
    label = text if table.cues.idle else _("Hurry along")
    colour, note = theme.PAPER, ""
    if table.turn and view.hand:
        colour = theme.SUN.tint
        if hint := table.turn.hints.text:
            text = table.turn.hints.caption
            label = hint if table.hand_is_spoken else label
        elif view.seat is not None and received(view):
            giver = table.seats[view.seat - 1].name
            note = _("The starred cards came from {name}.").format(name=giver)
    elif len(view.trick.plays) == view.seats:
        text, note = words.taken_lines(view.trick, table.seats, view.deck)
    control = Control(
        "prompt", box, label, table.skip, default=table.curtain.called is None, sound=None
    )
    if canvas.control(control).focused and table.turn:
        widgets.focus_ring(canvas, box, PROMPT_RADIUS)
    canvas.panel(box, theme.INK, radius=PROMPT_RADIUS, outline=None, opacity=0.85)
    line = box.inset(12, 3)
    if note:
        below, line = line.cut_bottom(18)
        canvas.text(note, below, theme.CAPTION, theme.PAPER, may_shorten=True)
    fits = not note and canvas.text_width(text, theme.LEAD) <= line.w
    style = theme.LEAD if fits else theme.BODY
    names_a_player = any(seat.name in text for seat in table.seats)
    canvas.text(text, line, style, colour, wrap=True, may_shorten=names_a_player)


def draw_buttons(canvas: Canvas, table: "Table") -> None:
    anchors, context, seats, view = table.anchors, table.context, table.seats, table.stage.view
    widgets.readable(
        canvas, "status", anchors["status"], hud.status_label(view, seats), press=table.skip
    )
    if context.narrator.enabled:
        for seat in range(view.seats):
            plate, label = table.stage.layout.plate(seat), hud.plate_label(view, seat, seats)
            widgets.readable(canvas, f"player-{seat}", plate, label, plate.h / 2, table.skip)

    def set_aside() -> None:
        table.look_at(SetAsideDialog(context, view))

    no_trick = None if view.last_trick else _("No trick has been taken in this round yet.")
    none_aside = None if view.set_aside else _("No cards are set aside.")
    for name, label, sign, press, refusal in (
        ("sheet", _("Scores"), "chart", table.show_sheet, None),
        ("last-trick", _("Last trick"), "history", table.show_last_trick, no_trick),
        ("set-aside", _("Set aside"), "cards", set_aside, none_aside),
    ):
        style = theme.SMALL_LABEL
        widgets.button(
            canvas, name, anchors[name], label, press, icon=sign, style=style, refusal=refusal
        )
