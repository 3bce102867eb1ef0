"""One mistake on a page: the trick, the hand, the better card, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.graphics.pictures import icon
from game.desktop.ui import badges, people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.coach import hindsight
from game.games.cabbages.coach.reasons import contrast_in_words, move_in_words, reason_in_words
from game.games.cabbages.desktop.table import hud
from game.games.cabbages.desktop.table.arrange import LONGEST_FAN, face, fan, hand_boxes, tile
from game.host.seats import Seat
from game.text import _
from rules.cabbages import Play, View
from rules.cabbages.bots.coach import Mistake

PLAYED, BETTER = theme.TOMATO.base, theme.LEAF.base
RAISE = 8


class MistakePage(NamedTuple):
    mistake: Mistake
    seats: Sequence[Seat]

    @property
    def view(self) -> View:
        return self.mistake.decision.view

    @property
    def made(self) -> Play:
        return hindsight.play_of(self.mistake.decision)

    @property
    def advice(self) -> str:
        reason, deck = self.mistake.reason, self.view.deck
        why = reason_in_words(reason, deck, self.seats), contrast_in_words(reason, deck, self.seats)
        return " ".join((move_in_words(self.mistake.better, deck), *why)).strip()

    @property
    def story(self) -> str:
        """Who played what."""
        trick = hindsight.trick_of(self.mistake.decision)
        return f"{words.plays(trick, self.seats, self.view.deck)} {self._verdict}".strip()

    @property
    def spoken(self) -> str:
        return _("{plays} Better: {advice} {sequel}").format(
            plays=self.story, advice=self.advice, sequel=hindsight.what_came_of_it(self.mistake)
        )

    @property
    def _verdict(self) -> str:
        sequel = self.mistake.decision.sequel
        return words.taken_lines(sequel[0], self.seats, self.view.deck)[0] if sequel else ""

    def draw(self, canvas: Canvas, area: Box) -> None:
        hand, area = area.cut_bottom(122, 8)
        advice, trick = area.cut_right(400, 8)
        sequel, hand = hand.cut_right(250, 8)
        self._draw_trick(canvas, trick)
        self._draw_advice(canvas, advice)
        self._draw_hand(canvas, hand)
        told = hindsight.what_came_of_it(self.mistake)
        inside = _titled(canvas, "sequel", sequel, _("What came of it"), told)
        canvas.text(told, inside, wrap=True)

    def _draw_trick(self, canvas: Canvas, box: Box) -> None:
        trick, deck = hindsight.trick_of(self.mistake.decision), self.view.deck
        area = _titled(canvas, "trick", box, _("Who played what"), self.story)
        verdict, row = area.cut_top(4)[1].cut_bottom(22, 1)
        canvas.text(self._verdict, verdict, may_shorten=True)
        cells = row.columns(len(trick.plays), 4, most=108)
        for play, cell in zip(trick.plays, cells, strict=True):
            name, above = cell.cut_bottom(19, 3)
            portrait, above = above.cut_bottom(30, 6)
            (card,) = fan(above.inset(4), 1)
            wins = play == trick.winning and bool(self._verdict)
            if play == self.made:
                hud.draw_halo(canvas, Pose.of(card), PLAYED)
            canvas.image(face(play.card, deck), card, shadow=2)
            hud.mark_named_suit(canvas, card, play, trick.on_led, deck)
            if wins:
                canvas.image(hud.BASKET, Pose(card.right - 4, card.y + 12, 32, 32))
            player = self.seats[play.seat]
            mood: people.Mood = "sorry" if wins and trick.points else "calm"
            people.avatar(canvas, Box.around(portrait.centre, 34, 34), player.animal, mood)
            canvas.text(player.name, name, theme.CAPTION, may_shorten=True)

    def _draw_advice(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        widgets.readable(canvas, "advice", box, self.advice)
        canvas.panel(box, theme.SUN.tint, outline=None)
        pair, text = box.inset(10, 6).cut_top(92, 4)
        canvas.image(icon("next"), Box.around(pair.centre, 24, 24))
        left, right = pair.columns(2, 44)
        sides = (
            (self.made, _("Played"), *left.cut_right(62, 10)),
            (self.mistake.better, _("Better"), *right.cut_left(62, 10)),
        )
        for play, label, place, beside in sides:
            better, card = play != self.made, Box.around(place.centre, 58, 81)
            hud.draw_halo(canvas, Pose.of(card), BETTER if better else PLAYED)
            canvas.image(face(play.card, view.deck), card, shadow=2)
            hud.mark_named_suit(canvas, card, play, view.trick.on_led, view.deck)
            sign, word = beside.inset(0, 18).cut_top(28, 2)
            badges.verdict(canvas, Box.around(sign.centre, 26, 26), better)
            canvas.text(label, word, theme.LABEL)
        canvas.text(self.advice, text, wrap=True, may_shorten=self.mistake.reason.seat is not None)

    def _draw_hand(self, canvas: Canvas, box: Box) -> None:
        view = self.view
        area = _titled(canvas, "hand", box, _("Your hand then"), words.cards(view.hand, view.deck))
        fanned = len(view.hand) <= LONGEST_FAN
        # A New Rule may be both, with another suit named.
        marks = {view.hand.index(self.made.card): PLAYED}
        marks[view.hand.index(self.mistake.better.card)] = BETTER
        places = hand_boxes(area.cut_top(RAISE + 2)[1], len(view.hand))
        for at, (card, place) in enumerate(zip(view.hand, places, strict=True)):
            where = place.moved(0, -RAISE * (at in marks and fanned))
            if at in marks:
                hud.draw_halo(canvas, Pose.of(where.inset(1.5)), marks[at])
            canvas.image((face if fanned else tile)(card, view.deck), where, shadow=1.5)
            if card not in view.playable:
                hud.dim(canvas, where)
        for at, colour in marks.items():
            foot = places[at].x + 9, places[at].bottom - 6
            badges.verdict(canvas, Box.around(foot, 18, 18), colour == BETTER)


def _titled(canvas: Canvas, name: str, box: Box, title: str, spoken: str) -> Box:
    """A white panel that can be read aloud. Gives the room beneath its title."""
    widgets.readable(canvas, name, box, f"{title}: {spoken}")
    canvas.panel(box, theme.WHITE, outline=theme.PAPER_SHADE)
    head, area = box.inset(10, 6).cut_top(20, 2)
    canvas.text(title, head, theme.SMALL_LABEL, theme.SOFT_INK)
    return area
