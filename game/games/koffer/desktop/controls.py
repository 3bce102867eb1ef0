"""What the people at the table may press, and the choices and moves that come of it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame

from game.desktop.audio import caption
from game.desktop.graphics.geometry import STAGE
from game.desktop.input.bindings import DIRECTIONS
from game.desktop.input.events import Action, Button, Press
from game.desktop.ui.controls import Control
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.news import place_name
from game.games.koffer.spelling import Spelling
from game.games.koffer.things import thing_name
from game.text import _
from rules import koffer
from rules.koffer import Move, Phase, View

STEERING = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)
_SWITCHES = (("key", pygame.KSCAN_BACKSPACE), ("pad", pygame.CONTROLLER_BUTTON_X))


class Controls:
    """Controls go by the match's present view, even while the stage is still acting."""

    def __init__(self, table: Any, stage: Stage) -> None:
        self._table, self._stage = table, stage
        self._spelling = Spelling()
        self._last_thing: str | None = None
        self._last_place = 0

    @property
    def choice(self) -> str | None:
        """The thing that the player in turn has named."""
        return None if self._stage.acting else self._stage.moment.named

    @property
    def _naming(self) -> bool:
        view = self._stage.view
        return bool(view.nameable) and view.turn is not None and self._person(view.turn)

    def offer(
        self, control_id: str, label: str, press: Callable[[], object], default: bool = False
    ) -> Control:
        # While the stage acts, Enter hurries it along, and cannot make the next player's move.
        focusable = not self._stage.acting
        return Control(control_id, STAGE, label, press, default, sound=None, focusable=focusable)

    def offers(self) -> Iterator[Control]:
        view, table = self._stage.view, self._table
        if self._stage.rest.candidates:
            for seat in self._stage.candidates:
                label = _("{name} is the youngest").format(name=table.seats[seat].name)
                yield self._move(f"first-{seat}", label, koffer.ChooseFirst(seat))
        elif view.phase is Phase.LOOK:
            yield from self._looking(view)
        elif view.turn is None or not self._person(view.turn):
            return
        elif view.phase is Phase.DRAW:
            yield self._move("draw", _("Take a card from the box"), koffer.Draw(view.turn), True)
        elif view.phase is Phase.PUT_DOWN:
            for place in view.open_places:
                label = _("Free place, {place}").format(place=place_name(place, view))
                move = koffer.PutDown(view.turn, place)
                yield self._move(f"place-{place}", label, move, place == view.open_places[0])
        else:
            yield from self._packing(view, view.turn)

    def on_press(self, press: Press) -> bool:
        if press.action in STEERING and self._naming:
            self._stage.catch_up()
        if press.action is not None or not self._naming:
            return False
        if press.character.isalpha():
            self._spell(press)
        elif _switches(press.button):
            self._switch_sides()
        else:
            return False
        return True

    def _person(self, seat: int) -> bool:
        return not self._table.session.match.players[seat].bot

    def _move(self, control_id: str, label: str, move: Move, default: bool = False) -> Control:
        return self.offer(control_id, label, partial(self._make, move), default)

    def _make(self, move: Move) -> None:
        if self._table.make(move):
            self._spelling.forget()
            self._table.cursor.focus = None

    def _looking(self, view: View) -> Iterator[Control]:
        people = [seat for seat in view.looking if self._person(seat)]
        for seat in people:
            label = _("{name} is ready").format(name=self._table.seats[seat].name)
            yield self._move(f"ready-{seat}", label, koffer.Ready(seat))

        def all_ready() -> None:
            for seat in people:
                self._make(koffer.Ready(seat))

        if people:
            yield self.offer("all-ready", _("We are all ready"), all_ready, default=True)

    def _packing(self, view: View, seat: int) -> Iterator[Control]:
        choice = self.choice
        start = None if choice else self._last_thing or view.nameable[0]
        for thing in view.things:
            label = thing_name(thing)
            if view.barred and thing == view.barred.thing:
                label = _("{thing}, barred").format(thing=label)
            yield self.offer(f"thing-{thing}", label, partial(self._pick, thing), thing == start)
        if self._stage.acting:
            return
        if view.recital:
            label = _("Card {number} of the suitcase").format(number=len(view.recital.turned) + 1)
            yield self.offer("recite", label, partial(self._turn, seat, None), bool(choice))
            return
        nearest = self._nearest_place() if choice else None
        for place, taken in enumerate(view.places):
            if taken:
                barred = view.barred and view.barred.place == place
                label = _("Barred card, {place}") if barred else _("Card, {place}")
                label = label.format(place=place_name(place, view))
                turn = partial(self._turn, seat, place)
                yield self.offer(f"place-{place}", label, turn, place == nearest)
        if choice and seat in view.hints and not view.hint:
            yield self._move("hint", _("Hint"), koffer.AskHint(seat, choice))

    def _nearest_place(self) -> int:
        return min(self._stage.view.open_places, key=lambda place: abs(place - self._last_place))

    def _pick(self, thing: str) -> None:
        stage, view = self._stage, self._stage.view
        stage.catch_up()
        if view.barred and thing == view.barred.thing:
            self._object("barred")
        elif view.hint and thing != view.hint.thing:
            self._object("hint")
        elif thing not in view.nameable:
            self._object("second-try")
        else:
            self._last_thing = thing
            self._table.context.audio.play("click")
            self._table.announce(thing_name(thing))
            stage.name(thing)
            if not view.recital:
                stage.voice.then(["find"])
            self._focus_cards()

    def _focus_cards(self) -> None:
        reciting = self._stage.view.recital
        self._table.cursor.focus = "recite" if reciting else f"place-{self._nearest_place()}"

    def _turn(self, seat: int, place: int | None) -> None:
        view, choice = self._stage.view, self.choice
        if choice is None:
            self._object("pick-first")
        elif place is None:
            self._make(koffer.Recite(seat, choice))
        elif view.barred and place == view.barred.place:
            self._object("barred")
        elif place not in view.open_places:
            self._object("hint")
        else:
            self._last_place = place
            self._make(koffer.Pack(seat, choice, place))

    def _object(self, line: str) -> None:
        """A refusal that is spoken, since it may be meant for someone who cannot read."""
        self._table.context.audio.play("refuse")
        self._table.announce(caption(line))
        self._stage.voice.say(line)
        self._stage.nudge()

    def _spell(self, press: Press) -> None:
        things = self._stage.view.things
        thing = self._spelling.add(press.character, press.stamp, things, self._last_thing)
        if thing is None:
            self._table.refuse(_("No picture here begins with those letters."))
        elif thing != self.choice:
            self._pick(thing)
            self._last_thing = thing
            if thing != self.choice and not self._stage.view.hint:
                self._stage.unname()
                self._table.cursor.focus = f"thing-{thing}"

    def _switch_sides(self) -> None:
        self._stage.catch_up()
        cursor = self._table.cursor
        if (cursor.focus or "").startswith("thing-"):
            self._focus_cards()
        else:
            cursor.focus = f"thing-{self.choice or self._last_thing}"


def _switches(button: Button) -> bool:
    return (button.device, button.code) in _SWITCHES
