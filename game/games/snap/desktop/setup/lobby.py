"""Where each player presses the key or button that they want to slap with."""

from collections.abc import Iterable
from functools import partial
from math import pi, sin

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.graphics.motion import Tween
from game.desktop.input.events import LEFT_CLICK, Action, Button, PadChanged, Press
from game.desktop.scenes.frames import Page
from game.desktop.scenes.setup.page import SetupScene
from game.desktop.ui import people, widgets
from game.desktop.ui.canvas import Canvas
from game.desktop.ui.controls import Control
from game.games.snap.desktop import figures
from game.games.snap.desktop.keys import SLAP, TURN, Claim, is_modifier, keep, runs_the_game
from game.games.snap.desktop.setup.choices import TURNING, chosen_keys, on_phones
from game.games.snap.desktop.setup.dialogs import turning_name
from game.games.snap.desktop.setup.keyboard_check import KeyboardCheck
from game.games.snap.desktop.setup.keyboard_picture import ASPECT, draw_keyboard
from game.text import _
from game.text.direction import isolated
from rules.snap import Turning


class Lobby(Page):
    """It asks everyone in turn."""

    def __init__(self, setup: SetupScene) -> None:
        super().__init__(setup.context)
        self.backdrop = setup.backdrop
        self._setup = setup
        self._read_keys()
        self._ask_for(self.keys.wanted)
        self._hops: dict[int, Tween] = {}
        self._answered: set[int] = set()

    def title(self) -> str:
        return _("Choose your keys")

    def on_front(self) -> None:
        self.announce(self._prompt())

    def on_press(self, press: Press) -> bool:
        button = press.button
        self.keys.learn(press)
        if button == LEFT_CLICK:
            return False
        if self._asking:
            if not press.repeated:
                self._offer(press)
            return True
        self._steering |= press.action not in (None, Action.CONFIRM)
        if claim := self.keys.claims.get(button):
            self._answer(claim.seat)
            # A gamepad's A only tries the slap, until the focus has been moved.
            return press.action is None or not self._steering
        if press.action is None:
            stray = _("{key} is nobody’s key. Pick your animal to make it yours.")
            self.refuse(stray.format(key=self.keys.label(button)))
        return press.action is None

    def on_pad(self, change: PadChanged) -> None:
        self._read_keys()
        super().on_pad(change)

    def update(self) -> None:
        players = self._setup.players if self.context.phones.hub else []
        if on_phones(self.context, players) != self.keys.on_phones:
            self._read_keys()
            self._ask_for(claim for claim in self._asking if claim in self.keys.wanted)
            self.refresh()

    def skip(self) -> None:
        super().skip()
        if self._asking:
            self.refuse(_("The left mouse button runs the game. Please choose another."))

    def draw_page(self, canvas: Canvas, area: Box) -> None:
        head, area = area.cut_top(48, 8)
        bar, area = area.cut_bottom(50, 10)
        row, area = area.cut_top(122, 10)
        turning, keyboard = area.cut_right(300, 12)
        canvas.panel(head, theme.SUN.tint if self._asking else theme.PAPER, shadow=4)
        canvas.text(self._prompt(), head.inset(14, 3), theme.LEAD, wrap=True, may_shorten=True)
        for seat, cell in enumerate(row.columns(len(self._setup.chairs), 8, most=190)):
            self._draw_player(canvas, cell, seat)
        keyboard, way = keyboard.inset(7), self._setup.details[TURNING]
        draw_keyboard(
            canvas,
            Box.around(keyboard.centre, keyboard.h * ASPECT, keyboard.h),
            self.keys,
            [chair.animal for chair in self._setup.chairs],
            self.context.devices.held,
            way == Turning.SHARED,
        )
        self._draw_turning(canvas, turning, way)
        done, rest = bar.cut_right(240)
        alone = _("This check is for two or more people.") if len(self.keys.people) < 2 else None
        label = _("Test our keys")
        check = rest.cut_left(340)[0]
        widgets.button(canvas, "test-keys", check, label, self._check, icon="people", refusal=alone)
        widgets.button(
            canvas, "done", done, _("Done"), self.back, icon="check", hue=widgets.MAIN, default=True
        )

    def _draw_turning(self, canvas: Canvas, box: Box, chosen: str) -> None:
        canvas.panel(box, shadow=4)
        head, rows = box.inset(14, 10).cut_top(32, 6)
        canvas.text(_("How a card is turned"), head, theme.BODY)
        for way, row in zip(TURNING.choices, rows.rows(len(TURNING.choices), 8), strict=True):
            widgets.choice(canvas, "turning", row, [way], chosen, self._set_turning, turning_name)

    def _draw_player(self, canvas: Canvas, cell: Box, seat: int) -> None:
        chair, name = self._setup.chairs[seat], self._name(seat)
        asked = self._asking[0] if self._asking and self._asking[0].seat == seat else None
        label = _("Choose {name}’s key").format(name=name)
        refusal = _("Bots need no key.") if chair.bot else None
        if on_phone := seat in self.keys.on_phones:
            refusal = _("{name} slaps on a phone, and needs no key.").format(name=name)
        held = self.keys.held_by(seat)
        label = ". ".join([label, *(self.keys.label(key) for _role, key in held)])
        control = Control(f"seat-{seat}", cell, label, partial(self._ask, seat), refusal=refusal)
        face = widgets.tile(canvas, control, widgets.MAIN if asked else widgets.PLAIN).inset(6, 4)
        picture, rest = face.cut_top(48, 0)
        hop = abs(sin(2 * pi * self._hops[seat].progress)) if seat in self._hops else 0
        mood: people.Mood = "happy" if seat in self._answered else "calm"
        people.avatar(canvas, picture.moved(0, -8 * hop), chair.animal, mood, bool(chair.bot))
        if seat in self._answered:
            widgets.tick(canvas, Box(face.right - 20, face.y, 22, 22))
        above, rest = rest.cut_top(22, 2)
        canvas.text(name, above, theme.LABEL, may_shorten=True)
        if on_phone:
            figures.phone_cap(canvas, Box.around(rest.centre, 64, rest.h))
        labels = [self.keys.cap_label(key) for _role, key in held]
        for (role, key), text, cap in zip(
            held, labels, figures.key_cells(rest, labels), strict=True
        ):
            figures.key_cap(canvas, cap, text, key in self.context.devices.held, role == TURN)

    def _prompt(self) -> str:
        if self._asking:
            seat, role = self._asking[0]
            text = (
                _("{name}, press the key or button that you want to slap with.")
                if role == SLAP
                else _("{name}, now press a second one, to turn your cards.")
            )
            return text.format(name=self._name(seat))
        if self.keys.on_phones and not self.keys.people:
            return _("Everyone slaps on a phone, so nobody needs a key.")
        return _("Try your key, or pick your animal to change it.")

    def _offer(self, press: Press) -> None:
        claim = self._asking[0]
        if press.action is Action.BACK:
            self._ask_for([])
            self._steering = True
            self.tell(_("That one runs the game, so the keys stay as they are."))
        elif objection := self._objection(press, claim):
            self.refuse(objection)
        else:
            self._ask_for(self._asking[1:])
            self._give(claim, press.button)

    def _objection(self, press: Press, claim: Claim) -> str | None:
        label, owner = self.keys.label(press.button), self.keys.claims.get(press.button)
        if is_modifier(press.meaning):
            return _("{key} changes other keys. Please choose another.").format(key=label)
        if runs_the_game(press) or self.keys.is_reserved(press.button):
            return _("That one runs the game. Please choose another.")
        if owner is not None and owner != claim:
            taken = _("{name} has {key} already. Please choose another.")
            return taken.format(name=self._name(owner.seat), key=label)
        return None

    def _give(self, claim: Claim, button: Button) -> None:
        profiles = self.context.profiles
        keep(profiles, profiles.of(self._setup.chairs[claim.seat].animal), claim.role, button)
        self._read_keys()
        self.context.toast.clear()
        self._answer(claim.seat)
        self.announce(self._prompt())

    def _answer(self, seat: int) -> None:
        self._answered.add(seat)
        self._hops[seat] = self.motion.start(520)
        self.context.audio.play("join")
        self.announce(self._name(seat))

    def _ask_for(self, claims: Iterable[Claim]) -> None:
        self._asking = list(claims)
        self.takes_every_key, self._steering = bool(self._asking), False

    def _ask(self, seat: int) -> None:
        self._ask_for(claim for claim in self.keys.wanted if claim.seat == seat)
        self._answered.discard(seat)
        self.announce(self._prompt())

    def _set_turning(self, way: str) -> None:
        self._setup.details[TURNING] = way
        self._read_keys()
        waiting = [claim for claim in self._asking if claim.role == SLAP]
        self._ask_for(claim for claim in self.keys.wanted if claim in waiting or claim.role == TURN)
        self.announce(self._prompt())

    def _check(self) -> None:
        self._ask_for([])
        self.context.scenes.push(KeyboardCheck(self.context, self._setup.players, self.keys))

    def _read_keys(self) -> None:
        self.keys = chosen_keys(self._setup)

    def _name(self, seat: int) -> str:
        return isolated(self._setup.chairs[seat].player(self.context.profiles).name)
