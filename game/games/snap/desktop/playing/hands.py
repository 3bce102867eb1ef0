"""The people at the screen: their keys, clicks and fingers become presses at their seats' ports."""

from collections.abc import Callable
from typing import Protocol

from game.desktop.input.events import LEFT_CLICK, Press
from game.desktop.scenes.match.play import Guide, PlayScene
from game.games.snap.desktop.keys import SLAP, Keys, is_modifier
from game.games.snap.desktop.playing import hints
from game.games.snap.desktop.playing.intents import intent_of, seat_with_pad
from game.games.snap.desktop.playing.last_race import LastRace
from game.games.snap.desktop.playing.starter import Starter
from game.games.snap.desktop.stage.paws import Paws
from game.games.snap.director import Race
from game.games.snap.view import RaceView, Request
from game.text import _
from rules.snap import Turning


class RaceGuide(Guide, Protocol):
    @property
    def waiting(self) -> bool: ...
    def hint(self) -> str: ...
    def keeps(self, press: Press) -> bool: ...
    def called(self) -> list[int]: ...
    def stops_turn(self) -> bool: ...


class Hands:
    def __init__(
        self,
        table: PlayScene[Race],
        starter: Starter,
        paws: Paws,
        catch_up: Callable[[int], None],
        stops_turn: Callable[[], bool],
    ) -> None:
        """`catch_up` brings the match to a time, and a lesson's teacher may `stops_turn`."""
        self._table, self._starter, self._paws = table, starter, paws
        self._catch_up, self._stops_turn = catch_up, stops_turn
        self._turning = self._view.options.turning
        self._stamp = 0.0
        """Of the press that is being handled."""
        self.last_race: LastRace | None = None
        self.read_keys()

    @property
    def _view(self) -> RaceView:
        view: RaceView = self._table.onlooker.view
        return view

    def read_keys(self) -> None:
        context, seating = self._table.context, self._table.seating
        self.keys = Keys(context, seating.players, self._turning is Turning.OWN, seating.remote)

    def on_press(self, press: Press) -> bool:
        """Says whether the press has been dealt with."""
        self._stamp = press.stamp
        self.keys.learn(press)
        intent = intent_of(press, self.keys)
        if intent is None:
            if press.action or press.button == LEFT_CLICK or is_modifier(press.meaning):
                return False
            self._table.tell(hints.stray_key(self.keys))
        elif press.repeated:
            pass
        elif intent.role == SLAP and intent.seat is not None:
            self.slap(intent.seat)
        elif self._starter.calling and press.button.device == "pad":
            return self._answer_by_pad(press.button.pad)
        elif intent.seat is None and press.button.device == "key" and self._has_turn_keys:
            self._table.refuse(_("Each player turns with their own second key."))
        else:
            self.turn_card(intent.seat)
        return True

    def touch(self, act: Callable[[], object], stamp: float) -> None:
        self._stamp = stamp
        act()

    def slap(self, seat: int) -> None:
        table, port = self._table, self._table.seating.ports[seat]
        if self._starter.calling:
            table.attempt(port, Request.SLAP)
            self._paws.tap(seat)
        elif self.last_race and self.last_race.add(seat, table.director.clock.at(self._stamp)):
            self._paws.tap(seat)
        elif self._starter.holds or (table.director.over and not table.cues.idle):
            # Eager hands are no mistake, and get no scolding.
            self._paws.tap(seat)
        elif not table.director.over and table.attempt(port, Request.SLAP, self._stamp):
            self._paws.tap(seat)
            self._catch_up_with_press()

    def slap_pile(self) -> None:
        if len(self.keys.people) == 1:
            self.slap(self.keys.people[0])
        elif self.keys.people:
            self._table.refuse(hints.not_the_pile(self._table.context.devices.touch_screen))

    def turn_card(self, seat: int | None) -> None:
        """`seat` is None for the key that everyone shares."""
        table = self._table
        if self._stops_turn() or table.director.over:
            return
        if self._starter.holds:
            touch, calling = table.context.devices.touch_screen, self._starter.calling
            table.tell(
                hints.get_ready(self.keys, touch) if calling else _("Wait for the countdown.")
            )
            return
        self._catch_up_with_press()
        due = self._view.turn
        if self._turning is Turning.AUTOMATIC:
            table.tell(_("The cards turn by themselves."))
        elif due is None:
            if not table.director.over:
                table.refuse(_("Every card is on the pile, so there is none to turn."))
        elif seat not in (None, due):
            table.refuse(_("It is {name}’s turn.").format(name=table.seats[due].name))
        elif due in self.keys.on_phones:
            table.tell(
                _("{name} turns their card on the phone.").format(name=table.seats[due].name)
            )
        elif table.seats[due].bot:
            table.director.hurry(self._stamp)
        else:
            table.attempt(table.seating.ports[due], Request.TURN, self._stamp)

    @property
    def _has_turn_keys(self) -> bool:
        return self._turning is Turning.OWN and bool(self.keys.people or not self.keys.on_phones)

    def _answer_by_pad(self, pad: int) -> bool:
        """A gamepad's A says "ready" too, and after that works the button that starts at once."""
        seat = seat_with_pad(pad, self.keys)
        if seat is not None and seat in self._view.awaited:
            self.slap(seat)
            return True
        return not self._starter.impatient

    def _catch_up_with_press(self) -> None:
        """With phones it waits for the frame, by when their slaps too have been handed in."""
        if not self.keys.on_phones:
            self._catch_up(self._table.director.clock.at(self._stamp))
