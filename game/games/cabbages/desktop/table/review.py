"""After a round: the plays that cost each person most, and the better card."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages import words
from game.games.cabbages.coach.reasons import move_in_words, reason_in_words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import face, fan
from game.games.cabbages.desktop.table.dialogs import close_button
from game.games.cabbages.director import CabbagesDirector
from game.host.seats import Seat
from game.text import _, ngettext
from rules.cabbages import Play
from rules.cabbages.bots.coach import Mistake


class Review:
    """One round's review for each person, worked out one after another in the background."""

    def __init__(self, context: Context, director: CabbagesDirector) -> None:
        self.round, self.people = director.seating.onlooker.view.round, director.seating.people
        self.found: dict[int, tuple[Mistake, ...]] = {}
        judge = director.reviewer(Random(context.rng.getrandbits(64)))
        self.work = context.background(partial(self._judge, judge))

    def _judge(self, judge: Callable[[int], tuple[Mistake, ...]]) -> None:
        for seat in self.people:
            self.found[seat] = judge(seat)


class ReviewDialog(Dialog):
    size = (924, 520)
    hue = theme.LEAF

    def __init__(self, context: Context, review: Review, seats: Sequence[Seat]) -> None:
        super().__init__(context)
        self._review, self._seats, self._seat = review, seats, review.people[0]
        self._told: int | None = None

    def title(self) -> str:
        return _("Round {round}: tips for {name}").format(
            round=self._review.round, name=self._seats[self._seat].name
        )

    def update(self) -> None:
        if self._review.work.done():
            self._review.work.result()
        if self._told != self._seat and self._seat in self._review.found:
            self._told = self._seat
            found = self._review.found[self._seat]
            self.announce(" ".join(map(self._label, found)) or _all_well())
            self.refresh()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        tabs, area = area.cut_bottom(46, 10)
        close, tabs = tabs.cut_right(200, 12)
        found = self._review.found.get(self._seat)
        if found:
            for index, (mistake, cell) in enumerate(
                zip(found, area.columns(len(found), 12, most=340), strict=True)
            ):
                self._draw_mistake(canvas, cell, mistake)
                widgets.readable(canvas, f"play-{index}", cell, self._label(mistake))
        else:
            portrait, note = area.inset(120, 50).cut_top(170, 10)
            mood: people.Mood = "calm" if found is None else "happy"
            people.avatar(canvas, portrait, self._seats[self._seat].animal, mood)
            text = _("The coach is thinking…") if found is None else _all_well()
            canvas.text(text, note, theme.LEAD, wrap=True)
        self._draw_tabs(canvas, tabs)
        close_button(canvas, close, self.back)

    def _draw_tabs(self, canvas: Canvas, row: Box) -> None:
        seats = self._review.people
        for seat in seats if len(seats) > 1 else ():
            cell, row = row.cut_left(54, 8)
            player, chosen = self._seats[seat], seat == self._seat
            control = Control(f"person-{seat}", cell, player.name, partial(self._turn_to, seat))
            top = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN)
            people.avatar(canvas, top.inset(4), player.animal, "happy" if chosen else "calm")
        note = _("Judged only on what could be known then.")
        canvas.text(note, row, theme.CAPTION, theme.SOFT_INK, wrap=True)

    def _turn_to(self, seat: int) -> None:
        self._seat = seat

    def _draw_mistake(self, canvas: Canvas, cell: Box, mistake: Mistake) -> None:
        view, made = mistake.decision.view, mistake.decision.move
        assert isinstance(made, Play)
        canvas.panel(cell, theme.WHITE, outline=theme.PAPER_SHADE)
        head, area = cell.inset(10, 6).cut_top(28, 4)
        canvas.text(_heading(mistake), head, theme.SMALL_LABEL)
        table, area = area.cut_top(106, 4)
        canvas.panel(table, theme.LEAF.shade, radius=10, outline=None)
        plays = view.trick.plays
        above, table = table.cut_top(20)
        heading = _("The trick so far") if plays else _("You played first")
        canvas.text(heading, above.moved(0, 3), theme.CAPTION, theme.PAPER)
        if not plays:
            (slot,) = fan(table.inset(8, 6), 1)
            canvas.panel(slot, None, radius=6, outline=theme.LEAF.tint, line=2)
            people.avatar(canvas, Box.around(slot.centre, 38, 38), self._seats[self._seat].animal)
        for play, box in zip(plays, fan(table.inset(8, 6), len(plays), 1.08), strict=True):
            canvas.image(face(play.card, view.deck), box, shadow=2)
            hud.mark_named_suit(canvas, box, play, view.trick.on_led, view.deck)
        pair, area = area.cut_top(144, 4)
        canvas.image(icon("next"), Box.around(pair.centre, 26, 26).moved(0, -10))
        sides = zip((made, mistake.better), (_("Played"), _("Better")), strict=True)
        for (play, caption), half in zip(sides, pair.columns(2, 30, most=112), strict=True):
            below, above = half.cut_bottom(22)
            card = Box.around(above.centre, 78, 109)
            if play is mistake.better:
                hud.draw_halo(canvas, Pose.of(card), theme.SUN.base)
            canvas.image(face(play.card, view.deck), card, shadow=2.5)
            hud.mark_named_suit(canvas, card, play, view.trick.on_led, view.deck)
            canvas.text(caption, below, theme.SMALL_LABEL)
        advice = move_in_words(mistake.better, view.deck)
        reason = reason_in_words(mistake.reason, view.deck, self._seats)
        canvas.text(f"{advice} {reason}", area, theme.BODY, wrap=True)

    def _label(self, mistake: Mistake) -> str:
        view, made = mistake.decision.view, mistake.decision.move
        assert isinstance(made, Play)
        return _("{heading}. {plays} Better: {move} {reason}").format(
            heading=_heading(mistake),
            plays=words.plays(view.trick.after(made, 0), self._seats, view.deck),
            move=move_in_words(mistake.better, view.deck),
            reason=reason_in_words(mistake.reason, view.deck, self._seats),
        )


def _heading(mistake: Mistake) -> str:
    cost = max(1, round(mistake.cost))
    return ngettext(
        "Trick {number}: could save about {count} point",
        "Trick {number}: could save about {count} points",
        cost,
    ).format(number=sum(mistake.decision.view.tricks_taken) + 1, count=cost)


def _all_well() -> str:
    return _("Well played! The coach found no card that would clearly have done better.")
