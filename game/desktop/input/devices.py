"""Reads pygame's queue, stamping each press as it arrives."""

from collections import deque
from collections.abc import Callable, Mapping
from time import sleep

import pygame

from game.desktop.input.bindings import DIRECTIONS, KEY_ACTIONS, PAD_ACTIONS
from game.desktop.input.events import (
    BACKSPACE,
    Action,
    Button,
    FileDropped,
    FingerDown,
    Input,
    PointerMoved,
    Press,
    Release,
    Typed,
    WindowChange,
)
from game.desktop.input.keyboard import key_press
from game.desktop.input.pads import Pads
from game.desktop.native import sdl_window

REPEAT_AFTER, REPEAT_EVERY = 420, 95
# No event tells of a gamepad's button, so with one plugged in SDL is asked this often.
NAP_MS = 25

_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_PAD_EVENTS = {
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYHATMOTION,
    pygame.JOYAXISMOTION,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}
_WINDOW_CHANGES = {
    pygame.QUIT: WindowChange.CLOSED,
    pygame.WINDOWCLOSE: WindowChange.CLOSED,
    pygame.WINDOWFOCUSLOST: WindowChange.FOCUS_LOST,
    pygame.WINDOWMINIMIZED: WindowChange.FOCUS_LOST,
    pygame.WINDOWSIZECHANGED: WindowChange.NEEDS_PAINT,
    pygame.WINDOWEXPOSED: WindowChange.NEEDS_PAINT,
}


class Devices:
    """A button that is held down presses once. Directions and Backspace repeat, and say so."""

    def __init__(
        self,
        now: Callable[[], float],
        pads: Pads,
        key_actions: Callable[[], Mapping[int, Action]] = lambda: KEY_ACTIONS,
    ) -> None:
        self.key_actions = key_actions
        """The keys that run the game, by scancode."""
        self.pads = pads
        self.inbox: deque[Input] = deque()
        self.held: set[Button] = set()
        self._now = now
        self._touched = False
        self._repeat: tuple[Press, float] | None = None

    @property
    def touch_screen(self) -> bool:
        """Some systems tell of one only when it is first touched."""
        return self._touched or sdl_window.has_touch_screen()

    def poll(self) -> None:
        """Cheap enough to call between the steps of a frame."""
        events = pygame.event.get()
        stamp = self._now()
        for event in events:
            self._read(event, stamp)
        if self._repeat is not None and stamp >= self._repeat[1]:
            press = self._repeat[0]._replace(stamp=stamp, repeated=True)
            self._repeat = press, stamp + REPEAT_EVERY
            self.inbox.append(press)

    def wait(self, milliseconds: float) -> None:
        """Sleeps for so long at most, and polls. Where the system allows, input ends the sleep."""
        whole = int(milliseconds)
        if self.pads.connected or not whole or not sdl_window.wait_for_event(whole):
            sleep(min(milliseconds, NAP_MS) / 1000)
        self.poll()

    def _read(self, event: pygame.Event, stamp: float) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN:
            self._down(key_press(event, stamp, self.key_actions()))
        elif kind == pygame.KEYUP:
            self._up(Release(Button("key", event.scancode)))
        elif kind == pygame.MOUSEBUTTONDOWN and event.button not in _WHEEL_BUTTONS:
            button, by_finger = Button("mouse", event.button), getattr(event, "touch", False)
            self.inbox.append(Press(button, stamp, pixel=event.pos, by_finger=by_finger))
            self.held.add(button)
        elif kind == pygame.FINGERDOWN and not sdl_window.is_touchpad(event.touch_id):
            self._touched = True
            self.inbox.append(FingerDown(event.x, event.y, stamp))
        elif kind == pygame.MOUSEBUTTONUP:
            by_finger = getattr(event, "touch", False)
            self._up(Release(Button("mouse", event.button), event.pos, by_finger))
        elif kind in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
            self.inbox.append(PointerMoved(getattr(event, "pos", None)))
        elif kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.inbox.append(Typed(event.text, final=kind == pygame.TEXTINPUT))
        elif kind == pygame.DROPFILE:
            self.inbox.append(FileDropped(event.file))
        elif kind in _WINDOW_CHANGES:
            if _WINDOW_CHANGES[kind] is WindowChange.FOCUS_LOST:
                self._let_go(lambda button: button.device != "pad")
            self.inbox.append(_WINDOW_CHANGES[kind])
        else:
            self._read_pad(event, stamp)

    def _read_pad(self, event: pygame.Event, stamp: float) -> None:
        if event.type in _PAD_EVENTS:
            for button, down in self.pads.changes(event):
                if down:
                    self._down(Press(button, stamp, PAD_ACTIONS.get(button.code)))
                else:
                    self._up(Release(button))
        elif event.type == pygame.JOYDEVICEADDED and (new := self.pads.plug(event.device_index)):
            self.inbox.append(new)
        elif event.type == pygame.JOYDEVICEREMOVED and (
            gone := self.pads.unplug(event.instance_id)
        ):
            slot = gone.pad
            self._let_go(lambda button: button.device == "pad" and button.pad == slot)
            self.inbox.append(gone)

    def _down(self, press: Press) -> None:
        if press.button not in self.held:
            self.held.add(press.button)
            self.inbox.append(press)
            repeats = press.action in DIRECTIONS or press.meaning == BACKSPACE
            self._repeat = (press, press.stamp + REPEAT_AFTER) if repeats else None

    def _up(self, release: Release) -> None:
        if release.button in self.held:
            self.held.remove(release.button)
            self.inbox.append(release)
            if self._repeat is not None and self._repeat[0].button == release.button:
                self._repeat = None

    def _let_go(self, affected: Callable[[Button], bool]) -> None:
        for button in [button for button in self.held if affected(button)]:
            self._up(Release(button))
