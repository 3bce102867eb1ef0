"""Which keys and gamepad buttons mean what, and the keys that players have chosen."""

from typing import Any, NamedTuple

import pygame

from game.desktop.input.events import Action
from game.storage.settings import Setting, Settings, named
from game.text import N_, _
from rules.files import plain
from rules.files.values import Value


class Key(NamedTuple):
    code: int
    """Its scancode."""
    name: str
    """What was printed on it when it was chosen."""


# With these every screen can be worked, so no choice of keys can lock a player out.
FIXED_KEYS = {
    pygame.KSCAN_TAB: Action.NEXT,
    pygame.KSCAN_RETURN: Action.CONFIRM,
    pygame.KSCAN_KP_ENTER: Action.CONFIRM,
    pygame.KSCAN_ESCAPE: Action.BACK,
}
STANDARD_KEYS = {
    Action.UP: Key(pygame.KSCAN_UP, "Up"),
    Action.DOWN: Key(pygame.KSCAN_DOWN, "Down"),
    Action.LEFT: Key(pygame.KSCAN_LEFT, "Left"),
    Action.RIGHT: Key(pygame.KSCAN_RIGHT, "Right"),
    Action.CONFIRM: Key(pygame.KSCAN_SPACE, "Space"),
    Action.BACK: Key(pygame.KSCAN_ESCAPE, "Escape"),
    Action.READ_ALOUD: Key(pygame.KSCAN_F8, "F8"),
    Action.REPEAT: Key(pygame.KSCAN_F7, "F7"),
    Action.MUTE: Key(pygame.KSCAN_F9, "F9"),
    Action.FULL_SCREEN: Key(pygame.KSCAN_F11, "F11"),
}
KEY_ACTIONS = {key.code: action for action, key in STANDARD_KEYS.items()} | FIXED_KEYS
"""Before any rebinding; `key_actions` gives the keys in force."""
# The system's own shortcuts begin with these, and so does Shift+Tab.
MODIFIERS = {*range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1), pygame.KSCAN_CAPSLOCK}

ACTION_NAMES = {
    Action.UP: N_("Move up"),
    Action.DOWN: N_("Move down"),
    Action.LEFT: N_("Move left"),
    Action.RIGHT: N_("Move right"),
    Action.NEXT: N_("Next button"),
    Action.CONFIRM: N_("Choose"),
    Action.BACK: N_("Back or pause"),
    Action.READ_ALOUD: N_("Read aloud"),
    Action.REPEAT: N_("Say it again"),
    Action.MUTE: N_("Mute"),
    Action.FULL_SCREEN: N_("Full screen"),
}
_KEY_NAMES = {
    "Up": N_("Up arrow"),
    "Down": N_("Down arrow"),
    "Left": N_("Left arrow"),
    "Right": N_("Right arrow"),
    "Space": N_("Space bar"),
    "Escape": N_("Esc"),
    "Return": N_("Enter"),
    "Backspace": N_("Backspace"),
}

# Sticks and hats report as the direction buttons.
PAD_ACTIONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
}

DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


_ACTIONS = {action.name.lower(): action for action in STANDARD_KEYS}


def _action_called(written: str) -> str | None:
    return next(
        (name for name in _ACTIONS if plain.squashed(name) == plain.squashed(written)), None
    )


def _key(value: Value) -> Key:
    match value.data:
        case [written, str(name)] if isinstance(code := plain.number(written), int):
            if code > 0 and code not in MODIFIERS:
                return Key(code, name[:24])
    raise value.fault("key-unusable", value=value.data, example='[44, "Space"]')


def _keys(table: Value) -> dict[str, Key]:
    keys: dict[str, Key] = named(_key, _action_called, list(_ACTIONS))(table)
    clashing = _clashing(STANDARD_KEYS | {_ACTIONS[name]: key for name, key in keys.items()})
    for name in [name for name in keys if _ACTIONS[name] in clashing][:1]:
        table.doubt(table.fault("key-taken", text=name, value=keys[name].name, used=None))
    return keys


KEYS: Setting[dict[str, Any]] = Setting("keys", {}, kind=_keys)


def chosen_keys(settings: Settings) -> dict[Action, Key]:
    """Each action's key. A stored set in which keys clash counts for nothing."""
    keys = STANDARD_KEYS | {_ACTIONS[name]: key for name, key in settings[KEYS].items()}
    return dict(STANDARD_KEYS) if _clashing(keys) else keys


def _clashing(keys: dict[Action, Key]) -> list[Action]:
    codes = [key.code for key in keys.values()]
    return [
        action
        for action, key in keys.items()
        if codes.count(key.code) > 1 or FIXED_KEYS.get(key.code, action) is not action
    ]


def key_actions(settings: Settings) -> dict[int, Action]:
    """The keys that run the game, by scancode."""
    return {key.code: action for action, key in chosen_keys(settings).items()} | FIXED_KEYS


def key_label(key: Key) -> str:
    if key.name in _KEY_NAMES:
        return _(_KEY_NAMES[key.name])
    return key.name or _("Key {number}").format(number=key.code)


def rebind(settings: Settings, action: Action, key: Key) -> str | None:
    """Gives `action` this key, or says why not."""
    if key.code in MODIFIERS or key.code <= 0:
        return _("That key is kept for the computer’s own shortcuts.")
    owner = key_actions(settings).get(key.code, action)
    if owner is not action:
        return _("{key} is already used for “{action}”.").format(
            key=key_label(key), action=_(ACTION_NAMES[owner])
        )
    keys = chosen_keys(settings) | {action: key}
    changed: dict[str, object] = {
        each.name.lower(): list(chosen)
        for each, chosen in keys.items()
        if chosen != STANDARD_KEYS[each]
    }
    settings[KEYS] = changed
    return None
