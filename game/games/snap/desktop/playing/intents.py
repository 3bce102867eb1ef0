"""What a press at the table is meant to do."""

from typing import NamedTuple

import pygame

from game.desktop.input.bindings import FIXED_KEYS
from game.desktop.input.events import Action, Press
from game.desktop.input.pads import TRIGGERS
from game.games.snap.desktop.keys import SLAP, SPACE, TURN, Keys

_PAD_TURNS = pygame.CONTROLLER_BUTTON_A
_PAD_SLAPS = (pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y, *TRIGGERS)


class Intent(NamedTuple):
    role: str
    seat: int | None
    """None for the key that everyone shares."""


def intent_of(press: Press, keys: Keys) -> Intent | None:
    button = press.button
    if claim := keys.claims.get(button):
        return Intent(claim.role, claim.seat)
    chooses = press.action is Action.CONFIRM and press.meaning.code not in FIXED_KEYS
    if button == SPACE or (button.device == "key" and chooses):
        return Intent(TURN, None)
    if button.device != "pad" or button.code not in (_PAD_TURNS, *_PAD_SLAPS):
        return None
    if button.pad in _owners(keys) or button.code == _PAD_TURNS:
        return None if button.code in TRIGGERS else Intent(TURN, None)
    seat = seat_with_pad(button.pad, keys)
    return None if seat is None else Intent(SLAP, seat)


def seat_with_pad(pad: int, keys: Keys) -> int | None:
    """Without a visit to the lobby, the free pads go to the people without one, in order."""
    owners = _owners(keys)
    if pad in owners:
        return owners[pad]
    padless = [seat for seat in keys.people if seat not in owners.values()]
    place = pad - sum(owned < pad for owned in owners)
    return padless[place] if place < len(padless) else None


def _owners(keys: Keys) -> dict[int, int]:
    return {key.pad: claim.seat for key, claim in keys.claims.items() if key.device == "pad"}
