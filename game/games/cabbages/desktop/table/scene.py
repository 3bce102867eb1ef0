"""The shared screen at a match of Cabbages: whose hand may show, and what they press."""

from collections.abc import Callable, Mapping
from functools import partial

from game.desktop.graphics.geometry import Box, Pose
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.scenes.scene import Context, Scene
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table.arrange import Layout, arrange
from game.games.cabbages.desktop.table.bar import Bar
from game.games.cabbages.desktop.table.curtain import Curtain
from game.games.cabbages.desktop.table.dialogs import LastTrickDialog, SetAsideDialog
from game.games.cabbages.desktop.table.hand import Hand
from game.games.cabbages.desktop.table.on_phones import draw_phones
from game.games.cabbages.desktop.table.review import Review, ReviewDialog
from game.games.cabbages.desktop.table.sheet import SheetDialog, draw_sheet
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.desktop.table.turn import Turn
from game.games.cabbages.director import CabbagesDirector, TakeBack
from game.games.cabbages.hands import Held
from game.host.gathering import Gathering
from game.host.ports import Port
from game.host.seating import Holder
from game.host.session import Notice, SeatChanged, TakenBack
from game.text import _
from rules.cabbages import Move, Phase, View
from rules.protocol import Event

# After a press that moved, lifted the curtain or hurried a cue, its echo must not pick a card.
ECHO_MS = 400


