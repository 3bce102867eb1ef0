from types import SimpleNamespace

import pygame
import pytest

from game.desktop.input.devices import REPEAT_AFTER, Devices
from game.desktop.input.events import Action, PadChanged, Press, Release
from game.desktop.input.pads import Pad, Pads


@pytest.fixture
def rig(new_canvas):
    """Pad n is of model n % 10, and SDL knows the layout of all but model 9."""
    pygame.event.clear()
    rig = SimpleNamespace(time=0)
    pads = Pads(lambda index: Pad(index, str(index % 10), mapped=index % 10 != 9))
    devices = Devices(lambda: rig.time, pads)

    def send(kind=None, **attributes):
        if kind:
            pygame.event.post(pygame.Event(kind, attributes))
        devices.poll()
        return [devices.inbox.popleft() for _ in range(len(devices.inbox))]

    rig.send = send
    rig.key = lambda code, kind=pygame.KEYDOWN, mod=0: send(
        kind, scancode=code, key=0, mod=mod, unicode=""
    )
    rig.plug = lambda index: send(pygame.JOYDEVICEADDED, device_index=index)
    rig.pull = lambda index: send(pygame.JOYDEVICEREMOVED, instance_id=index)
    return rig


def test_a_held_key_presses_once(rig):
    assert len(rig.key(pygame.KSCAN_A)) == 1
    rig.time = 5000
    assert rig.key(pygame.KSCAN_A) == []
    rig.key(pygame.KSCAN_A, pygame.KEYUP)
    assert [press.stamp for press in rig.key(pygame.KSCAN_A)] == [5000]


def test_a_held_direction_repeats_until_it_is_let_go(rig):
    rig.key(pygame.KSCAN_LEFT)
    rig.time = REPEAT_AFTER - 1
    assert rig.send() == []
    rig.time += 1
    assert [(press.action, press.repeated) for press in rig.send()] == [(Action.LEFT, True)]
    rig.key(pygame.KSCAN_LEFT, pygame.KEYUP)
    rig.time += 1000
    assert rig.send() == []


def test_shift_turns_tab_round(rig):
    assert rig.key(pygame.KSCAN_TAB, mod=pygame.KMOD_LSHIFT)[0].action is Action.PREVIOUS


def test_no_key_sticks_when_the_window_loses_the_focus(rig):
    rig.key(pygame.KSCAN_A)
    assert isinstance(rig.send(pygame.WINDOWFOCUSLOST)[0], Release)
    assert len(rig.key(pygame.KSCAN_A)) == 1


def test_a_pad_added_or_pulled_twice_counts_once(rig):
    assert [rig.plug(1), rig.plug(1)] == [[PadChanged(0, True)], []]
    assert [rig.pull(1), rig.pull(1)] == [[PadChanged(0, False)], []]
    assert rig.send(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=0) == []


def test_a_pad_gets_its_slot_back(rig):
    for act, index in ((rig.plug, 1), (rig.plug, 2), (rig.pull, 1), (rig.pull, 2)):
        act(index)
    assert [rig.plug(12), rig.plug(11)] == [[PadChanged(1, True)], [PadChanged(0, True)]]


def test_pulling_a_pad_lets_go_of_its_buttons(rig):
    rig.plug(1)
    rig.send(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert [type(event) for event in rig.pull(1)] == [Release, PadChanged]
    rig.time = 5000
    assert rig.send() == []


def test_a_button_is_heard_once_whether_or_not_the_layout_is_known(rig):
    rig.plug(1)
    rig.plug(9)
    assert rig.send(pygame.JOYBUTTONDOWN, instance_id=1, button=3) == []
    assert rig.send(pygame.JOYBUTTONDOWN, instance_id=9, button=0)[0].action is Action.CONFIRM
    assert rig.send(pygame.JOYHATMOTION, instance_id=9, value=(0, 1))[0].action is Action.UP


def test_a_stick_does_not_chatter_at_the_edge(rig):
    rig.plug(1)
    events = [
        event
        for value in (0.7, 0.55, 0.65, 0.5, 0.9, 0.1, 0.8)
        for event in rig.send(
            pygame.CONTROLLERAXISMOTION, instance_id=1, axis=0, value=value * 32767
        )
    ]
    assert [type(event) for event in events] == [Press, Release, Press]
