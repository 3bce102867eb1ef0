"""What the table is asked when a phone wants a seat, or is missed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.host.seating import stand_in_level
from game.text import _

if TYPE_CHECKING:
    from game.phones.hub import Hub
    from game.phones.people import Person
    from game.phones.phone import Phone


class SeatClaimed(Dialog):
    is_result = True
    size = (640, 300)
    hue = theme.SKY

    def __init__(self, context: Context, hub: "Hub", phone: "Phone", person: "Person") -> None:
        super().__init__(context)
        self._hub, self._phone, self._person = hub, phone, person

    def title(self) -> str:
        return _("A phone asks to be {name}").format(name=self._person.seat.name)

    def on_front(self) -> None:
        self.context.audio.play("curtain")

    def update(self) -> None:
        if self._phone.claim != self._person.key:
            super().back()

    def back(self) -> None:
        self._hub.deny(self._phone)
        super().back()

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, area = area.cut_bottom(54, 12)
        face, words = area.cut_left(120, 20)
        people.with_phone(canvas, face, self._person.seat.animal, away=False)
        text = _("It will see that player’s cards and play for them. Enter says yes.")
        if self._hub.phone_of(self._person.key) not in (None, self._phone):
            text += " " + _("Their other phone then loses the seat.")
        canvas.text(text, words, theme.LEAD, align="left", wrap=True)
        no, yes = buttons.columns(2, 16)
        widgets.button(canvas, "no", no, _("No"), self.back, icon="cross")
        widgets.button(
            canvas, "yes", yes, _("Yes"), self._agree, icon="check", hue=widgets.MAIN, default=True
        )

    def _agree(self) -> None:
        if self._phone.claim == self._person.key:
            self._hub.grant(self._phone, self._person.key)
        super().back()


class PhoneAway(Dialog):
    """It closes by itself once that player is no longer missed."""

    is_result = True
    size = (760, 300)
    hue = theme.TOMATO

    def __init__(self, table: PlayScene[Any], hub: "Hub", person: "Person") -> None:
        super().__init__(table.context)
        self._table, self._hub, self._person = table, hub, person

    def title(self) -> str:
        return self._person.away_notice

    def update(self) -> None:
        if all(person.key != self._person.key for person in self._hub.missed):
            super().back()

    def back(self) -> None:
        self.context.go.pause(self._table)

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        buttons, area = area.cut_bottom(58, 14)
        face, words = area.cut_left(130, 20)
        people.with_phone(canvas, face, self._person.seat.animal, away=True)
        text = _("Wake the phone, or check its Wi-Fi. The game goes on as soon as it is back.")
        canvas.text(text, words, theme.LEAD, align="left", wrap=True)
        hub, person = self._hub, self._person
        choices: tuple[tuple[str, str, str, Callable[[], None]], ...] = (
            ("screen", _("Use this screen"), "keyboard", partial(hub.release, person.key)),
            ("phones", _("Use another phone"), "phone", self.context.go.use_phones),
            ("bot", _("Let a bot play"), "robot", self._give_to_bot),
        )
        # A lesson's bots only keep to its script.
        cells = buttons.columns(2 if self._table.guide else 3, 10)
        for (name, label, sign, press), cell in zip(choices, cells, strict=False):
            widgets.button(canvas, name, cell, label, press, icon=sign)

    def _give_to_bot(self) -> None:
        player = self._table.seating.players[self._person.number]
        profile = self.context.profiles.with_id(player.profile)
        self._hub.give_to_bot(self._person, stand_in_level(profile.age if profile else None))
