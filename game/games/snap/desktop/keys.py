"""Whose key is whose, and what is printed on it."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, cast

import pygame

from game.desktop.input.bindings import DIRECTIONS, MODIFIERS, PAD_ACTIONS
from game.desktop.input.events import LEFT_CLICK, Action, Button, Press
from game.desktop.input.keyboard import UNTYPED
from game.desktop.input.pads import LEFT_TRIGGER, RIGHT_TRIGGER
from game.desktop.scenes.scene import Context
from game.storage.family.profiles import Profile, Profiles
from game.storage.settings import Setting
from game.text import _, pgettext
from rules.files import plain
from rules.files.values import Value
from rules.record import Player

SLAP, TURN = "slap_key", "turn_key"
"""What a key is for, and its name among a profile's habits."""

SPACE = Button("key", pygame.KSCAN_SPACE)
# No two slap keys are nearer than two and a half keys, even on a laptop.
_DEFAULTS = {
    role: [Button("key", getattr(pygame, f"KSCAN_{place}")) for place in places]
    for role, places in (
        (SLAP, ("Q", "P", "M", "X", "G", "4", "8")),
        (TURN, ("W", "O", "N", "C", "H", "5", "9")),
    )
}
_MODIFIERS = {*MODIFIERS, pygame.KSCAN_NUMLOCK, pygame.KSCAN_SCROLLOCK, pygame.KSCAN_MODE}
_LETTERS = [Button("key", code) for code in range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)]
_DEVICES = ("key", "mouse", "pad")
_SCANCODES = range(512)
_ALPHABETS = (range(1, 0x700), range(0xE00, 0xE80))
_PAD_BUTTONS = {
    0: "A",
    1: "B",
    2: "X",
    3: "Y",
    9: "LB",
    10: "RB",
    LEFT_TRIGGER: "LT",
    RIGHT_TRIGGER: "RT",
}


class Claim(NamedTuple):
    seat: int
    role: str


def is_modifier(button: Button) -> bool:
    return button.device == "key" and button.code in _MODIFIERS


def runs_the_game(press: Press) -> bool:
    if press.button.device == "pad":
        return press.action is Action.BACK or press.action in DIRECTIONS
    return press.button in (LEFT_CLICK, SPACE) or press.action not in (None, *DIRECTIONS)


