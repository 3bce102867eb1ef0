"""SDL's virtual joystick, through the code that reads real gamepads."""

import ctypes
import sys

import pygame
import pytest
from pygame._sdl2 import controller

from game.desktop.input.events import Action, Press
from game.desktop.input.pads import open_pad
from tests.window.snap.playing import at_table, new_moves
from tools.race_start import start_race

UNKNOWN, GAME_CONTROLLER = 0, 1
LOW, HIGH, TREMBLE = -32768, 32767, 1000
LEFT_Y, TRIGGERS = 1, (4, 5)


class VirtualPad:
    def __init__(self, driver, kind):
        self._driver = driver
        sdl = self._sdl = ctypes.CDLL(
            "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
        )
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = sdl.SDL_JoystickAttachVirtual(kind, 6, 15, int(kind == UNKNOWN))
        self._stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        driver.step()

    def set(self, part, number, value):
        """Gives what the game has read: a press as its action, a release as None."""
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(self._stick, number, value)
        devices = self._driver.context.devices
        before = len(devices.inbox)
        devices.poll()
        return [it.action if isinstance(it, Press) else None for it in list(devices.inbox)[before:]]

    def rewire(self, mapping):
        pad = controller.Controller(self._index)
        pad.set_mapping(pad.get_mapping() | mapping)

    def pull(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)


@pytest.fixture
def plug_in(monkeypatch, start_app):
    # A window that nobody sees never has the focus.
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    driver, plugged = start_app(), []
    driver.context.devices.pads._open = open_pad
    driver.context.devices.pads.start()

    def plug(kind=GAME_CONTROLLER):
        plugged.append(VirtualPad(driver, kind))
        return driver, plugged[-1]

    yield plug
    for pad in plugged:
        pad.pull()
    controller.quit()
    pygame.joystick.quit()


@pytest.mark.parametrize(
    ("kind", "part", "number", "down"),
    [
        (GAME_CONTROLLER, "Button", pygame.CONTROLLER_BUTTON_DPAD_DOWN, 1),
        (UNKNOWN, "Hat", 0, pygame.HAT_DOWN),
    ],
)
def test_a_direction_is_held_until_all_that_hold_it_let_go(plug_in, kind, part, number, down):
    _driver, pad = plug_in(kind)
    assert pad.set(part, number, down) == [Action.DOWN]
    assert [pad.set("Axis", LEFT_Y, value) for value in (TREMBLE, -TREMBLE, HIGH)] == [[]] * 3
    assert pad.set(part, number, 0) == []
    assert pad.set("Axis", LEFT_Y, TREMBLE) == [None]


def test_a_known_pad_is_read_by_its_layout(plug_in):
    _driver, pad = plug_in()
    pad.rewire({"lefty": "a3", "righty": "a1"})
    assert pad.set("Axis", 1, LOW) == []
    assert pad.set("Axis", 3, LOW) == [Action.UP]


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_a_trigger_slaps_once_however_it_wavers(plug_in, trigger):
    driver, pad = plug_in()
    table = at_table(driver)
    for value in (LOW, LOW + TREMBLE):
        assert pad.set("Axis", trigger, value) == []
    for value in (-10_000, -16_000, HIGH, LOW):
        pad.set("Axis", trigger, value)
        driver.step()
    assert new_moves(table) == ["0 slap"]


def test_a_trigger_can_be_chosen_as_a_slap_key(plug_in):
    driver, pad = plug_in()
    driver.click("super-snap", "more", "keys")
    driver.key("q")
    for value in (HIGH, LOW):
        pad.set("Axis", TRIGGERS[1], value)
    driver.click("done", "start")
    start_race(driver)
    driver.look()
    pad.set("Axis", TRIGGERS[1], HIGH)
    driver.step()
    assert "Pad 1 RT" in driver.texts
    assert driver.scene.director.record.moves[-1].startswith("1 slap")
