"""The shared screen at a match of Cabbages."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import pygame

from game.desktop.graphics.geometry import Box, Pose
from game.desktop.input.events import Press
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.sprites import draw_spots
from game.games.cabbages import words
from game.games.cabbages.desktop.coach.practice import practice_from
from game.games.cabbages.desktop.coach.review import Review, ReviewDialog
from game.games.cabbages.desktop.hand.cards import NUMBER_KEYS, Hand
from game.games.cabbages.desktop.hand.turn import Turn
from game.games.cabbages.desktop.hot_seat.hand_over import HandOver
from game.games.cabbages.desktop.hot_seat.open_hands import OpenHandsDialog
from game.games.cabbages.desktop.table import dealing
from game.games.cabbages.desktop.table.arrange import Layout, arrange
from game.games.cabbages.desktop.table.bar import Bar
from game.games.cabbages.desktop.table.dialogs import LastTrickDialog
from game.games.cabbages.desktop.table.on_phones import draw_phones
from game.games.cabbages.desktop.table.sheet import SheetDialog, draw_sheet
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.desktop.table.tracker import TrackerDialog
from game.games.cabbages.director import CabbagesDirector, TakeBack
from game.host.gathering import Gathering
from game.host.ports import Port
from game.host.seating import Holder
from game.host.session import Notice, SeatChanged, TakenBack
from game.text import _
from rules.cabbages import Phase, View
from rules.protocol import Event


class Table(PlayScene[CabbagesDirector]):
    def __init__(self, context: Context, director: CabbagesDirector, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.deck = self.onlooker.view.deck
        self.toast_box = self.anchors["prompt"]
        layout = Layout(self.anchors, len(self.seats), next(iter(self.seating.at_screen), 0))
        self.stage = Stage(self, self.cards, layout, lambda: self.seats, self.onlooker.view)
        self.hand_over = HandOver(self, self.stage, self._stage_events)
        self.stage.room = self.hand_over.call_back
        self.stage.show(self.view)
        self.stage.conceal(resumed)
        self.sheet_seen = False
        self._unstaged: list[Event] = []
        self._review: Review | None = None
        self._round_shown = 0
        self._looking = False
        self.onlooker.subscribe(self._unstaged.append)

    @property
    def port(self) -> Port[View]:
        return self.hand_over.port

    @property
    def view(self) -> View:
        return self.port.view

    @property
    def turn(self) -> Turn | None:
        return self.hand_over.turn

    def gathering(self) -> Gathering | None:
        """The score sheet between two rounds is no pause: a phone may go on from it."""
        gathering, top = super().gathering(), self.context.scenes.top
        if gathering and isinstance(top, SheetDialog) and top.leads_on:
            return gathering._replace(paused="")
        return gathering

    def in_step(self) -> bool:
        expected = self.onlooker.view if self.stage.concealed else self.view
        if taken := self.stage.waiting_trick:
            expected = replace(expected, trick=taken.trick)
        return bool(self.stage.kept_trick) or self.cards.spots == arrange(
            expected, self.stage.layout
        )

    def update(self) -> None:
        self.stage.follow_language()
        self.hand_over.curtain.update()
        self._stage_events()
        self.direct()
        self._stage_events()
        self.hand_over.update()
        if not self.turn and self.cues.idle:
            self._carry_on()

    def draw_table(self, canvas: Canvas) -> None:
        shown = self.stage.view
        turn = self.onlooker.view.turn
        due = (self.director.due if turn is None else (turn,)) if self.cues.idle else ()
        if self.seating.curtained and shown.phase is Phase.PASS:
            remote = (seat for seat in due if self.seating.holder(seat) is Holder.REMOTE)
            due = (*remote, *(seat for seat in due if seat == self.director.next_at_screen))
        shared = self.seating.at_screen if self.seating.curtained else ()
        self.stage.draw(canvas, due, self.director.open_hands.intersection(shared))
        curtain = self.hand_over.curtain
        bar = Bar(self, self.stage, self.turn, self.hand_over.spoken)
        bar.draw_buttons(canvas, self.show_sheet, self.show_last_trick, self._show_points)
        take_back = self.take_back if TakeBack() in self.port.prompt.extras else None
        bar.draw(canvas, curtain.called is None, take_back, self.deal)
        self._hand.draw(canvas)
        if self.director.curtained:
            curtain.draw(canvas, self.onlooker.view, self.seats)
        elif self.seating.people and not self.seating.at_screen:
            draw_phones(canvas, self.anchors["hand"], shown, self.seats, due)
        self.cards.draw_leaving(canvas)
        self.stage.draw_signs(canvas)
        if not self.cues.idle:
            canvas.expect(self._rehearse, self.director.revision, shown.seat)
        if "points" in self.cursor.pointed:
            canvas.expect(self._rehearse_points, self.director.revision)

    def rehearse_opening(self, canvas: Canvas) -> None:
        draw_spots(canvas, dealing.pile(self.stage.layout, 0))

    @property
    def _hand(self) -> Hand:
        turn = self.turn
        hand = Hand(self.stage, self.cursor, self.hand_over.pick, spoken=self.hand_over.spoken)
        if turn is None:
            return hand
        if turn.arranging.active:
            return replace(hand, chosen=[turn.arranging.carried] if turn.arranging.carried else [])
        return replace(hand, chosen=turn.chosen, hinted=turn.hints.cards, numbered=not turn.naming)

    def _rehearse(self, canvas: Canvas, _revision: int, seat: int | None) -> None:
        self.stage.rehearse(canvas, self.hand_over.port_of(seat).view, self.director.due)

    def _rehearse_points(self, canvas: Canvas, _revision: int) -> None:
        TrackerDialog(self.context, self.onlooker, self.seats).draw(canvas)

    def on_press(self, press: Press) -> bool:
        if self.turn and self.turn.arranging.on_press(press):
            return True
        hand, place = self.stage.hand, press.button.code - pygame.KSCAN_1
        unbound = press.button.device == "key" and press.action is None
        if unbound and self._hand.numbered and 0 <= place < len(hand) <= len(NUMBER_KEYS):
            self.hand_over.pick(hand[place], None)
            return True
        return False

    def skip(self) -> None:
        if not self.turn:
            self.director.hurry()
            self.hand_over.hush()
        super().skip()

    def refuse(self, why: str) -> None:
        """Why a card may not be played tells of the hand, so it may be for the eyes only."""
        if self.turn and not self.turn.passing and not self.hand_over.spoken:
            self.context.toast.show(why)
            self.announce(_("That is not possible now."))
        else:
            super().refuse(why)

    def on_behind(self) -> None:
        super().on_behind()
        self.hand_over.leave()
        self.stage.conceal(not self._looking)

    def on_front(self) -> None:
        super().on_front()
        self._looking = False
        self.hand_over.follow_seating()
        self.stage.conceal(False)
        self.director.wait()

    def look_at(self, dialog: Scene) -> None:
        """Opens a dialog under which a lone person's hand can stay."""
        self._looking = not self.covered
        self.context.scenes.push(dialog)

    def show_sheet(self) -> None:
        view = self.onlooker.view
        self.sheet_seen = True
        between = self.director.between_rounds and not (self.covered or self.guide)
        review = self.show_review if between and self.seating.people else None
        sheet = SheetDialog(self.context, view, self.seats, review, self.deal if between else None)
        sheet.outdated = lambda: between and not self.director.between_rounds
        self.look_at(sheet)

    def show_last_trick(self) -> None:
        view = self.stage.view
        if view.last_trick:
            self.look_at(LastTrickDialog(self.context, view.last_trick, view.deck, self.seats))

    def _show_points(self) -> None:
        self.look_at(TrackerDialog(self.context, self.onlooker, self.seats))

    def _choose_open_hands(self) -> None:
        director, players = self.director, self.seating.players
        choices = {seat: seat in director.open_hands for seat in self.seating.at_screen}
        self.look_at(OpenHandsDialog(self.context, players, choices, director.show_hand))

    def show_review(self) -> None:
        review, practise = self._start_review(), practice_from(self)
        self.context.scenes.push(ReviewDialog(self.context, review, self.seats, practise))

    def deal(self) -> None:
        self.director.next_round()
        self._stage_events()

    def take_back(self) -> None:
        self.attempt(self.port, TakeBack())
        self.hand_over.update()
        self._stage_events()

    def describe_score(self, score: int) -> str:
        return words.points(score)

    def pause_extras(self) -> list[Extra]:
        extras = [Extra("sheet", _("Score sheet"), "chart", self.show_sheet)]
        if self.seating.curtained:
            extras.append(Extra("open-hands", _("Open hands"), "eye", self._choose_open_hands))
        return extras

    def results_extras(self) -> list[Extra]:
        extras = [Extra("sheet", _("Score sheet"), "chart", self.show_sheet)]
        if self.stage.view.last_trick:
            extras.append(Extra("last-trick", _("Last trick"), "history", self.show_last_trick))
        if self.seating.people:
            extras.append(Extra("review", _("Coach’s review"), "hint", self.show_review))
        return extras

    def results_details(self) -> Callable[[Canvas, Box], None]:
        return partial(draw_sheet, view=self.onlooker.view, seats=self.seats)

    def rematch_options(self) -> Mapping[str, object]:
        return {**super().rematch_options(), "first": self.context.rng.randrange(len(self.seats))}

    def _stage_events(self, origin: Pose | None = None) -> None:
        for event in self._unstaged:
            if isinstance(event, SeatChanged):
                self.hand_over.welcome(event.seat)
                self.refresh()
        if TakenBack() in self._unstaged:
            self.stage.rewind(self.view)
        elif events := [event for event in self._unstaged if not isinstance(event, Notice)]:
            self.stage.play(events, self.view, origin)
        self._unstaged.clear()

    def _carry_on(self) -> None:
        view, seat = self.view, self.director.next_at_screen
        if seat is not None:
            self.hand_over.ask(seat)
        elif self.stage.waiting_trick:
            self.stage.show_hand(view)
        elif len(view.sheet) == view.round != self._round_shown and not self.guide:
            self._round_shown = view.round
            if self.director.over:
                # No review unasked: it would slow the cheering, and then the next match.
                self.show_results()
            else:
                self._start_review()
                self.show_sheet()

    def _start_review(self) -> Review:
        wanted, review = (self.onlooker.view.round, self.seating.people), self._review
        if review is None or (review.round, review.people) != wanted:
            review = self._review = Review(self.context, self.director)
        return review
