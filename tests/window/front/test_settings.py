import pygame
import pytest

from game.desktop.input import bindings
from game.desktop.input.events import Action
from game.desktop.scenes.menu import MenuScene
from game.storage import settings as stored
from tools.screens.front import open_line_up


@pytest.mark.parametrize(
    ("control", "setting", "value"),
    [
        ("text_size-more", stored.TEXT_SIZE, 125),
        ("pace-less", stored.PACE, "slow"),
        ("high_contrast", stored.HIGH_CONTRAST, True),
        ("reduced_motion", stored.REDUCED_MOTION, True),
        ("full_screen", stored.FULL_SCREEN, True),
        ("effects_volume-more", stored.EFFECTS_VOLUME, 80),
        ("voice_volume-less", stored.VOICE_VOLUME, 90),
        ("muted", stored.MUTED, True),
        ("read_aloud", stored.READ_ALOUD, True),
    ],
)
def test_every_setting_is_kept(driver, start_app, control, setting, value):
    driver.click("settings", control)
    assert start_app().context.settings[setting] == value


def test_a_new_volume_is_heard_at_once(driver, monkeypatch):
    heard, settings = [], driver.context.settings
    audio = driver.context.audio
    monkeypatch.setattr(audio, "play", lambda _: heard.append(settings[stored.EFFECTS_VOLUME]))
    monkeypatch.setattr(audio, "say", lambda _: heard.append(settings[stored.VOICE_VOLUME]))
    driver.click("settings", "effects_volume-less")
    assert heard[-1] == 60
    driver.click("voice_volume-less")
    assert heard[-1] == 90


@pytest.mark.parametrize("path", [(), ("settings",), ("settings", "keys")])
def test_text_size_makes_every_word_larger(driver, path):
    def widths():
        canvas = driver.app.screen.canvas
        lines = {mark.text: canvas.stamps[mark.stamp].source for mark in canvas.texts}
        return {text: line.width * line.height for text, line in lines.items()}

    driver.click(*path)
    normal = widths()
    driver.context.settings[stored.TEXT_SIZE] = 150
    driver.key("a")
    growth = [(area / normal[text]) ** 0.5 for text, area in widths().items() if text in normal]
    assert min(growth) > 1.05
    assert sum(growth) / len(growth) > 1.3


def test_high_contrast_takes_the_scenery_away(driver):
    driver.click("settings", "high_contrast")
    picture = driver.picture()
    assert {tuple(picture.get_at((x, 3))) for x in range(960)} == {(0, 0, 0, 255)}
    assert picture.get_at((30, 300)) == pygame.Color("white")
    assert {mark.colour for mark in driver.app.screen.canvas.texts} == {"#000000"}


def rebind(driver, action, key):
    driver.click("settings", "keys", f"key-{action}")
    driver.key(key)


def test_a_new_key_replaces_the_old_one_and_is_kept(driver, start_app):
    rebind(driver, "mute", "m")
    driver = start_app()
    driver.key("f9")
    assert not driver.context.settings[stored.MUTED]
    driver.key("m")
    assert driver.context.settings[stored.MUTED]
    assert driver.context.devices.key_actions()[pygame.KSCAN_M] is Action.MUTE


@pytest.mark.parametrize("key", ["down", "f9", "f8", "tab", "return", "lshift"])
def test_a_key_that_is_in_use_is_refused(driver, key):
    rebind(driver, "up", key)
    assert driver.context.toast.text
    assert "cancel" in driver.controls
    assert bindings.key_actions(driver.context.settings) == bindings.KEY_ACTIONS
    assert not driver.context.settings[stored.MUTED]


def test_tab_enter_and_escape_always_lead_to_the_reset(driver):
    driver.click("settings", "keys")
    for action, letter in zip(bindings.STANDARD_KEYS, "abcdefghij", strict=True):
        driver.choose(f"key-{action.name.lower()}")
        driver.key(letter)
    assert len(driver.context.settings[bindings.KEYS]) == 10
    driver.key("escape", "escape")
    assert isinstance(driver.scene, MenuScene)
    driver.choose("settings", "keys", "reset")
    assert bindings.key_actions(driver.context.settings) == bindings.KEY_ACTIONS


@pytest.mark.parametrize(
    "keys", [{"up": 5}, {"up": [4]}, {"mute": [40, "Return"]}, {"up": [4, "A"], "down": [4, "A"]}]
)
def test_stored_keys_that_make_no_sense_are_ignored(driver, keys):
    driver.context.settings[bindings.KEYS] = keys
    assert bindings.key_actions(driver.context.settings) == bindings.KEY_ACTIONS


def test_a_bound_letter_still_types_in_a_text_field(driver):
    rebind(driver, "back", "m")
    open_line_up(driver)
    driver.click("who", "edit-fox")
    driver.key("m")
    assert driver.scene.typing
