from random import Random

import pygame
import pytest

from game.desktop.graphics.pictures import Art
from game.desktop.input.bindings import Key, rebind
from game.desktop.input.events import Action, Button
from game.desktop.scenes.match.pause import PauseScene
from game.games.snap.desktop.keys import SLAP, TURN
from game.games.snap.desktop.setup.page import Setup
from game.storage.settings import FULL_SCREEN, MUTED
from game.text.animals import ANIMALS
from tests.window.snap.playing import mouse_button, pictures, plug, view
from tools.race_start import start_race
from tools.seats import seat, seat_people

A, B, DOWN = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in ("A", "B", "DPAD_DOWN"))


def labels(scene, role=SLAP):
    keys = scene.keys
    return [keys.label(keys.of(seat, role)) for seat in keys.people]


def test_the_default_keys(driver):
    seat_people(driver, 7)
    driver.click("super-snap")
    assert labels(driver.scene) == ["Q", "P", "M", "X", "G", "4", "8"]


def test_a_key_and_a_mouse_button_are_kept_for_next_time(start_app):
    driver = start_app()
    driver.click("super-snap", "more", "keys")
    driver.key("z")
    mouse_button(driver, 3)
    driver = start_app()
    driver.click("super-snap", "start")
    start_race(driver)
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
    driver.click("super-snap", "more", "keys")
    driver.key(key)
    assert why in driver.context.toast.text
    assert labels(driver.scene) == ["Q", "P"]
    assert not driver.context.settings[MUTED]
    assert not driver.context.settings[FULL_SCREEN]


def test_the_lobby_refuses_the_left_mouse_button(driver):
    driver.click("super-snap", "more", "keys", (2, 300))
    assert "left mouse button" in driver.context.toast.text


def test_a_stray_key_makes_no_player_and_changes_no_key(driver):
    driver.click("super-snap", "more", "keys")
    driver.key(*"qpa")
    assert labels(driver.scene) == ["Q", "P"]
    assert driver.context.toast.text.startswith("A is nobody’s key.")
    assert len(driver.context.profiles.all()) == 2


def test_everyone_keeps_their_key_whoever_joins_or_leaves(driver):
    rng, keys = Random(1), {}
    driver.click("super-snap")
    for _evening in range(30):
        animals = rng.sample(list(ANIMALS)[:7], rng.randint(2, 7))
        seat(driver, *animals)
        for animal, key in zip(animals, labels(driver.scene), strict=True):
            assert keys.setdefault(animal, key) == key
    assert sorted(keys.values()) == sorted("QPMXG48")


def test_of_two_with_one_key_the_second_is_told_and_keeps_it_for_next_time(driver):
    profiles = driver.context.profiles
    for animal in ("fox", "owl"):
        profiles.keep(profiles.of(animal).with_habit(SLAP, ["key", pygame.KSCAN_Z, 0]))
    seat(driver, "fox", "owl")
    driver.click("super-snap")
    assert driver.context.toast.text == "Z is taken, so Owl has P this time."
    seat(driver, "owl", "cat")
    assert labels(driver.scene) == ["Z", "P"]


def test_second_keys(driver):
    driver.click("super-snap", "more", "keys", "turning-own")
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
    driver.click("super-snap", "more", "keys")
    driver.pad(A)
    driver.pad(B)
    driver.pad(B)
    assert isinstance(driver.scene, Setup)
    driver.click("start")
    start_race(driver)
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
    driver.click("super-snap", "more", "keys")
    lobby = driver.scene
    driver.key("q")
    for button in (A, A):
        driver.pad(button)
    assert driver.scene is lobby
    driver.pad(DOWN)
    driver.pad(A)
    assert isinstance(driver.scene, Setup)


def test_pressing_together_reveals_a_blocked_key(driver):
    seat_people(driver, 3)
    driver.click("super-snap", "more", "keys", "test-keys")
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


def test_each_animal_sits_on_its_key_and_the_key_shows_while_it_is_asked_for(driver):
    def fox():
        return [box for it, box in pictures(driver) if it == Art("avatars/fox-calm")][-1].centre

    driver.click("super-snap", "more", "keys")
    on_q = fox()
    assert "?" not in driver.texts
    driver.key("a")
    driver.settle()
    assert (fox()[0] > on_q[0], fox()[1] - on_q[1]) == (True, pytest.approx(38, abs=2))
