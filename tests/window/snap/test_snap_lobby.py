import pygame
import pytest

from game.desktop.input.bindings import Key, rebind
from game.desktop.input.events import Action, Button
from game.desktop.scenes.match.pause import PauseScene
from game.games.snap.desktop.keys import SLAP, TURN
from game.games.snap.desktop.setup.page import Setup
from game.storage.settings import FULL_SCREEN, MUTED
from tests.window.snap.playing import mouse_button, plug, view

A, B, DOWN = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("A", "B", "DPAD_DOWN"))


def labels(scene, role=SLAP):
    keys = scene.keys
    return [keys.label(keys.of(seat, role)) for seat in keys.people]


def test_the_default_keys(driver):
    driver.click("super-snap", *["add"] * 5)
    assert labels(driver.scene) == ["Q", "P", "M", "X", "G", "4", "8"]


def test_a_key_and_a_mouse_button_are_kept_for_next_time(start_app):
    driver = start_app()
    driver.click("super-snap", "keys")
    driver.key("z")
    mouse_button(driver, 3)
    driver = start_app()
    driver.click("super-snap", "start")
    assert labels(driver.scene) == ["Z", "Right click"]
    mouse_button(driver, 3)
    assert driver.scene.director.record.moves[-1].startswith("1 slap")


@pytest.mark.parametrize(
    ("key", "why"),
    [
        *((key, "runs the game") for key in ("space", "return", "escape", "f11", "f9", "tab")),
        *((key, "changes other keys") for key in ("lshift", "rctrl", "lalt", "capslock")),
        ("p", "Frog has P already"),
    ],
)
def test_the_lobby_refuses(driver, key, why):
    driver.click("super-snap", "keys")
    driver.key(key)
    assert why in driver.context.toast.text
    assert labels(driver.scene) == ["Q", "P"]
    assert not driver.context.settings[MUTED]
    assert not driver.context.settings[FULL_SCREEN]


def test_the_lobby_refuses_the_left_mouse_button(driver):
    driver.click("super-snap", "keys", (2, 300))
    assert "left mouse button" in driver.context.toast.text


def test_a_free_key_seats_a_newcomer_until_the_table_is_full(driver):
    driver.click("super-snap", "keys")
    driver.key(*"qpasdfgh")
    assert labels(driver.scene) == list("QPASDFG")
    assert "full" in driver.context.toast.text


def test_second_keys(driver):
    driver.click("super-snap", "keys", "turning-own")
    driver.key(*"aslk")
    driver.click("done", "start")
    assert (labels(driver.scene), labels(driver.scene, TURN)) == (["A", "L"], ["S", "K"])


@pytest.mark.parametrize("habit", [["key", 19, 0], ["key", 44, 0], ["key", -3, 0], "Q", [1, 2]])
def test_a_kept_key_that_clashes_or_is_garbled_leaves_everyone_a_key(driver, habit):
    profiles = driver.context.profiles
    profiles.keep(profiles.of("fox").with_habit(SLAP, habit))
    driver.click("super-snap")
    assert sorted(labels(driver.scene)) == ["P", "Q"]


def test_a_default_key_gives_way_to_a_rebound_one(driver):
    assert rebind(driver.context.settings, Action.MUTE, Key(pygame.KSCAN_P, "P")) is None
    driver.click("super-snap")
    assert labels(driver.scene) == ["Q", "M"]


def test_a_gamepad_joins_leaves_the_lobby_and_keeps_its_seat_when_pulled(driver):
    plug(driver)
    driver.click("super-snap", "keys")
    driver.pad(A)
    driver.pad(B)
    driver.pad(B)
    assert isinstance(driver.scene, Setup)
    driver.click("start")
    table = driver.scene
    plug(driver)
    assert labels(table) == ["Pad 1 A", "P"]
    driver.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    driver.step()
    assert isinstance(driver.scene, PauseScene)
    assert labels(table) == ["Q", "P"]
    plug(driver)
    driver.pad(A)
    driver.wait(1600)
    assert table.keys.of(0) == Button("pad", A, 0)
    driver.pad(pygame.CONTROLLER_BUTTON_X)
    driver.wait(1300)
    assert len(view(table).pile) == 1


def test_trying_a_gamepads_a_does_not_press_done_until_the_focus_has_moved(driver):
    plug(driver)
    driver.click("super-snap", "keys")
    lobby = driver.scene
    driver.key("q")
    for button in (A, A):
        driver.pad(button)
    assert driver.scene is lobby
    driver.pad(DOWN)
    driver.pad(A)
    assert isinstance(driver.scene, Setup)


def test_pressing_together_reveals_a_blocked_key(driver):
    driver.click("super-snap", "add", "keys", "test-keys")
    for key in "qp":
        driver.post_key(key)
    driver.wait(1200)
    assert [text for text in driver.texts if text in ("Heard", "Blocked?")] == [
        "Heard",
        "Heard",
        "Blocked?",
    ]
    assert "Owl’s key did not get through. Choose another." in driver.texts
    driver.post_key("m")
    driver.wait(300)
    assert "Every key came through. Nobody can be blocked." in driver.texts
