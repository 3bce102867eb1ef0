"""Shortcuts, keys that the desktop has renamed, and what screens say of keys."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_RALT

from game.desktop.input import keyboard
from game.desktop.input.bindings import KEYS
from game.desktop.scenes.match.pause import PauseScene
from game.storage.settings import FULL_SCREEN, MUTED, READ_ALOUD, TEXT_SIZE
from tests.window.cabbages.playing import small
from tests.window.snap.playing import at_table, new_moves
from tools.screens.front import open_line_up

CAPS, ESCAPE = pygame.KSCAN_CAPSLOCK, pygame.KSCAN_ESCAPE


def renamed(driver, place, key, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, scancode=place, key=key, mod=mod, unicode="")
    driver.step()


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keyboard, "ON_A_MAC", True)


@pytest.mark.parametrize("alt", [KMOD_LALT, KMOD_RALT | pygame.KMOD_NUM])
def test_alt_enter_fills_the_screen_and_plays_no_card(driver, alt):
    driver.open(small(1))
    driver.key("return")
    driver.settle()
    moves = driver.scene.director.record.moves
    driver.key("return", mod=alt)
    assert driver.context.settings[FULL_SCREEN]
    assert driver.scene.director.record.moves == moves


@pytest.mark.parametrize("mod", [KMOD_LGUI, KMOD_LCTRL, KMOD_LALT, KMOD_LCTRL | KMOD_LALT])
def test_a_shortcut_neither_slaps_nor_turns_nor_pauses(driver, mod):
    table = at_table(driver)
    driver.key("q", "space", "escape", "v", mod=mod)
    driver.wait(1500)
    assert (driver.scene, new_moves(table), driver.context.toast.text) == (table, [], None)


@pytest.mark.parametrize("mod", [KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_NUM])
def test_a_hand_on_shift_or_a_lock_blocks_no_slap(driver, mod):
    table = at_table(driver)
    driver.key("q", mod=mod)
    assert new_moves(table) == ["0 slap"]


def test_a_shortcut_is_not_taken_for_a_slap_key(driver):
    driver.click("super-snap", "more", "keys")
    claims = driver.scene.keys.claims
    driver.key("z", mod=KMOD_LGUI)
    driver.key("return", mod=KMOD_LALT)
    assert driver.scene.keys.claims == claims
    assert driver.context.settings[FULL_SCREEN]
    driver.key("lctrl", mod=KMOD_LCTRL)
    assert "changes other keys" in driver.context.toast.text


def test_a_shortcut_is_not_taken_for_a_new_binding(driver):
    driver.click("settings", "keys", "key-mute")
    driver.key("w", mod=KMOD_LCTRL)
    assert "cancel" in driver.controls
    assert not driver.context.settings[KEYS]


@pytest.mark.parametrize(
    ("place", "letter", "pastes"),
    [(pygame.KSCAN_PERIOD, "v", True), (pygame.KSCAN_V, "м", True), (pygame.KSCAN_V, "k", False)],
)
def test_paste_goes_by_the_letter_or_else_by_the_place(driver, monkeypatch, place, letter, pastes):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Jo")
    open_line_up(driver)
    driver.click("who", "edit-fox")
    renamed(driver, place, ord(letter), KMOD_LCTRL)
    assert ("Jo" in driver.texts) is pastes


def test_escape_is_where_the_desktop_has_put_it(driver):
    table = at_table(driver)
    renamed(driver, ESCAPE, pygame.K_CAPSLOCK)
    assert (driver.scene, driver.context.toast.text) == (table, None)
    renamed(driver, CAPS, pygame.K_ESCAPE)
    assert isinstance(driver.scene, PauseScene)


def test_a_swapped_escape_cancels_the_choice_of_a_key(driver):
    driver.click("settings", "keys", "key-mute")
    renamed(driver, ESCAPE, pygame.K_CAPSLOCK)
    assert "shortcuts" in driver.context.toast.text
    renamed(driver, CAPS, pygame.K_ESCAPE)
    assert "reset" in driver.controls
    assert not driver.context.settings[KEYS]


def test_caps_lock_as_backspace_rubs_out(driver):
    open_line_up(driver)
    driver.click("who", "edit-fox")
    driver.post(pygame.TEXTINPUT, text="Joe")
    renamed(driver, CAPS, pygame.K_BACKSPACE)
    assert "Jo" in driver.texts


@pytest.mark.parametrize(
    ("place", "key"), [(pygame.KSCAN_M, ord(",")), (pygame.KSCAN_INSERT, pygame.K_HOME)]
)
def test_a_stored_binding_keeps_its_place_in_another_layout(driver, place, key):
    driver.context.settings[KEYS] = {"mute": [place, "Old name"]}
    renamed(driver, place, key)
    assert driver.context.settings[MUTED]


@pytest.mark.parametrize("on_a_mac", [True, False])
@pytest.mark.parametrize(
    ("key", "mod", "setting"),
    [("f", KMOD_LCTRL, FULL_SCREEN), ("m", KMOD_LSHIFT, MUTED), ("r", KMOD_LSHIFT, READ_ALOUD)],
)
def test_a_mac_has_shortcuts_for_the_top_row(driver, monkeypatch, on_a_mac, key, mod, setting):
    monkeypatch.setattr(keyboard, "ON_A_MAC", on_a_mac)
    driver.key(key, mod=mod | KMOD_LGUI)
    assert driver.context.settings[setting] is on_a_mac


def test_a_mac_repeats_with_the_shortcut_that_it_names(driver, mac):
    driver.key("f8")
    assert "F7 or Cmd+R repeats" in driver.context.toast.text
    driver.wait(1000)
    driver.speech.heard.clear()
    driver.key("r", mod=KMOD_LGUI)
    assert driver.speech.heard


@pytest.mark.parametrize("size", TEXT_SIZE.choices)
def test_a_mac_names_its_shortcuts_beside_the_keys(driver, mac, size):
    driver.context.settings[TEXT_SIZE] = size
    for screen in ("settings", "keys"):
        driver.click(screen)
        for name in ("F8 or Shift+Cmd+R", "F9 or Shift+Cmd+M", "F11 or Ctrl+Cmd+F"):
            assert name in " ".join(driver.texts)
        assert not any(mark.clipped for mark in driver.app.screen.canvas.texts)


def test_the_pause_says_that_enter_plays_on_only_while_it_does(driver):
    table = at_table(driver)
    driver.key("escape", "down")
    assert "Enter" not in " ".join(driver.texts)
    driver.choose("settings")
    driver.key("escape")
    assert "Enter plays on." in " ".join(driver.texts)
    driver.key("return")
    assert driver.scene is table
