"""Practice at the ordinary table, and how it compares with the round that was played."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.interruptions.frame import TableDialog
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.coach import hindsight
from game.games.cabbages.coach.practice import PracticeDirector
from game.games.cabbages.director import CabbagesDirector
from game.host.director import Audience
from game.text import _
from rules.cabbages.bots.coach import Mistake
from rules.record import Player

SIGN = Box(8, 126, 180, 20)
Table = PlayScene[CabbagesDirector]


class Practice:
    """The guide of a table that lies over the review. The `real` one waits beneath."""

    def __init__(self, real: Table, mistake: Mistake) -> None:
        context = real.context
        self.real, self.mistake = real, mistake
        self.people: list[Player] = []
        """Nobody waits beside the table: all keep their seats, if only as bots."""
        rng, audience = Random(context.rng.getrandbits(64)), Audience(context.background)
        self.director = PracticeDirector(real.director, mistake, rng, context.now, audience)
        self.table = type(real)(context, self.director, False)
        self.table.guide = self

    def title(self) -> str:
        number = hindsight.trick_number(self.mistake.decision)
        return _("Practice from trick {number}").format(number=number)

    def pause(self) -> None:
        self.table.context.scenes.push(PracticePause(self))

    def repeat(self) -> None:
        """The title has said all."""

    def redirect(self, offer: Any) -> None:
        """Any legal card may be tried."""

    def tick(self) -> None:
        if self.director.round_over and self.table.cues.idle:
            self.table.context.scenes.push(PracticeDone(self))

    def draw_beneath(self, canvas: Canvas) -> None:
        widgets.ribbon(canvas, SIGN, _("Only practice"), theme.CAPTION, theme.SUN.base, theme.INK)

    def draw(self, canvas: Canvas) -> None:
        """Nothing lies over the cards."""

    def ways_on(self) -> list[Extra]:
        return [
            Extra("again", _("Try it once more"), "again", self._again),
            Extra("practice-leave", _("Back to the review"), "exit", self.leave),
        ]

    def leave(self, *then: Table) -> None:
        scenes = self.table.context.scenes
        scenes.home(*scenes.all[1 : scenes.all.index(self.table)], *then)

    def _again(self) -> None:
        self.leave(Practice(self.real, self.mistake).table)


def practice_from(real: Table) -> Callable[[Mistake], None]:
    return lambda mistake: real.context.scenes.push(Practice(real, mistake).table)


class PracticePause(TableDialog):
    is_pause = True
    size = (600, 250)

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice.table)
        self._practice = practice

    def title(self) -> str:
        return _("The practice is paused")

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        main, area = area.cut_top(62, 12)
        widgets.play_button(canvas, "play-on", main, _("Play on"), self.back)
        row, note = area.cut_top(48, 6)
        for way, cell in zip(self._practice.ways_on(), row.columns(2, 12), strict=True):
            way.draw(canvas, cell)
        canvas.text(_does_not_count(), note, wrap=True)


class PracticeDone(TableDialog):
    is_pause = True
    is_result = True
    size = (600, 370)

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice.table)
        self._practice, seat = practice, practice.mistake.better.seat
        self._animal = self.table.seats[seat].animal
        played = hindsight.round_points(practice.mistake.decision)
        self._then = None if played is None else played[seat]
        self._now = practice.director.view(None).sheet[-1][seat]
        self._saved = 0 if self._then is None else self._then - self._now
        self.context.audio.play("right" if self._saved > 0 else "join")

    def title(self) -> str:
        if self._saved > 0:
            return _("You saved {points}!").format(points=words.points(self._saved))
        return _("The practice is over")

    def back(self) -> None:
        self._practice.leave()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        row, area = area.cut_bottom(48, 8)
        note, area = area.cut_bottom(62, 6)
        rounds = [(_("This time"), self._now)]
        if self._then is not None:
            rounds.insert(0, (_("In the match"), self._then))
        for (label, points), cell in zip(rounds, area.columns(len(rounds), 12, 274), strict=True):
            self._draw_round(canvas, cell, label, points, max(each for _label, each in rounds))
        unlucky = self._then is not None and self._saved <= 0
        luck = _("A better card wins in the long run, not in every deal.") if unlucky else ""
        canvas.text(f"{luck} {_does_not_count()}".strip(), note, wrap=True)
        for way, cell in zip(self._practice.ways_on(), row.columns(2, 12), strict=True):
            way.draw(canvas, cell, main=way.id == "practice-leave")

    def _draw_round(self, canvas: Canvas, box: Box, label: str, points: int, most: int) -> None:
        fewer = points < most
        canvas.panel(box, theme.LEAF.tint if fewer else theme.WHITE, outline=theme.PAPER_SHADE)
        head, area = box.inset(8).cut_top(26, 2)
        score, portrait = area.cut_bottom(32, 2)
        canvas.text(label, head, theme.LABEL)
        head = Box.around(portrait.centre, portrait.h, portrait.h)
        people.avatar(canvas, head, self._animal, "happy" if fewer else "calm")
        canvas.text(words.points(points), score, theme.HEADING)


def _does_not_count() -> str:
    return _("Practice counts neither for the match nor for the statistics.")
