"""Gamepads: plugging in and out, and one numbering of buttons for all makes."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.desktop.input.events import Button, PadChanged

_AXES = (
    (pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT),
    (pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN),
)
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_TRIGGER_AXES = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_FULL = 32767
# The triggers count as buttons, with codes that no real button has. Profiles store them.
TRIGGERS = LEFT_TRIGGER, RIGHT_TRIGGER = 256, 257
# Where each counts, and how far back it must come to count again, or it would chatter there.
# A trigger counts early, as it races against buttons.
_STICK_TRAVEL, _TRIGGER_TRAVEL = (0.6, 0.35), (0.3, 0.15)


class Pad(NamedTuple):
    instance: int
    model: str
    mapped: bool
    """SDL knows this model's layout, and reports its buttons as a game controller's too."""
    handle: object = None


def open_pad(device_index: int) -> Pad:
    stick = pygame.joystick.Joystick(device_index)
    mapped = controller.is_controller(device_index)
    handle = (stick, controller.Controller(device_index) if mapped else None)
    return Pad(stick.get_instance_id(), stick.get_guid(), mapped, handle)


class Pads:
    def __init__(self, opener: Callable[[int], Pad] = open_pad) -> None:
        self._open = opener
        self._plugged: dict[int, tuple[int, Pad]] = {}
        self._last_model: dict[int, str] = {}
        self._holding: dict[int, set[tuple[str, int]]] = {}

    @staticmethod
    def start() -> None:
        """Looks for pads, which is slow enough to wait until the menu is drawn."""
        pygame.joystick.init()
        controller.init()

    @property
    def connected(self) -> set[int]:
        return {slot for slot, _pad in self._plugged.values()}

    def plug(self, device_index: int) -> PadChanged | None:
        try:
            pad = self._open(device_index)
        except pygame.error:
            return None
        if pad.instance in self._plugged:
            return None
        taken = self.connected
        own = [slot for slot, model in self._last_model.items() if model == pad.model]
        slot = next(slot for slots in (own, count()) for slot in slots if slot not in taken)
        self._plugged[pad.instance] = slot, pad
        self._last_model[slot] = pad.model
        self._holding[pad.instance] = set()
        return PadChanged(slot, True)

    def unplug(self, instance: int) -> PadChanged | None:
        entry = self._plugged.pop(instance, None)
        self._holding.pop(instance, None)
        return PadChanged(entry[0], False) if entry else None

    def changes(self, event: pygame.Event) -> Iterator[tuple[Button, bool]]:
        """The buttons that `event` shows to be down or up."""
        if event.instance_id not in self._plugged:
            return
        slot, pad = self._plugged[event.instance_id]
        holding = self._holding[event.instance_id]
        for part, code, push in (_read_mapped if pad.mapped else _read_raw)(event):
            pushed, let_go = _TRIGGER_TRAVEL if code in TRIGGERS else _STICK_TRAVEL
            if push >= pushed:
                holding.add((part, code))
            elif push <= let_go:
                holding.discard((part, code))
            yield Button("pad", code, slot), any(held == code for _part, held in holding)


class _Reading(NamedTuple):
    part: str
    """A stick, a hat and a button may all give one direction, and each lets go for itself."""
    code: int
    push: float


def _read_mapped(event: pygame.Event) -> Iterator[_Reading]:
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        yield _Reading("button", event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
    elif event.type == pygame.CONTROLLERAXISMOTION:
        if event.axis in _LEFT_STICK:
            yield from _directions("stick", _LEFT_STICK.index(event.axis), event.value / _FULL)
        elif event.axis in _TRIGGER_AXES:
            code = TRIGGERS[_TRIGGER_AXES.index(event.axis)]
            yield _Reading("trigger", code, event.value / _FULL)


def _read_raw(event: pygame.Event) -> Iterator[_Reading]:
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        yield _Reading("button", event.button, event.type == pygame.JOYBUTTONDOWN)
    elif event.type == pygame.JOYHATMOTION:
        yield from _directions("hat", 0, event.value[0])
        yield from _directions("hat", 1, -event.value[1])
    elif event.type == pygame.JOYAXISMOTION and event.axis < len(_AXES):
        yield from _directions("stick", event.axis, event.value)


def _directions(part: str, axis: int, value: float) -> Iterator[_Reading]:
    for code, push in zip(_AXES[axis], (-value, value), strict=True):
        yield _Reading(part, code, push)
