"""After a round: the plays that cost each person most, one on a page."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.cabbages.coach.hindsight import trick_number
from game.games.cabbages.desktop.coach.mistake import MistakePage
from game.games.cabbages.director import CabbagesDirector
from game.host.seats import Seat
from game.text import _, ngettext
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
    size = (940, 528)
    hue = theme.LEAF
    reads_whole = False

    def __init__(
        self,
        context: Context,
        review: Review,
        seats: Sequence[Seat],
        practise: Callable[[Mistake], object],
    ) -> None:
        super().__init__(context)
        self._review, self._seats, self._practise = review, seats, practise
        self._seat, self._page = review.people[0], 0
        self._told: tuple[int, int] | None = None

    def title(self) -> str:
        return _("Round {round}: tips for {name}").format(
            round=self._review.round, name=self._seats[self._seat].name
        )

    def update(self) -> None:
        if self._review.work.done():
            self._review.work.result()
        if self._told != (self._seat, self._page) and self._seat in self._review.found:
            self._told = self._seat, self._page
            found = self._review.found[self._seat]
            self.announce(self._spoken(found[self._page]) if found else _all_well())
            self.refresh()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        row, area = area.cut_bottom(46, 8)
        close, row = row.cut_right(140, 10)
        found = self._review.found.get(self._seat)
        if found:
            tabs, area = area.cut_top(38, 8)
            self._draw_pages(canvas, tabs, found)
            MistakePage(found[self._page], self._seats).draw(canvas, area)
            where, row = row.cut_right(304, 10)
            label, press = _("Try it again from here"), partial(self._practise, found[self._page])
            widgets.button(canvas, "practise", where, label, press, icon="again")
        else:
            portrait, note = area.inset(120, 50).cut_top(170, 10)
            mood: people.Mood = "calm" if found is None else "happy"
            people.avatar(canvas, portrait, self._seats[self._seat].animal, mood)
            text = _("The coach is thinking…") if found is None else _all_well()
            canvas.text(text, note, theme.LEAD, wrap=True)
        self._draw_people(canvas, row)
        widgets.button(
            canvas, "close", close, _("Close"), self.back, hue=widgets.MAIN, default=True
        )

    def _draw_pages(self, canvas: Canvas, row: Box, found: Sequence[Mistake]) -> None:
        cells = row.columns(len(found), 10, most=340)
        for page, (mistake, cell) in enumerate(zip(found, cells, strict=True)):
            chosen, heading = page == self._page, _heading(mistake)
            widgets.button(
                canvas,
                f"play-{page}",
                cell,
                heading,
                partial(self._turn_to, self._seat, page),
                icon="eye" if chosen else None,
                hue=widgets.CHOSEN if chosen else widgets.PLAIN,
                style=theme.SMALL_LABEL,
                spoken=widgets.chosen_label(heading, chosen),
            )

    def _draw_people(self, canvas: Canvas, row: Box) -> None:
        seats = self._review.people
        for seat in seats if len(seats) > 1 else ():
            cell, row = row.cut_left(54, 8)
            player, chosen = self._seats[seat], seat == self._seat
            control = Control(f"person-{seat}", cell, player.name, partial(self._turn_to, seat, 0))
            top = widgets.tile(canvas, control, widgets.CHOSEN if chosen else widgets.PLAIN)
            people.avatar(canvas, top.inset(4), player.animal, "happy" if chosen else "calm")
        if row.w > 180:
            note = _("The points are averages, from what could be known then.")
            canvas.text(note, row, theme.CAPTION, theme.SOFT_INK, wrap=True)

    def _turn_to(self, seat: int, page: int) -> None:
        self._seat, self._page = seat, page

    def _spoken(self, mistake: Mistake) -> str:
        return f"{_heading(mistake)}. {MistakePage(mistake, self._seats).spoken}"


def _heading(mistake: Mistake) -> str:
    cost = max(1, round(mistake.cost))
    return ngettext(
        "Trick {number}: could save about {count} point",
        "Trick {number}: could save about {count} points",
        cost,
    ).format(number=trick_number(mistake.decision), count=cost)


def _all_well() -> str:
    return _("Well played! The coach found no card that would clearly have done better.")
