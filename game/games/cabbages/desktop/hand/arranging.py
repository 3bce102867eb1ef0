"""Rearranging a hand without dragging: take a card up, move it, put it down."""

from collections.abc import Callable

from game.desktop.graphics.geometry import Box
from game.desktop.input.events import Action, Press
from game.desktop.scenes.scene import Scene
from game.desktop.ui import widgets
from game.desktop.ui.canvas import Canvas
from game.games.cabbages import words
from game.games.cabbages.desktop.table.stage import Stage
from game.games.cabbages.hands import Held
from game.text import _
from game.text.cards import the_card

STEPS = {Action.LEFT: -1, Action.RIGHT: 1}


class Arranging:
    """`spoken` says whether the cards may be named aloud."""

    def __init__(self, scene: Scene, stage: Stage, spoken: Callable[[], bool]) -> None:
        self.active = False
        self.carried: Held | None = None
        self._scene, self._stage, self._spoken = scene, stage, spoken

    @property
    def advice(self) -> str:
        if self.carried:
            return _("Move it with Left and Right, or click its new place.")
        return _("Which card would you like to move?")

    def start(self) -> None:
        self.active = True
        self._scene.cursor.focus = self._stage.hand[0].id
        self._scene.announce(self.advice)

    def stop(self) -> None:
        self.active, self.carried = False, None

    def pick(self, key: Held) -> None:
        carried, self.carried = self.carried, None if self.carried else key
        if carried and carried != key:
            self._put(carried, self._stage.hand.index(key))
        elif carried:
            self._scene.announce(_("It stays there."))
        else:
            self._tell_place(key)
        self._scene.context.audio.play("click")
        self._scene.announce(self.advice)

    def on_press(self, press: Press) -> bool:
        if self.active and press.action is Action.BACK:
            self._finish()
            return True
        if self.carried and press.action in STEPS:
            hand = self._stage.hand
            self._put(self.carried, (hand.index(self.carried) + STEPS[press.action]) % len(hand))
            self._scene.context.audio.play("focus")
            return True
        return False

    def draw_button(self, canvas: Canvas, box: Box) -> None:
        widgets.icon_button(canvas, "arrange", box, "swap", _("Arrange my cards"), self.start)

    def draw(self, canvas: Canvas, left: Box, right: Box) -> None:
        """Done covers the button that began it, so that a second press there loses nothing."""
        done = self._finish
        widgets.button(canvas, "arranged", left, _("Done"), done, icon="check", hue=widgets.MAIN)
        widgets.button(canvas, "sort", right, _("Sort my cards"), self._sort, icon="cards")

    def _put(self, key: Held, place: int) -> None:
        self._stage.put(key, place)
        self._scene.cursor.focus = key.id
        self._tell_place(key)

    def _tell_place(self, key: Held) -> None:
        """Only the latest place is worth hearing, however fast the card is moved."""
        hand, deck = self._stage.hand, self._stage.view.deck
        place = hand.index(key)
        if place and self._spoken():
            sentence = _("Place {place} of {count}, next to {card}")
        else:
            sentence = _("Place {place} of {count}")
        neighbour = the_card(hand[place - 1].card, deck, words.CARD_STYLE)
        self._scene.context.narrator.interrupt()
        self._scene.announce(sentence.format(place=place + 1, count=len(hand), card=neighbour))

    def _sort(self) -> None:
        self.carried = None
        self._stage.sort()
        self._tell_order()

    def _finish(self) -> None:
        self.stop()
        self._scene.cursor.focus = "arrange"
        self._tell_order()

    def _tell_order(self) -> None:
        if self._spoken():
            cards = words.cards((key.card for key in self._stage.hand), self._stage.view.deck)
            self._scene.announce(_("From the left: {cards}.").format(cards=cards))
