"""A match of Koffer packen, watched again, if wished with cards that can be seen through."""

from collections.abc import Callable, Hashable, Mapping

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Pose
from game.desktop.graphics.motion import Motion
from game.desktop.scenes.match.play import Extra
from game.desktop.scenes.replay.slider import Mark
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer
from game.games.koffer.announcements import announcements
from game.games.koffer.desktop.faces import BACK, picture_of
from game.games.koffer.desktop.stage.arrange import ROW, TABLE
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.moment import at_rest
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.face_down import face_down
from game.text import _
from rules import koffer
from rules.protocol import State

MOVE_MS, LOOK_MS = 900, 2500


class _GlassCards(CardLayer):
    """Shows through a card's back whatever `beneath` says is there."""

    def __init__(self, motion: Motion, beneath: Callable[[Hashable], str | None]) -> None:
        super().__init__(motion)
        self._beneath = beneath

    def draw_card(self, canvas: Canvas, key: Hashable) -> Pose:
        pose = super().draw_card(canvas, key)
        if self.resting(key) == BACK and (card := self._beneath(key)):
            pane = pose.box.inset(pose.w * 0.08)
            canvas.panel(pane, theme.TEAL.tint, radius=pose.w * 0.2, outline=None, opacity=0.92)
            canvas.image(picture_of(card), pane.inset(pose.w * 0.04))
        return pose


class Replay(ReplayScene[State[koffer.Move, koffer.View]]):
    see_through = False

    def marks(self) -> Mapping[Mark, list[int]]:
        positions = self.timeline.positions
        return {
            Mark.TICK: positions(koffer.TurnBegan),
            Mark.POST: positions(koffer.NonsenseTurned),
        }

    def jump_labels(self) -> tuple[str, str]:
        return _("Previous turn"), _("Next turn")

    def set_table(self) -> None:
        self._cards = _GlassCards(self.motion, self.beneath)
        layout = Layout(self.anchors, len(self.seats))
        self.stage = Stage(self, self._cards, layout, at_rest(self.state.view(None)))
        self.stage.voice.reword = lambda _instructions: ()
        self.stage.voice.muted = lambda: self.speed > 1

    @property
    def acting(self) -> bool:
        return self.stage.acting or self.stage.voice.busy

    def show(self) -> None:
        self.stage.show(at_rest(self.state.view(None)))
        self.stage.voice.hush()
        self.stage.voice.line = None

    def act(self) -> None:
        self.stage.play(self.timeline.events(self.position), at_rest(self.state.view(None)))

    def dwell(self) -> float:
        looking = self.position in self.timeline.positions(koffer.LookBegan)
        return self.paced(LOOK_MS if looking else MOVE_MS)

    def update(self) -> None:
        self.stage.update()
        super().update()

    def describe_move(self) -> str:
        events = self.timeline.events(self.position)
        if any(isinstance(event, koffer.LookBegan) for event in events):
            return _("Everyone looks at the cards.")
        if isinstance(events[0], koffer.Laid):
            return _("The cards are in the box.")
        told = [event for event in events if not isinstance(event, koffer.TurnBegan)]
        return " ".join(announcements(told, self.state.view(None), self.seats, in_sight=True))

    def extra(self) -> Extra | None:
        """In a match that may still go on, it would be cheating."""
        if not self.timeline.finished:
            return None
        if self.see_through:
            return Extra("see-through", _("Hide cards"), "eye-off", self._switch)
        return Extra("see-through", _("See through"), "eye", self._switch)

    def draw_table(self, canvas: Canvas) -> None:
        self.stage.draw(canvas, {})
        row, recital = self.stage.moment.row, self.stage.moment.view.recital
        if self.see_through and row and recital and row[len(recital.turned) :][:1] == (None,):
            # Once more, over the question mark that the card to be recited wears.
            self._cards.draw_card(canvas, (ROW, len(recital.turned)))

    def _switch(self) -> None:
        self.see_through = not self.see_through

    def beneath(self, key: Hashable) -> str | None:
        """While a move is acted out, a card may lie where it was before that move."""
        if not self.see_through or not isinstance(key, tuple):
            return None
        (kind, at), moment = key, self.stage.moment
        for position in (self.position, max(0, self.position - 1)):
            if (cards := face_down(self.timeline, position)) is None:
                return None
            if kind == TABLE and at < len(cards.table) and (card := cards.table[at]):
                return card
            if kind == ROW and moment.seat is not None:
                suitcase = cards.shared if cards.train else cards.suitcases[moment.seat]
                if len(suitcase) == len(moment.row or ()):
                    return suitcase[at]
        return None