class Table(PlayScene[CabbagesDirector]):
    def __init__(self, context: Context, director: CabbagesDirector, resumed: bool) -> None:
        super().__init__(context, director, resumed)
        self.deck = self.onlooker.view.deck
        self.toast_box = self.anchors["prompt"]
        self.turn: Turn | None = None
        self.curtain = Curtain(self, self.anchors["curtain"], self._lifted)
        layout = Layout(self.anchors, len(self.seats), next(iter(self.seating.at_screen), 0))
        self.stage = Stage(self, self.cards, layout, lambda: self.seats, self.view)
        self.stage.conceal(resumed)
        self.sheet_seen = False
        self._unstaged: list[Event] = []
        self._review: Review | None = None
        self._round_shown = 0
        self._deaf_until = 0.0
        self._looking = False
        self.onlooker.subscribe(self._unstaged.append)

    @property
    def port(self) -> Port[View]:
        """That of whoever may look at the screen."""
        alone = next(iter(self.seating.at_screen), None)
        return self._port_of(self.curtain.open_for if self.seating.curtained else alone)

    @property
    def view(self) -> View:
        return self.port.view

    @property
    def hand_is_spoken(self) -> bool:
        return not self.seating.curtained or self.curtain.open_for in self.curtain.headphones

    def gathering(self) -> Gathering | None:
        """The score sheet between two rounds is no pause: a phone may go on from it."""
        gathering, top = super().gathering(), self.context.scenes.top
        if gathering and isinstance(top, SheetDialog) and top.leads_on:
            return gathering._replace(paused="")
        return gathering

    def in_step(self) -> bool:
        expected = self.onlooker.view if self.stage.concealed else self.view
        return bool(self.stage.kept_trick) or self.cards.spots == arrange(
            expected, self.stage.layout
        )

    def update(self) -> None:
        self.curtain.update()
        self._stage_events()
        self.direct()
        self._stage_events()
        if self.turn and self.turn.prompt.revision != self.turn.port.revision:
            self.turn = None
        if self.turn:
            self.turn.update()
        elif self.cues.idle:
            self._carry_on()

    def draw_table(self, canvas: Canvas) -> None:
        shown = self.stage.view
        turn = self.onlooker.view.turn
        due = (self.director.due if turn is None else (turn,)) if self.cues.idle else ()
        if self.seating.curtained and shown.phase is Phase.PASS:
            remote = (seat for seat in due if self.seating.holder(seat) is Holder.REMOTE)
            due = (*remote, *(seat for seat in due if seat == self.director.next_at_screen))
        self.stage.draw(canvas, due)
        self._bar.draw_buttons(canvas, self.show_sheet, self.show_last_trick, self._show_set_aside)
        take_back = self.take_back if TakeBack() in self.port.prompt.extras else None
        self._bar.draw(canvas, self.curtain.called is None, take_back, self.deal)
        chosen, hinted = (self.turn.chosen, self.turn.hints.cards) if self.turn else ((), ())
        Hand(self.stage, self._pick, chosen, hinted, self.hand_is_spoken).draw(canvas)
        if self.seating.curtained:
            self.curtain.draw(canvas, self.seats)
        elif self.seating.people and not self.seating.at_screen:
            draw_phones(canvas, self.anchors["hand"], self.seats, due, any(shown.hand_sizes))
        self.cards.draw_leaving(canvas)
        if not self.cues.idle:
            canvas.expect(self._rehearse, self.director.revision, shown.seat)

    def _rehearse(self, canvas: Canvas, _revision: int, seat: int | None) -> None:
        self.stage.rehearse(canvas, self._port_of(seat).view, self.director.due)

    def skip(self) -> None:
        if not self.turn:
            self.director.hurry()
            self._deaf_until = self.motion.now + ECHO_MS
        super().skip()

    def refuse(self, why: str) -> None:
        """Why a card may not be played tells of the hand, so it may be for the eyes only."""
        if self.turn and not self.turn.passing and not self.hand_is_spoken:
            self.context.toast.show(why)
            self.announce(_("That is not possible now."))
        else:
            super().refuse(why)

    def on_behind(self) -> None:
        super().on_behind()
        if self.curtain.open_for is not None:
            self.stage.show(self.onlooker.view)
        self.curtain.forget()
        self.stage.conceal(not self._looking)

    def on_front(self) -> None:
        super().on_front()
        self._looking = False
        self._follow_seating()
        self.stage.conceal(False)
        self.director.wait()

    def look_at(self, dialog: Scene) -> None:
        """Opens a dialog under which a lone person's hand can stay."""
        self._looking = not self.covered
        self.context.scenes.push(dialog)

    def show_sheet(self) -> None:
        view = self.onlooker.view
        self.sheet_seen = True
        between = self.director.between_rounds and not self.covered
        review = self.show_review if between and self.seating.people else None
        sheet = SheetDialog(self.context, view, self.seats, review, self.deal if between else None)
        sheet.outdated = lambda: between and not self.director.between_rounds
        self.look_at(sheet)

    def show_last_trick(self) -> None:
        view = self.stage.view
        if view.last_trick:
            self.look_at(LastTrickDialog(self.context, view.last_trick, view.deck, self.seats))

    def _show_set_aside(self) -> None:
        self.look_at(SetAsideDialog(self.context, self.stage.view))

    def show_review(self) -> None:
        self.context.scenes.push(ReviewDialog(self.context, self._start_review(), self.seats))

    def deal(self) -> None:
        self.director.next_round()
        self._stage_events()

    def take_back(self) -> None:
        self.attempt(self.port, TakeBack())
        self.turn = None
        self._stage_events()

    def describe_score(self, score: int) -> str:
        return words.points(score)

    def pause_extras(self) -> list[Extra]:
        return [Extra("sheet", _("Score sheet"), "chart", self.show_sheet)]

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

    def _follow_seating(self) -> None:
        """After a break, or when a seat has changed hands, the curtain is drawn again."""
        self.curtain.close()
        if self.turn and self.turn.port is not self._port_of(self.director.next_at_screen):
            self.turn = None
        if self.stage.view.seat != self.view.seat:
            self.stage.show(self.view)
        if self.turn and self.seating.curtained:
            self.curtain.call(self.turn.seat, self.seats)
        self.refresh()

    def _port_of(self, seat: int | None) -> Port[View]:
        return self.onlooker if seat is None else self.seating.ports[seat]

    def _stage_events(self, origin: Pose | None = None) -> None:
        if any(isinstance(event, SeatChanged) for event in self._unstaged):
            self._follow_seating()
        if TakenBack() in self._unstaged:
            self.stage.rewind(self.view)
        elif events := [event for event in self._unstaged if not isinstance(event, Notice)]:
            self.stage.play(events, self.view, origin)
        self._unstaged.clear()

    def _carry_on(self) -> None:
        view, seat = self.view, self.director.next_at_screen
        if seat is not None:
            self.turn = Turn(self, self._port_of(seat), lambda: self.hand_is_spoken, self._make)
            if self.seating.curtained:
                self.curtain.call(seat, self.seats)
            else:
                self.turn.greet(self._bar.prompt())
            self.refresh()
        elif len(view.sheet) == view.round != self._round_shown and not self.guide:
            self._round_shown = view.round
            self._start_review()
            (self.show_results if self.director.over else self.show_sheet)()

    def _start_review(self) -> Review:
        wanted, review = (self.onlooker.view.round, self.seating.people), self._review
        if review is None or (review.round, review.people) != wanted:
            review = self._review = Review(self.context, self.director)
        return review

    @property
    def _bar(self) -> Bar:
        return Bar(self, self.stage, self.turn, self.hand_is_spoken)

    def _lifted(self) -> None:
        assert self.turn is not None
        self.stage.show(self.view)
        self._deaf_until = self.motion.now + ECHO_MS
        self.turn.greet(self._bar.prompt())

    def _pick(self, key: Held, origin: Pose | None) -> None:
        if self.motion.now < self._deaf_until:
            return
        if (
            not self.cues.idle
            and not self.stage.trick_is_fresh
            and self.director.next_at_screen is not None
        ):
            self.cues.finish()
            self._carry_on()
        if self.turn:
            self.turn.pick(key, origin)
        elif self.cues.idle:
            self.refuse(_("It is not your turn yet."))
        else:
            super().skip()

    def _make(self, move: Move, origin: Pose | None) -> None:
        if self.turn and self.attempt(self.turn.port, move):
            self.turn = None
            self._deaf_until = self.motion.now + ECHO_MS
            self.curtain.close()
            self.context.toast.clear()
            self._stage_events(origin)
