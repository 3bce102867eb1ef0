"""Works a screen with the four directions and one button, as a gamepad must."""

from collections import deque

import pygame

from game.desktop.input.bindings import DIRECTIONS
from game.desktop.input.events import Action

DPAD = {action: getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{action.name}") for action in DIRECTIONS}


def routes(cursor):
    """The shortest run of directions from the focus to each control that they can reach."""
    start = cursor.focus
    found, waiting = {start: ()}, deque([start])
    while waiting:
        here = waiting.popleft()
        for action, direction in DIRECTIONS.items():
            cursor.focus = here
            cursor.move(*direction)
            if cursor.focus not in found:
                found[cursor.focus] = (*found[here], action)
                waiting.append(cursor.focus)
    cursor.focus = start
    return found


def by_gamepad(driver):
    """Plugs a pad in, and gives a function that presses controls with it."""
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    driver.step()

    def press(*control_ids):
        for control_id in control_ids:
            cursor = driver.scene.cursor
            for action in routes(cursor)[control_id]:
                driver.pad(DPAD[action])
            assert cursor.focus == control_id
            driver.pad(pygame.CONTROLLER_BUTTON_A)

    return press


def out_of_reach(driver):
    """The stops that real presses of the arrow keys do not reach from where the focus is.

    A screen may keep Left and Right for itself, so this may turn a page or move a slider.
    """
    cursor = driver.scene.cursor
    unseen = {control.id for control in cursor.controls if control.focusable} - {cursor.focus}
    waiting = [cursor.focus]
    while waiting and unseen:
        here = waiting.pop()
        for action in (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT):
            cursor.focus = here
            driver.post_key(action.name)
            driver.post_key(action.name, down=False)
            driver.step(0)
            if cursor.focus in unseen:
                unseen.remove(cursor.focus)
                waiting.append(cursor.focus)
    return unseen
