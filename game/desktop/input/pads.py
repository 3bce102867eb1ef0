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
# A stick must come well back before it counts again, or it would chatter at the edge.
_PUSHED, _CENTRED = 0.6, 0.35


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
        return PadChanged(slot, True)

    def unplug(self, instance: int) -> PadChanged | None:
        entry = self._plugged.pop(instance, None)
        return PadChanged(entry[0], False) if entry else None

    def changes(self, event: pygame.Event) -> Iterator[tuple[Button, bool]]:
        """The buttons that `event` shows to be down or up."""
        if event.instance_id not in self._plugged:
            return
        slot, pad = self._plugged[event.instance_id]
        kind = event.type
        if kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            yield Button("pad", event.button, slot), kind == pygame.CONTROLLERBUTTONDOWN
        elif kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and not pad.mapped:
            yield Button("pad", event.button, slot), kind == pygame.JOYBUTTONDOWN
        elif kind == pygame.JOYHATMOTION and not pad.mapped:
            yield from _directions(slot, 0, event.value[0])
            yield from _directions(slot, 1, -event.value[1])
        elif kind == pygame.JOYAXISMOTION and event.axis < len(_AXES):
            yield from _directions(slot, event.axis, event.value)


def _directions(slot: int, axis: int, value: float) -> Iterator[tuple[Button, bool]]:
    for code, push in zip(_AXES[axis], (-value, value), strict=True):
        if not _CENTRED < push < _PUSHED:
            yield Button("pad", code, slot), push >= _PUSHED
