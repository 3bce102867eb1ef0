"""The buttons around the table, and the bar that says what to do."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.desktop.graphics import theme
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages import words
from game.games.cabbages.desktop.hand.turn import Turn
from game.games.cabbages.desktop.table import hud, status
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.hands import received
from game.text import _
from rules.cabbages import Phase

PROMPT_RADIUS = 6

Act = Callable[[], object]


class Bar(NamedTuple):
    table: PlayScene[Any]
    stage: Stage
    turn: Turn | None
    spoken: bool
    """Whether the hand on show may be read aloud."""

    def prompt(self, private: bool) -> str:
        """What is happening, or what to do. Only a `private` one tells of the hand on show."""
        view, seats, turn = self.stage.visible, self.table.seats, self.turn
        if not self.table.cues.idle or len(view.trick.plays) == view.seats:
            return self.stage.message()
        if turn and turn.arranging.active and view.hand:
            return turn.arranging.advice
        if turn and turn.passing:
            return words.passing(view, turn.seat, seats)
        if turn:
            return words.turn(view, seats, private=private)
        if view.phase is Phase.PASS and not self.table.seating.at_screen:
            return words.still_choosing(view, seats)
        return words.waiting(view, seats)

    def draw(self, canvas: Canvas, focus: bool, take_back: Act | None, deal: Act) -> None:
        table, anchors, view = self.table, self.table.anchors, self.stage.view
        turn = self.turn if view.seat is not None else None
        if turn and turn.naming:
            left, right = anchors["hint"], anchors["action"]
            turn.draw_suits(canvas, left._replace(w=right.right - left.x), table.seats)
            return
        self._draw_prompt(canvas, focus)
        if turn and turn.arranging.active:
            turn.arranging.draw(canvas, anchors["hint"], anchors["action"])
            return
        if turn:
            arrange, hint = anchors["hint"].cut_right(48, 6)
            widgets.button(canvas, "hint", hint, _("Hint"), turn.ask_for_hint, icon="hint")
            turn.arranging.draw_button(canvas, arrange)
        if turn and turn.passing:
            turn.draw_pass(canvas, anchors["action"])
        elif take_back:
            label = _("Take back")
            widgets.button(canvas, "take-back", anchors["action"], label, take_back, icon="undo")
        elif view.phase is Phase.DEAL and view.sheet and table.cues.idle and not table.guide:
            where, label = anchors["action"], _("Next round")
            widgets.button(canvas, "next-round", where, label, deal, icon="play", hue=widgets.MAIN)

    def _draw_prompt(self, canvas: Canvas, focus: bool) -> None:
        """It holds the focus while there is nothing to choose, so that Enter hurries things on."""
        box, view = self.table.anchors["prompt"], self.stage.visible
        text = self.prompt(private=True)
        # What a cue shows has been announced already.
        label = self.prompt(self.spoken) if self.table.cues.idle else _("Hurry along")
        colour, note = theme.PAPER, ""
        turn = self.turn if view.hand else None
        if turn and turn.arranging.active:
            colour = theme.SUN.tint
        elif turn:
            colour = theme.SUN.tint
            if hint := turn.hints.text:
                text = turn.hints.caption
                label = hint if self.spoken else label
            elif view.seat is not None and received(view):
                giver = self.table.seats[view.giver(view.seat)].name
                note = _("The starred cards came from {name}.").format(name=giver)
        elif len(view.trick.plays) == view.seats:
            text, note = words.taken_lines(view.trick, self.table.seats, view.deck)
        control = Control("prompt", box, label, self.table.skip, default=focus, sound=None)
        if canvas.control(control).focused and self.turn:
            widgets.focus_ring(canvas, box, PROMPT_RADIUS)
        canvas.panel(box, theme.INK, radius=PROMPT_RADIUS, outline=None, opacity=0.85)
        line = box.inset(12, 3)
        if turn and self.table.seating.curtained:
            portrait, line = line.moved(-6, 0).cut_left(line.h, 6)
            people.avatar(canvas, portrait, self.table.seats[turn.seat].animal)
        if note:
            below, line = line.cut_bottom(18)
            canvas.text(note, below, theme.CAPTION, theme.PAPER, may_shorten=True)
        fits = not note and canvas.text_width(text, theme.LEAD) <= line.w
        style = theme.LEAD if fits else theme.BODY
        names_a_player = any(seat.name in text for seat in self.table.seats)
        canvas.text(text, line, style, colour, wrap=True, may_shorten=names_a_player)

    def draw_buttons(self, canvas: Canvas, sheet: Act, last_trick: Act, points: Act) -> None:
        anchors, context, seats, view = (
            self.table.anchors,
            self.table.context,
            self.table.seats,
            self.stage.view,
        )
        widgets.readable(
            canvas,
            "status",
            anchors["status"],
            status.status_label(view, seats),
            press=self.table.skip,
        )
        if context.narrator.enabled:
            for seat in range(view.seats):
                plate, label = self.stage.layout.plate(seat), hud.plate_label(view, seat, seats)
                widgets.readable(
                    canvas, f"player-{seat}", plate, label, plate.h / 2, self.table.skip
                )

        no_trick = None if view.last_trick else _("No trick has been taken in this round yet.")
        for name, label, sign, press, refusal in (
            ("sheet", _("Scores"), "chart", sheet, None),
            ("last-trick", _("Last trick"), "history", last_trick, no_trick),
            ("points", _("Point cards"), "cards", points, None),
        ):
            style = theme.SMALL_LABEL
            widgets.button(
                canvas, name, anchors[name], label, press, icon=sign, style=style, refusal=refusal
            )
