"""*Use phones*: the code to scan, who has joined, and what to try if nobody does."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import Size
from game.desktop.scenes.frames import Dialog
from game.desktop.scenes.scene import Context
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.storage.files.reading import reason
from game.text import _

if TYPE_CHECKING:
    from game.phones.hub import Hub

HELP_AFTER_MS = 20_000
MOST_ADDRESSES = 3


class QrCode(NamedTuple):
    url: str

    def paint(self, size: Size) -> pygame.Surface:
        """Each module is a whole number of pixels, or cameras would see grey."""
        # Like the server, it is imported only once phones are on.
        from game.phones.web.qr import modules

        rows = modules(self.url)
        code = pygame.Surface((len(rows), len(rows)))
        for y, row in enumerate(rows):
            for x, dark in enumerate(row):
                code.set_at((x, y), "black" if dark else "white")
        return pygame.transform.scale_by(code, max(1, min(size) // len(rows))).convert_alpha()


class UsePhones(Dialog):
    size = (920, 516)
    hue = theme.SKY

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fault = ""
        self._others: list[str] = []
        self._help_from = HELP_AFTER_MS
        self._helping = False

    def title(self) -> str:
        return _("Use phones")

    def shown(self) -> None:
        """Starting takes a moment, so the dialog is on the screen first."""
        if not (self.context.phones.hub or self._fault or self.motion.busy or self.covered):
            self._listen(None)

    def update(self) -> None:
        hub = self.context.phones.hub
        nobody = hub is not None and all(phone.away for phone in hub.phones.values())
        helping = nobody and self.motion.now >= self._help_from
        if hub and helping != self._helping:
            here, addresses = hub.link.address.partition(":")[0], self.context.phones.addresses()
            self._helping = helping
            self._others = [each for each in addresses if each != here][:MOST_ADDRESSES]
            self.refresh()
            if helping:
                self.announce(_advice())

    def draw_dialog(self, canvas: Canvas, area: Box) -> None:
        hub = self.context.phones.hub
        if hub is None:
            buttons, words = area.cut_bottom(50, 10)
            text = self._fault or _("Getting ready…")
            canvas.text(text, words.inset(100, 0), theme.LEAD, wrap=True)
            off, done = Box.around(buttons.centre, 460, buttons.h).columns(2, 12)
            if self._fault:
                again = partial(self._listen, None)
                widgets.button(canvas, "again", off, _("Try again"), again, icon="again")
        else:
            code, right = area.cut_left(area.h, 22)
            canvas.panel(code, theme.WHITE, line=2)
            canvas.image(QrCode(hub.link.url), code.inset(6))
            buttons, right = right.cut_bottom(50, 10)
            self._draw_ways_in(canvas, right, hub)
            off, done = buttons.columns(2, 12)
            widgets.button(canvas, "off", off, _("Switch off"), self._off, icon="cross")
        widgets.button(
            canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN, default=True
        )

    def _draw_ways_in(self, canvas: Canvas, area: Box, hub: "Hub") -> None:
        scan, area = area.cut_top(58, 4)
        typed, area = area.cut_top(104, 10)
        by_camera, by_typing, digits = _ways_in(hub)
        canvas.text(by_camera, scan, theme.HEADING, align="left", wrap=True)
        canvas.panel(typed, theme.SKY.tint, outline=None)
        way, address, code = typed.inset(12, 5).rows(3)
        canvas.text(by_typing, way, align="left")
        canvas.text(hub.link.address, address, theme.HEADING, align="left")
        canvas.text(digits, code, theme.HEADING, align="left")
        (self._draw_help if self._helping else self._draw_people)(canvas, area, hub)

    def _draw_people(self, canvas: Canvas, area: Box, hub: "Hub") -> None:
        persons = [person for person in hub.people.values() if not person.seat.bot]
        columns = min(4, max(1, len(persons)))
        cells = area.grid(columns, 1 + (len(persons) > columns), 4)
        for person, cell in zip(persons, cells, strict=False):
            name, face = Box.around(cell.centre, cell.w, min(cell.h, 112)).cut_bottom(22, 2)
            if phone := hub.phone_of(person.key):
                people.with_phone(canvas, face, person.seat.animal, phone.away)
            else:
                people.avatar(canvas, face.inset(face.h * 0.08), person.seat.animal)
            canvas.text(person.seat.name, name, theme.SMALL_LABEL, may_shorten=True)

    def _draw_help(self, canvas: Canvas, area: Box, hub: "Hub") -> None:
        if self._others:
            row, area = area.cut_bottom(38, 2)
            label, area = area.cut_bottom(22, 2)
            text = _("Or try another address of this computer:")
            canvas.text(text, label, theme.CAPTION, align="left")
            for number, cell in enumerate(row.columns(len(self._others), 6, most=150)):
                address, style = self._others[number], theme.SMALL_LABEL
                listen = partial(self._listen, address)
                widgets.button(canvas, f"address-{number}", cell, address, listen, style=style)
        canvas.text(_advice(), area, align="left", valign="top", wrap=True)

    def _listen(self, address: str | None) -> None:
        try:
            hub = self.context.phones.turn_on(address)
        except OSError as error:
            self._fault = _("Phones cannot join: {cause}.").format(cause=reason(error))
            (self.tell if self.context.phones.hub else self.announce)(self._fault)
        else:
            self._fault, self._helping = "", False
            self._help_from = round(self.motion.now) + HELP_AFTER_MS
            by_camera, by_typing, digits = _ways_in(hub)
            self.announce(f"{by_camera} {by_typing} {hub.link.address}. {digits}")
        self.refresh()

    def _off(self) -> None:
        self.context.phones.turn_off()
        self.back()


def _ways_in(hub: "Hub") -> tuple[str, str, str]:
    return (
        _("Scan the code with a phone’s camera, and tap your animal."),
        _("Or type this into its browser:"),
        _("Code: {code}").format(code=f"{hub.link.code[:3]} {hub.link.code[3:]}"),
    )


def _advice() -> str:
    return _(
        "Nobody yet? The phone must be on the same Wi-Fi as this computer, and not on a guest "
        "network. Switch off its mobile data and any VPN. If this computer’s firewall asks, "
        "allow Kitchen Table."
    )
