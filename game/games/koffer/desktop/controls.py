"""The prompts of the people at this screen, as things to press."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pygame

from game.desktop.audio import caption
from game.desktop.graphics.geometry import STAGE, Point
from game.desktop.input.bindings import DIRECTIONS
from game.desktop.input.events import Action, Press
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui.controls import Control
from game.games.koffer.announcements import card_label, place_name, thing_label
from game.games.koffer.desktop.stage.layout import Layout
from game.games.koffer.desktop.stage.stage import Stage
from game.games.koffer.director import KofferDirector, Name
from game.games.koffer.things import thing_name
from game.games.koffer.type_ahead import TypeAhead
from game.host.ports import Port
from game.host.prompts import Prompt
from game.text import _
from rules.errors import Refusal
from rules.koffer import (
    AskChoice,
    AskClue,
    AskFriend,
    ChooseFirst,
    LookAgain,
    Pack,
    PutDown,
    Ready,
    Recite,
    View,
)

_STEERING = (*DIRECTIONS, Action.NEXT, Action.PREVIOUS)
_SWITCHES = (("key", pygame.KSCAN_BACKSPACE), ("pad", pygame.CONTROLLER_BUTTON_X))
_NAMING = ("name", "turn")
_SPOKEN_REFUSALS = {
    "koffer-barred-thing": "barred",
    "koffer-barred-place": "barred",
    "koffer-hint-given": "hint",
    "koffer-outside-hint": "hint",
    "koffer-outside-choice": "choice",
    "koffer-doing-well": "doing-well",
    "koffer-gone": "gone",
    "koffer-name-first": "pick-first",
    "koffer-tried-already": "second-try",
}


class Controls:
    """They go by the present prompts, even while the stage is still acting."""

    def __init__(self, table: PlayScene[KofferDirector], stage: Stage, layout: Layout) -> None:
        self._table, self._stage, self._layout = table, stage, layout
        self._type_ahead = TypeAhead()
        self._last_thing: str | None = None
        self._last_place = 0
        self._steered = False

    def __iter__(self) -> Iterator[Control]:
        if namer := self._namer:
            yield from self._picker(namer, namer.prompt)
        for port in self._ports:
            prompt = port.prompt
            if prompt.key not in _NAMING:
                yield from self._plain(port, prompt)
            if LookAgain() in prompt.extras:
                look = self._control("look-again", _("Look again"), port, LookAgain())
                # Alone on another's turn it would take the focus, and an Enter meant as a hurry.
                asked = any(each.prompt.offers for each in self._ports)
                alone = not asked and not self._steered
                yield look._replace(focusable=look.focusable and not alone, sound="click")

    def on_press(self, press: Press) -> bool:
        self._steered |= press.action in _STEERING
        port = self._namer
        if port and press.action in _STEERING:
            self._stage.catch_up()
        if port is None or press.action is not None:
            return False
        if press.character.isalpha():
            self._spell(port, press)
        elif press.meaning[:2] in _SWITCHES:
            self._switch_sides()
        else:
            return False
        return True

    def unname(self, port: Port[View]) -> None:
        if (silence := Name(port.seat or 0, None)) in port.prompt.extras:
            self._table.attempt(port, silence)

    def explain(self, refusal: Refusal) -> None:
        if line := _SPOKEN_REFUSALS.get(refusal.key):
            self._object(line)

    @property
    def _ports(self) -> list[Port[View]]:
        seating = self._table.seating
        return [seating.ports[seat] for seat in seating.at_screen]

    @property
    def _namer(self) -> Port[View] | None:
        """Where several may recite, the screen speaks for the one who is asked, with their help."""
        ports = [port for port in self._ports if port.prompt.key in _NAMING]
        return min(ports, key=lambda port: port.seat != port.view.speaker, default=None)

    def _button(
        self, control_id: str, label: str, press: Callable[[], object], default: bool = False
    ) -> Control:
        # While the stage acts, Enter hurries it along, and cannot make the next player's move.
        focusable = not self._stage.acting
        return Control(control_id, STAGE, label, press, default, sound=None, focusable=focusable)

    def _control(
        self, control_id: str, label: str, port: Port[View], offer: Any, default: bool = False
    ) -> Control:
        return self._button(control_id, label, partial(self._answer, port, offer), default)

    def _plain(self, port: Port[View], prompt: Prompt) -> Iterator[Control]:
        seats = self._table.seats
        for offer in prompt.offers:
            match offer:
                case ChooseFirst(seat):
                    label = _("{name} is the youngest").format(name=seats[seat].name)
                    yield self._control(f"first-{seat}", label, port, offer)
                case Ready(seat):
                    label = _("{name} is ready").format(name=seats[seat].name)
                    yield self._control(f"ready-{seat}", label, port, offer)
                    yield self._button("all-ready", _("We are all ready"), self._all_ready, True)
                case PutDown(place=place):
                    label = _("Free place, {place}").format(place=place_name(place, port.view))
                    first = offer == prompt.offers[0]
                    yield self._control(f"place-{place}", label, port, offer, first)
        if prompt.key == "put-down" and (card := port.view.drawn):
            say = partial(self._stage.voice.say, f"card-{card}")
            drop = partial(self._drop, port)
            yield Control("held", STAGE, thing_name(card), say, drop=drop, focusable=False)

    def _drop(self, port: Port[View], point: Point) -> None:
        place = self._layout.place_at(point, len(port.view.places))
        if place is not None and place in port.view.open_places:
            self._stage.let_go = point
            self._answer(port, PutDown(port.seat or 0, place))

    def _picker(self, port: Port[View], prompt: Prompt) -> Iterator[Control]:
        """What is refused can be pressed too, so that the voice can say why."""
        view, named, seat = port.view, self._stage.named, port.seat or 0
        sayable = [thing for thing in view.nameable if thing not in view.faded]
        start = None if named else self._last_thing if self._last_thing in sayable else sayable[0]
        for thing in view.things:
            label = thing_label(thing, view)
            yield self._control(f"thing-{thing}", label, port, Name(seat, thing), thing == start)
        if self._stage.acting:
            return
        if view.recital:
            label = _("Card {number} of the suitcase").format(number=len(view.recital.turned) + 1)
            yield self._button("recite", label, partial(self._turn, port, None), bool(named))
            yield from self._reciting_helps(port, prompt)
            return
        nearest = self._nearest_place() if named else None
        for place, taken in enumerate(view.places):
            if taken:
                label, turn = card_label(place, view), partial(self._turn, port, place)
                yield self._button(f"place-{place}", label, turn, place == nearest)
        if named and (hint := AskClue(seat, named)) in (*prompt.extras, *prompt.refused):
            yield self._control("hint", _("Hint"), port, hint)

    def _reciting_helps(self, port: Port[View], prompt: Prompt) -> Iterator[Control]:
        for offer in prompt.extras:
            match offer:
                case AskChoice():
                    yield self._control("hint", _("Hint"), port, offer)
                case AskFriend(friend=friend):
                    label = _("Ask {name}").format(name=self._table.seats[friend].name)
                    yield self._control("ask", label, port, offer)

    def _answer(self, port: Port[View], offer: Any) -> None:
        table = self._table
        if isinstance(offer, Name):
            self._stage.catch_up()
        if refusal := port.prompt.refused.get(offer):
            self.explain(refusal)
        elif not table.attempt(port, offer):
            return
        elif isinstance(offer, Name):
            self._last_thing = offer.thing
            table.context.audio.play("click")
            self._focus_cards()
        else:
            self._last_place = offer.place if isinstance(offer, Pack) else self._last_place
            self._type_ahead.forget()
            table.cursor.focus = None

    def _all_ready(self) -> None:
        for port in [port for port in self._ports if port.prompt.key == "look"]:
            self._answer(port, *port.prompt.offers)

    def _turn(self, port: Port[View], place: int | None) -> None:
        seat, named = port.seat or 0, self._stage.named
        if named is None:
            self._object("pick-first")
        else:
            self._answer(port, Recite(seat, named) if place is None else Pack(seat, named, place))

    def _object(self, line: str) -> None:
        """A refusal that is spoken, since it may be meant for someone who cannot read."""
        self._table.context.audio.play("refuse")
        self._table.announce(caption(line))
        self._stage.voice.say(line)
        self._stage.nudge()

    def _spell(self, port: Port[View], press: Press) -> None:
        view = port.view
        thing = self._type_ahead.add(press.character, press.stamp, view.things, self._last_thing)
        if thing is None:
            self._table.refuse(_("No picture here begins with those letters."))
        elif thing != self._stage.named:
            self._answer(port, Name(port.seat or 0, thing))
            self._last_thing = thing
            if (thing not in view.nameable or thing in view.faded) and not view.hint:
                self.unname(port)
                self._table.cursor.focus = f"thing-{thing}"

    def _nearest_place(self) -> int:
        return min(self._stage.view.open_places, key=lambda place: abs(place - self._last_place))

    def _focus_cards(self) -> None:
        reciting = self._stage.view.recital
        self._table.cursor.focus = "recite" if reciting else f"place-{self._nearest_place()}"

    def _switch_sides(self) -> None:
        self._stage.catch_up()
        cursor = self._table.cursor
        if (cursor.focus or "").startswith("thing-"):
            self._focus_cards()
        else:
            cursor.focus = f"thing-{self._stage.named or self._last_thing}"