class Keys:
    """Each person's keys: their own, or else free ones, and never one twice."""

    def __init__(
        self,
        context: Context,
        players: Sequence[Player],
        own_turning: bool,
        on_phones: Collection[int] = (),
    ) -> None:
        self.on_phones = on_phones
        people = (seat for seat, player in enumerate(players) if not player.bot)
        self.people = [seat for seat in people if seat not in on_phones]
        """Those who need keys."""
        roles = (SLAP, TURN) if own_turning else (SLAP,)
        self.wanted = [Claim(seat, role) for seat in self.people for role in roles]
        self.claims: dict[Button, Claim] = {}
        self._devices = context.devices
        self._printed = _layout()
        self._profiles = profiles = context.profiles
        self._owners = [profiles.with_id(player.profile) for player in players]
        self._own = {it: _kept(profiles, self._owners[it.seat], it.role) for it in self.wanted}
        for claim, button in self._own.items():
            self._grant(button, claim)
        owned = {_kept(profiles, profile, role) for profile in profiles.all() for role in _DEFAULTS}
        for claim in self._keyless():
            if (usual := _DEFAULTS[claim.role][claim.seat]) not in owned:
                self._grant(usual, claim)
        for claim in self._keyless():
            # A key of someone who is not playing now is the last resort: one day both will play.
            far_apart = sorted(_DEFAULTS[claim.role], key=owned.__contains__)
            spare = (*far_apart, *_DEFAULTS[SLAP], *_DEFAULTS[TURN], *_LETTERS)
            self._grant(next(filter(self._is_free, spare)), claim)

    def keep_new(self) -> None:
        """Makes each key that went to someone who had none their own, whoever joins or leaves."""
        for button, (seat, role) in self.claims.items():
            owner = self._owners[seat]
            if owner and (now := self._profiles.with_id(owner.id)) and role not in now.habits:
                keep(self._profiles, now, role, button)

    def stand_ins(self) -> str:
        """Tells of each player whose own key is another's at this table."""
        news = _("{key} is taken, so {name} has {other} this time.")
        return " ".join(
            news.format(key=self.label(own), name=owner.shown_name, other=self.label(button))
            for button, claim in self.claims.items()
            if (own := self._own[claim]) and own != button and own in self.claims
            if (owner := self._owners[claim.seat])
        )

    def of(self, seat: int, role: str = SLAP) -> Button | None:
        return next((key for key, claim in self.claims.items() if claim == (seat, role)), None)

    def held_by(self, seat: int) -> list[tuple[str, Button]]:
        return [(role, key) for role in (SLAP, TURN) if (key := self.of(seat, role))]

    def learn(self, press: Press) -> None:
        """A press knows best what is printed on its key, should the layout have changed."""
        if press.key_name:
            self._printed[press.button.code] = press.key_name

    def label(self, button: Button) -> str:
        if button.device == "pad":
            name = _PAD_BUTTONS.get(button.code, str(button.code + 1))
            return _("Pad {number} {button}").format(number=button.pad + 1, button=name)
        if button.device == "mouse":
            names = {2: _("Middle click"), 3: _("Right click")}
            return names.get(button.code) or _("Mouse {number}").format(number=button.code)
        name = self._printed.get(button.code) or _key_name(button.code | UNTYPED)
        # In capitals, ß would turn into two letters.
        return name.upper() if len(name.upper()) == 1 else _translated(name) or f"#{button.code}"

    def cap_label(self, button: Button) -> str:
        """The label, cut short as a keyboard would print it."""
        label = self.label(button)
        return {
            pgettext("key", "Backspace"): pgettext("key cap", "Bksp"),
            "PageUp": pgettext("key cap", "PgUp"),
            "PageDown": pgettext("key cap", "PgDn"),
            "PrintScreen": pgettext("key cap", "PrtSc"),
        }.get(label, label.replace("Keypad", "Num"))

    def is_reserved(self, button: Button) -> bool:
        """Whether nobody may have the button at this place, whatever the desktop calls it."""
        actions = {"key": self._devices.key_actions(), "pad": PAD_ACTIONS, "mouse": {}}
        press = Press(button, 0, actions[button.device].get(button.code))
        return is_modifier(button) or runs_the_game(press)

    def _grant(self, button: Button | None, claim: Claim) -> None:
        if button and self._is_free(button):
            self.claims[button] = claim

    def _is_free(self, button: Button) -> bool:
        """While a player's gamepad is away, a key stands in for it."""
        if button.device == "pad" and button.pad not in self._devices.pads.connected:
            return False
        return button not in self.claims and not self.is_reserved(button)

    def _keyless(self) -> list[Claim]:
        return [claim for claim in self.wanted if claim not in self.claims.values()]


def keep(profiles: Profiles, profile: Profile, role: str, button: Button) -> None:
    profiles.keep(profile.with_habit(role, list(button)))


def _kept(profiles: Profiles, profile: Profile | None, role: str) -> Button | None:
    return profiles.habit(profile, Setting(role, None, kind=_button))


def _button(value: Value) -> Button:
    match value.data:
        case [str(written), first, second]:
            device, code, pad = written.strip().lower(), plain.number(first), plain.number(second)
            if device in _DEVICES and code in _SCANCODES and isinstance(pad, int):
                return Button(cast(Any, device), cast(int, code), pad)
    raise value.fault("key-unusable", value=value.data, example='["key", 20, 0]')


def _translated(name: str) -> str:
    """SDL names keys in English."""
    return {
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Backspace": pgettext("key", "Backspace"),
        "Delete": pgettext("key", "Delete"),
        "Left Shift": pgettext("key", "Left Shift"),
        "Right Shift": pgettext("key", "Right Shift"),
        "Left Ctrl": pgettext("key", "Left Ctrl"),
        "Right Ctrl": pgettext("key", "Right Ctrl"),
    }.get(name, name)


def _key_name(keycode: int) -> str:
    return pygame.key.name(keycode, use_compat=False)


def _layout() -> dict[int, str]:
    """What the player's layout prints at each place. pygame only tells the way back."""
    place_of: Any = pygame.key.ScancodeWrapper(cast(Any, _SCANCODES))
    places = {place_of[letter]: letter for alphabet in _ALPHABETS for letter in alphabet}
    return {place: _key_name(letter) for place, letter in places.items() if place}
