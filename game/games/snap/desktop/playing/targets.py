"""What a pointer or a finger can press at the table: keys, pads, stacks, and the roll call."""

from collections.abc import Callable, Collection
from functools import partial

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.pictures import icon
from game.desktop.scenes.match.play import PlayScene
from game.desktop.ui import badges, people
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.desktop.ui.still import still
from game.games.snap.desktop import figures
from game.games.snap.desktop.keys import SLAP, TURN
from game.games.snap.desktop.playing import hints
from game.games.snap.desktop.playing.hands import Hands
from game.games.snap.desktop.stage.arrange import pad_box
from game.games.snap.director import Race
from game.text import _


class Targets:
    def __init__(self, table: PlayScene[Race], hands: Hands) -> None:
        self._table, self._hands = table, hands

    def draw_pads(self, canvas: Canvas, down: Collection[int]) -> None:
        """They lie beneath the arms and the plates."""
        for seat in self._padded():
            pad = pad_box(self._table.anchors[f"plate-{seat}"])
            _draw_pad(canvas, pad, people.hue_of(self._table.seats[seat].animal), seat in down)

    def draw(self, canvas: Canvas, asking: bool) -> None:
        table, hands, padded = self._table, self._hands, self._padded()
        if asking:
            self._draw_roll(canvas, table.anchors["fan"].inset(4, 14))
        else:
            self._target(canvas, "pile", table.anchors["fan"], _("Slap the pile"), hands.slap_pile)
        for seat, player in enumerate(table.seats):
            label, stack = _("Turn {name}’s card").format(name=player.name), f"stack-{seat}"
            self._target(canvas, stack, table.anchors[stack], label, partial(hands.turn_card, seat))
            row = table.anchors[f"keys-{seat}"]
            if player.on_phone:
                figures.phone_cap(canvas, Box.around(row.centre, row.h * 1.5, row.h))
            elif seat in padded:
                self._draw_on_pad(canvas, seat, row)
            elif key := self._draw_keys(canvas, seat, row):
                self._slap_target(canvas, f"slap-{seat}", key, seat)

    def _padded(self) -> Collection[int]:
        return self._hands.keys.people if self._table.context.devices.touch_screen else ()

    def _draw_on_pad(self, canvas: Canvas, seat: int, row: Box) -> None:
        """A paw, and beside it the keys, since a touch screen may well have a keyboard."""
        plate = self._table.anchors[f"plate-{seat}"]
        pad = pad_box(plate)
        self._slap_target(canvas, f"slap-{seat}", pad, seat)
        room = Box(row.x, plate.bottom + 6, row.w, pad.bottom - plate.bottom - 12)
        keys, paw = room.cut_right(room.w * 0.36 * len(self._hands.keys.held_by(seat)))
        canvas.image(icon("paw", theme.WHITE), paw.inset(3, 0))
        self._draw_keys(canvas, seat, Box.around(keys.centre, keys.w, 30))

    def _draw_keys(self, canvas: Canvas, seat: int, row: Box, *roles: str) -> Box | None:
        """All of the seat's, or those for `roles`. Gives the place of the one that slaps."""
        keys = self._hands.keys
        held = [(role, key) for role, key in keys.held_by(seat) if not roles or role in roles]
        names = [keys.cap_label(key) for _role, key in held]
        cells = figures.key_cells(row, names)
        for (role, key), name, cell in zip(held, names, cells, strict=True):
            down = key in self._table.context.devices.held
            figures.key_cap(canvas, cell, name, down, role == TURN)
        return cells[0] if cells else None

    def _draw_roll(self, canvas: Canvas, box: Box) -> None:
        """Each person's animal over their key, which becomes a tick once they have pressed it."""
        table, awaited = self._table, self._table.onlooker.view.awaited
        canvas.panel(box, shadow=4)
        title, row = box.inset(8, 10).cut_top(58, 4)
        question = hints.get_ready(self._hands.keys, table.context.devices.touch_screen)
        canvas.text(question, title, theme.HEADING, wrap=True)
        seats = table.seating.people
        for seat, cell in zip(seats, row.columns(len(seats), 3, most=116), strict=True):
            player, side = table.seats[seat], min(cell.w - 2, cell.h - 44)
            face, below = Box.around(cell.centre, cell.w, side + 44).cut_top(side, 6)
            people.seated(canvas, face, player, "calm" if seat in awaited else "happy")
            if seat not in awaited:
                badges.verdict(canvas, Box.around(below.centre, below.h, below.h), right=True)
            elif player.on_phone:
                figures.phone_cap(canvas, Box.around(below.centre, below.h * 1.4, below.h))
            else:
                self._draw_keys(canvas, seat, below, SLAP)
            if not player.on_phone:
                self._slap_target(canvas, f"ready-{seat}", cell, seat)

    def _slap_target(self, canvas: Canvas, name: str, box: Box, seat: int) -> None:
        label = _("Slap for {name}").format(name=self._table.seats[seat].name)
        self._target(canvas, name, box, label, partial(self._hands.slap, seat))

    def _target(
        self, canvas: Canvas, name: str, box: Box, label: str, press: Callable[[], object]
    ) -> None:
        touch = partial(self._hands.touch, press)
        canvas.control(Control(name, box, label, press, sound=None, focusable=False, touch=touch))


@still
def _draw_pad(canvas: Canvas, box: Box, hue: theme.Hue, down: bool) -> None:
    outline = theme.WHITE if down else theme.INK
    canvas.panel(box, hue.base, radius=26, outline=outline, line=3, lip=hue.shade)
