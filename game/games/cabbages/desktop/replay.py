"""A match of Cabbages, watched again. A complete trick lies on the table until the next move."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.desktop.graphics.geometry import Box
from game.desktop.scenes.match.play import Extra
from game.desktop.scenes.replay.slider import Mark
from game.desktop.scenes.replay.viewer import ReplayScene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import CardLayer
from game.games.cabbages import words
from game.games.cabbages.desktop.open_hands import OpenHands
from game.games.cabbages.desktop.table.arrange import Layout
from game.games.cabbages.desktop.table.sheet import SheetDialog
from game.games.cabbages.desktop.table.stage import SWEEP_MS, TRICK_MS, Stage
from game.text import _
from rules.cabbages import Dealt, Move, Passed, Phase, Played, TrickTaken, View
from rules.protocol import State

PLAY_MS, READING_MS = 950, 1900
OTHER_HANDS = Box(770, 248, 184, 38)


class Replay(ReplayScene[State[Move, View]]):
    def marks(self) -> Mapping[Mark, list[int]]:
        positions = self.timeline.positions
        return {Mark.TICK: positions(TrickTaken), Mark.POST: positions(Dealt)}

    def jump_labels(self) -> tuple[str, str]:
        return _("Previous trick"), _("Next trick")

    def set_table(self) -> None:
        self.map = self.map._replace(sole_prop="garden-mat")
        layout = Layout(self.anchors, len(self.seats))
        self.stage = Stage(self, CardLayer(self.motion), layout, lambda: self.seats, self._view())
        dealt = max(self.timeline.state(min(1, self.end)).view(None).hand_sizes)
        self.hands = OpenHands(self.motion, len(self.seats), max(1, dealt))

    def show(self) -> None:
        self.stage.show(self._view())
        self.hands.show(self._open_views())
        if (due := self.stage.view.turn) is not None:
            self.hands.turn_to(due)

    def act(self) -> None:
        if taken := self._taken(self.position - 1):
            swept = self.timeline.state(self.position - 1).view(None)
            self.cues.add(partial(self.stage.sweep, taken, swept), SWEEP_MS)
        self.cues.add(self._make_move)

    def dwell(self) -> float:
        if self._taken(self.position):
            return self.paced(TRICK_MS)
        if self._taken(self.position - 1):
            return SWEEP_MS + self.paced(PLAY_MS)
        played = isinstance(self.timeline.events(self.position)[0], Played)
        return self.paced(PLAY_MS if played else READING_MS)

    def describe_move(self) -> str:
        view, seats = self.state.view(None), self.seats
        match self.timeline.events(self.position):
            case [Played() as played, *_rest]:
                sentences = [words.played(played.play, played.trick, seats, view.deck)]
                if self._taken(self.position):
                    sentences.append(words.taken(played.trick, seats, view.deck))
                return " ".join(sentences)
            case [Passed() as passed, *_rest]:
                sentence = (
                    _("{name} passes to {other}: {cards}.")
                    if self.timeline.finished
                    else _("{name} passes three cards to {other}.")
                )
                return sentence.format(
                    name=seats[passed.seat].name,
                    other=seats[passed.receiver].name,
                    cards=words.cards(passed.cards, view.deck),
                )
        return words.dealing(view, seats)

    def extra(self) -> Extra:
        return Extra("sheet", _("Score sheet"), "chart", self._show_sheet)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.timeline.finished and self.hands.pages > 1:
            label, turn = _("Other hands"), self.hands.turn_page
            widgets.button(canvas, "other-hands", OTHER_HANDS, label, turn, icon="cards")

    def draw_table(self, canvas: Canvas) -> None:
        due = self.stage.view.turn
        if self.timeline.finished:
            self.hands.draw(canvas, self.seats, due)
        else:
            note = _("The hands stay hidden until the match is over.")
            widgets.ribbon(canvas, self.anchors["prompt"], note)
        self.stage.draw(canvas, () if due is None else (due,))
        self.stage.cards.draw_leaving(canvas)

    def _taken(self, position: int) -> TrickTaken | None:
        events = self.timeline.events(position)
        return next((event for event in events if isinstance(event, TrickTaken)), None)

    def _view(self) -> View:
        view, taken = self.state.view(None), self._taken(self.position)
        return replace(view, phase=Phase.PLAY, trick=taken.trick, turn=None) if taken else view

    def _open_views(self) -> list[View]:
        seats = range(len(self.seats) if self.timeline.finished else 0)
        return [self.state.view(seat) for seat in seats]

    def _make_move(self) -> None:
        events = self.timeline.events(self.position)
        slide = partial(self.hands.slide, self._open_views())
        if isinstance(events[0], Played):
            self.stage.play(events[:1], self._view(), self.hands.pose_of(events[0].play))
            slide()
        else:
            self.stage.play([event.seen_by(None) for event in events], self._view())
            self.cues.add(slide)

    def _show_sheet(self) -> None:
        self.context.scenes.push(SheetDialog(self.context, self.state.view(None), self.seats))
