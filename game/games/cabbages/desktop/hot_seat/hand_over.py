"""Whose hand may show on the shared screen, and how it goes from one person to the next."""

from collections.abc import Callable

from game.desktop.graphics.geometry import Pose
from game.desktop.scenes.match.play import PlayScene
from game.games.cabbages import words
from game.games.cabbages.desktop.hand.turn import Turn
from game.games.cabbages.desktop.hot_seat.curtain import Curtain
from game.games.cabbages.desktop.hot_seat.open_hands import habits_of
from game.games.cabbages.desktop.table.stage import Room, Stage
from game.games.cabbages.director import CabbagesDirector
from game.games.cabbages.hands import Held
from game.host.ports import Port
from game.text import _
from rules.cabbages import Move, Pass, Phase, View

# After a press that moved, lifted the curtain or hurried a cue, its echo must not pick a card.
ECHO_MS = 400


class HandOver:
    """`moved` is told of each move made here, and where its card was let go."""

    def __init__(
        self,
        table: PlayScene[CabbagesDirector],
        stage: Stage,
        moved: Callable[[Pose | None], object],
    ) -> None:
        self.turn: Turn | None = None
        self.curtain = Curtain(table, table.anchors["curtain"], self._lifted)
        self._table, self._director, self._stage, self._moved = table, table.director, stage, moved
        self._last_asked = table.director.next_at_screen
        self._looking_away = False
        self._deaf_until = 0.0
        habits = habits_of(table.context, table.seating.players)
        table.director.open_hands.update(seat for seat, shown in habits.items() if shown)

    @property
    def port(self) -> Port[View]:
        """That of whoever may look at the screen."""
        at_screen = self._director.seating.at_screen
        if self._director.curtained:
            return self.port_of(self.curtain.open_for)
        last = self._last_asked
        return self.port_of(last if last in at_screen else next(iter(at_screen), None))

    @property
    def spoken(self) -> bool:
        """Whether the hand on show may be read aloud."""
        heard = self.curtain.headphones | self._director.open_hands
        return not self._director.curtained or self.curtain.open_for in heard

    def port_of(self, seat: int | None) -> Port[View]:
        seating = self._director.seating
        return seating.onlooker if seat is None else seating.ports[seat]

    def welcome(self, seat: int) -> None:
        """Whoever takes a seat over brings their own habit."""
        habits = habits_of(self._table.context, self._director.seating.players)
        self._director.show_hand(seat, habits.get(seat, seat in self._director.open_hands))
        self.follow_seating()

    def call_back(self) -> Room:
        """At the end of a trick: how the room must be shown it."""
        away, self._looking_away = self._looking_away, False
        seat = self._director.next_at_screen
        waits = seat is not None and self._director.needs_curtain(seat)
        return Room(looking_away=away, taker_lifts=waits)

    def update(self) -> None:
        if self.turn and self.turn.prompt.revision != self.turn.port.revision:
            self.turn = None
        if self.turn:
            self.turn.update()

    def ask(self, seat: int) -> None:
        port = self.port_of(seat)
        self.turn = Turn(self._table, port, self._stage, lambda: self.spoken, self._make)
        self._hand_to(seat)
        if self.curtain.called is None:
            self._greet()

    def follow_seating(self) -> None:
        """After a break, or when a seat has changed hands, the curtain is drawn again."""
        self.curtain.close()
        if self.turn and self.turn.port is not self.port_of(self._director.next_at_screen):
            self.turn = None
        if self._stage.view.seat != self.port.seat:
            self._stage.show_hand(self.port.view) if self.turn else self._stage.show(self.port.view)
        if self.turn:
            self.turn.arranging.stop()
            self._hand_to(self.turn.seat)

    def leave(self) -> None:
        """For a pause or a dialog."""
        if self._director.curtained and self.curtain.open_for is not None:
            self._stage.show(self.port_of(None).view)
        self.curtain.forget()

    def hush(self) -> None:
        self._deaf_until = self._table.motion.now + ECHO_MS

    def pick(self, key: Held, origin: Pose | None) -> None:
        table, seat = self._table, self.port.seat
        if table.motion.now < self._deaf_until:
            return
        waited_for = seat is not None and seat == self._director.next_at_screen
        if waited_for and not table.cues.idle and not self._stage.trick_is_fresh:
            table.cues.finish()
            assert seat is not None
            self.ask(seat)
        if self.turn:
            self.turn.pick(key, origin)
        elif not table.cues.idle:
            table.motion.skip()
            table.cues.skip()
        elif len(self.port.view.hand) == 1:
            self._director.hurry()
        else:
            table.refuse(_("It is not your turn yet."))

    def _hand_to(self, seat: int) -> None:
        self._last_asked = seat
        if self._director.curtained and self.curtain.open_for != seat:
            if self._director.needs_curtain(seat):
                self.curtain.call(seat, self.port_of(None).view, self._table.seats)
                return
            self.curtain.open(seat)
            if self._looking_away:
                # The owner of an open hand has turned away with the others.
                self._looking_away = False
                self._table.context.audio.play("look")
        if self._stage.view.seat != seat:
            self._stage.show_hand(self.port.view)
            # With no curtain to stop it, a press of the last player's would play this hand.
            self._table.context.scenes.guard.screen_changed(result=False)
        self._table.refresh()

    def _lifted(self) -> None:
        self._looking_away = True
        self._stage.show_hand(self.port.view)
        self.hush()
        self._greet()

    def _greet(self) -> None:
        assert self.turn is not None
        view, seats = self.port.view, self._table.seats
        if self.turn.passing:
            self.turn.greet(words.passing(view, self.turn.seat, seats))
        else:
            self.turn.greet(words.turn(view, seats, private=self.spoken))

    def _make(self, move: Move, origin: Pose | None) -> None:
        turn = self.turn
        if not turn or not self._table.attempt(turn.port, move):
            return
        self.turn = None
        self.hush()
        # Whoever passes last and then leads keeps the screen.
        view = turn.port.view
        if not (isinstance(move, Pass) and view.phase is Phase.PLAY and view.turn == turn.seat):
            self.curtain.close()
        self._table.context.toast.clear()
        self._moved(origin)
