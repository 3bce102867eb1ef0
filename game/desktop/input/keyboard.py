"""What a key means: by the desktop's layout, and together with Ctrl, Alt or Command."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.desktop.input.bindings import KEY_ACTIONS, MODIFIERS, chosen_keys, key_label
from game.desktop.input.events import Action, Button, Press
from game.storage.settings import Settings
from game.text import _

CTRL, ALT, COMMAND, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI, pygame.KMOD_SHIFT
# SDL's code for a key that types nothing is its usual scancode with this bit set.
UNTYPED = 1 << 30
_USUAL_PLACES = {
    pygame.K_RETURN: pygame.KSCAN_RETURN,
    pygame.K_ESCAPE: pygame.KSCAN_ESCAPE,
    pygame.K_TAB: pygame.KSCAN_TAB,
    pygame.K_SPACE: pygame.KSCAN_SPACE,
    pygame.K_BACKSPACE: pygame.KSCAN_BACKSPACE,
    pygame.K_DELETE: pygame.KSCAN_DELETE,
}


class Shortcut(NamedTuple):
    held: int
    key: int
    """The scancode that it has on a US keyboard."""


_SHORTCUTS = {
    Shortcut(ALT, pygame.KSCAN_RETURN): Action.FULL_SCREEN,
    Shortcut(ALT, pygame.KSCAN_KP_ENTER): Action.FULL_SCREEN,
    **{
        Shortcut(held, pygame.KSCAN_V): Action.PASTE
        for held in (CTRL, COMMAND, CTRL | SHIFT, COMMAND | SHIFT)
    },
}
# A Mac's top row works the music and the volume. Command+M alone minimises the window.
_MAC_SHORTCUTS = {
    Shortcut(COMMAND, pygame.KSCAN_R): Action.REPEAT,
    Shortcut(SHIFT | COMMAND, pygame.KSCAN_R): Action.READ_ALOUD,
    Shortcut(SHIFT | COMMAND, pygame.KSCAN_M): Action.MUTE,
    Shortcut(CTRL | COMMAND, pygame.KSCAN_F): Action.FULL_SCREEN,
}
_HELD_NAMES = {CTRL: "Ctrl", SHIFT: "Shift", COMMAND: "Cmd"}
ON_A_MAC = sys.platform == "darwin"


def key_press(event: pygame.Event, stamp: float, actions: Mapping[int, Action]) -> Press:
    """`actions` are the keys that run the game, by scancode."""
    place, name = event.scancode, pygame.key.name(event.key, use_compat=False)
    means = event.key ^ UNTYPED if event.key & UNTYPED else _USUAL_PLACES.get(event.key, place)
    press = Press(Button("key", place), stamp, key_name=name, stands_for=means)
    held = sum(group for group in (CTRL, ALT, COMMAND, SHIFT) if event.mod & group)
    if held & ~SHIFT and means not in MODIFIERS:
        # A letter goes by what is printed on it, or by its place where that is not Latin.
        if len(name) == 1 and name.isascii():
            means = getattr(pygame, f"KSCAN_{name.upper()}", 0)
        return press._replace(action=_shortcuts().get(Shortcut(held, means)), shortcut=True)
    # A key that a player chose is still found at its place if the desktop has renamed it since.
    action = actions.get(means) or (None if place in KEY_ACTIONS else actions.get(place))
    if action is Action.NEXT and held & SHIFT:
        action = Action.PREVIOUS
    return press._replace(action=action, character=event.unicode)


def mac_shortcut(action: Action) -> str | None:
    """What a Mac has besides the action's key, in words. None on other systems."""
    for (held, key), does in _MAC_SHORTCUTS.items():
        if ON_A_MAC and does is action:
            names = [name for group, name in _HELD_NAMES.items() if held & group]
            return "+".join([*names, chr(ord("A") + key - pygame.KSCAN_A)])
    return None


def keys_for(settings: Settings, action: Action) -> str:
    """How a screen names the way to `action`."""
    key, other = key_label(chosen_keys(settings)[action]), mac_shortcut(action)
    return _("{key} or {other}").format(key=key, other=other) if other else key


def _shortcuts() -> Mapping[Shortcut, Action]:
    return _SHORTCUTS | _MAC_SHORTCUTS if ON_A_MAC else _SHORTCUTS
