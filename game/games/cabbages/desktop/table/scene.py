"""A match of Cabbages: whose turn it is, whose hand may show, and what comes next."""

from collections.abc import Callable, Mapping
from functools import partial

from game.desktop.context import Context
from game.desktop.graphics.geometry import Box, Pose
from game.desktop.scenes.match.play import Extra, PlayScene
from game.desktop.scenes.scene import Scene
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table import bar
from game.games.cabbages.desktop.table.arrange import Held, Layout, arrange
from game.games.cabbages.desktop.table.coaching import Hints
from game.games.cabbages.desktop.table.curtain import Curtain
from game.games.cabbages.desktop.table.dialogs import LastTrickDialog, SeatsDialog
from game.games.cabbages.desktop.table.hand import Hand
from game.games.cabbages.desktop.table.opponents import Opponents
from game.games.cabbages.desktop.table.review import Review, ReviewDialog
from game.games.cabbages.desktop.table.sheet import SheetDialog, draw_sheet
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.desktop.table.turn import Turn
from game.host.session import Session
from game.text import _
from rules.cabbages import Dealt, Move, Phase, Played, View
from rules.protocol import Event

# After a press that moved, lifted the curtain or hurried a cue, its echo must not pick a card.
ECHO_MS = 400


class Table(PlayScene[Move, View]):
    def __init__(self, context: Context, session: Session[Move, View], resumed: bool) -> None:
        super().__init__(context, session, resumed)
        self.deck = session.view(None).deck
        self.toast_box = self.anchors["prompt"]
        self.turn: Turn | None = None
        self.curtain = Curtain(self, self.anchors["curtain"], self._lifted)
        self.opponents = Opponents(self, session)
        layout = Layout(self.anchors, len(session.players), next(iter(self.people), 0))
        self.stage = Stage(self, self.cards, layout, lambda: self.seats, self.view)
        self.stage.conceal(resumed)
        self._unstaged: list[Event] = []
        self._played_by: list[int] = []
        """The seat of each play of this round."""
        self._review: Review | None = None
        self._sheet_shown = 0
        self._deaf_until = 0.0
        self._looking = False
        for event in session.past_events(None):
            self._note(event)
        session.watch(None, self._note)
        session.watch(None, self._unstaged.append)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.session.players) if not player.bot]

    @property
    def hot_seat(self) -> bool:
        return len(self.people) > 1

    @property
    def view(self) -> View:
        """The rules' present view for whoever may look at the screen."""
        owner = self.curtain.open_for if self.hot_seat else next(iter(self.people), None)
        return self.session.view(owner)

    @property
    def hand_is_spoken(self) -> bool:
        return not self.hot_seat or self.curtain.open_for in self.curtain.headphones

    @property
    def person_due(self) -> int | None:
        """Whoever will lead passes last, and so can stay at the screen."""
        count, dealer = len(self.session.players), self.session.view(None).dealer
        due = [seat for seat in self.session.actors() if seat in self.people]
        return min(due, key=lambda seat: (seat - dealer - 2) % count, default=None)

    @property
    def moves_to_take_back(self) -> int:
        """A lone person's last play of this round and all that followed, or else 0."""
        if len(self.people) != 1 or self.view.phase is not Phase.PLAY:
            return 0
        latest_first = self._played_by[::-1]
        return latest_first.index(self.people[0]) + 1 if self.people[0] in latest_first else 0

    def in_step(self) -> bool:
        layout = self.stage.layout
        expected = self.session.view(None) if self.stage.concealed else self.view
        return self.cards.spots == arrange(expected, layout)

    def update(self) -> None:
        self.curtain.update()
        self._stage_events()
        if move := self.opponents.move():
            self.session.submit(move)
            self._stage_events()
        if self.turn:
            self.turn.update()
        elif self.cues.idle:
            self._carry_on()

    def draw_table(self, canvas: Canvas) -> None:
        shown = self.stage.view
        due = self.session.actors() if self.cues.idle else ()
        if self.hot_seat and shown.phase is Phase.PASS:
            due = tuple(seat for seat in due if seat == self.person_due)
        self.stage.draw(canvas, due)
        bar.draw_buttons(canvas, self)
        bar.draw_bar(canvas, self)
        chosen, hinted = (self.turn.chosen, self.turn.hints.cards) if self.turn else ((), ())
        Hand(self.stage, self._pick, chosen, hinted, self.hand_is_spoken).draw(canvas)
        if self.hot_seat:
            self.curtain.draw(canvas, self.seats)
        self.cards.draw_leaving(canvas)
        if not self.cues.idle:
            canvas.expect(self._rehearse, self.session.revision, shown.seat)

    def _rehearse(self, canvas: Canvas, _revision: int, seat: int | None) -> None:
        self.stage.rehearse(canvas, self.session.view(seat), self.session.actors())

    def skip(self) -> None:
        if not self.turn:
            self.opponents.hurry()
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
            self.stage.show(self.session.view(None))
        self.curtain.forget()
        self.stage.conceal(not self._looking)

    def on_front(self) -> None:
        super().on_front()
        self._looking = False
        if self.turn and self.turn.seat != self.person_due:
            self.turn = None
        if self.stage.view.seat != self.view.seat:
            self.stage.show(self.view)
        self.stage.conceal(False)
        self.opponents.wait()
        self._deaf_until = self.motion.now + ECHO_MS
        if self.turn and self.hot_seat:
            self.curtain.call(self.turn.seat, self.seats)

    def look_at(self, dialog: Scene) -> None:
        """Opens a dialog under which a lone person's hand can stay."""
        self._looking = not self.covered
        self.context.scenes.push(dialog)

    def show_sheet(self) -> None:
        view = self.session.view(None)
        between = view.phase is Phase.DEAL and bool(view.sheet) and not self.covered
        review = self.show_review if between and self.people else None
        self.look_at(
            SheetDialog(self.context, view, self.seats, review, self.deal if between else None)
        )

    def show_last_trick(self) -> None:
        view = self.stage.view
        if view.last_trick:
            self.look_at(LastTrickDialog(self.context, view.last_trick, view.deck, self.seats))

    def show_review(self) -> None:
        self.context.scenes.push(ReviewDialog(self.context, self._start_review(), self.seats))

    def deal(self) -> None:
        self.session.play_table_move()
        self._stage_events()

    def take_back(self) -> None:
        self.session.take_back(count := self.moves_to_take_back)
        del self._played_by[-count:]
        self.opponents.bots.forget()
        self.turn = None
        self.stage.rewind(self.view)

    def describe_score(self, score: int) -> str:
        return words.points(score)

    def pause_extras(self) -> list[Extra]:
        seats = SeatsDialog(self.context, self.session)
        return [
            Extra("sheet", _("Score sheet"), "chart", self.show_sheet),
            Extra("seats", _("People and bots"), "robot", partial(self.look_at, seats)),
        ]

    def results_extras(self) -> list[Extra]:
        extras = [Extra("sheet", _("Score sheet"), "chart", self.show_sheet)]
        if self.stage.view.last_trick:
            extras.append(Extra("last-trick", _("Last trick"), "history", self.show_last_trick))
        if self.people:
            extras.append(Extra("review", _("Coach’s review"), "hint", self.show_review))
        return extras

    def results_details(self) -> Callable[[Canvas, Box], None]:
        return partial(draw_sheet, view=self.session.view(None), seats=self.seats)

    def rematch_options(self) -> Mapping[str, object]:
        return {**super().rematch_options(), "first": self.context.rng.randrange(len(self.seats))}

    def _note(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._played_by.clear()
        elif isinstance(event, Played):
            self._played_by.append(event.play.seat)

    def _stage_events(self, origin: Pose | None = None) -> None:
        if self._unstaged:
            self.stage.play(tuple(self._unstaged), self.view, origin)
            self._unstaged.clear()
            self.opponents.wait()

    def _carry_on(self) -> None:
        view, seat = self.view, self.person_due
        if seat is not None:
            hints = Hints(self.context, self.session, view.deck)
            self.turn = Turn(
                self, self.session.view(seat), hints, lambda: self.hand_is_spoken, self._make
            )
            if self.hot_seat:
                self.curtain.call(seat, self.seats)
            else:
                self.turn.greet(bar.prompt(self))
            self.refresh()
        elif view.phase is Phase.DEAL and not view.sheet:
            self.deal()
        elif view.phase in (Phase.DEAL, Phase.OVER) and self._sheet_shown != view.round:
            self._sheet_shown = view.round
            self._start_review()
            (self.show_results if self.session.over else self.show_sheet)()

    def _start_review(self) -> Review:
        number, review = self.session.view(None).round, self._review
        if review is None or (review.round, review.people) != (number, self.people):
            review = self._review = Review(self.context, self.session.record, number)
        return review

    def _lifted(self) -> None:
        assert self.turn is not None
        self.stage.show(self.view)
        self._deaf_until = self.motion.now + ECHO_MS
        self.turn.greet(bar.prompt(self))

    def _pick(self, key: Held, origin: Pose | None) -> None:
        if self.motion.now < self._deaf_until:
            return
        if not self.cues.idle and not self.stage.trick_is_fresh and self.person_due is not None:
            self.cues.finish()
            self._carry_on()
        if self.turn:
            self.turn.pick(key, origin)
        elif self.cues.idle:
            self.refuse(_("It is not your turn yet."))
        else:
            super().skip()

    def _make(self, move: Move, origin: Pose | None) -> None:
        if self.attempt(move):
            self.turn = None
            self._deaf_until = self.motion.now + ECHO_MS
            self.curtain.close()
            self.context.toast.clear()
            self._stage_events(origin)
