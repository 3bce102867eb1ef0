import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.desktop.audio import Audio
from game.desktop.scenes.settings.page import SettingsScene
from game.desktop.ui.compositor import paint_stamps
from game.host.clock import MatchClock
from game.storage.settings import HIGH_CONTRAST, MUTED
from tools.screens.front import open_line_up


@pytest.mark.parametrize("stark", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (2, 900), (900, 3), (333, 187), (3840, 2160)])
def test_any_window_size_is_survived_in_mid_animation(driver, size, stark):
    driver.context.settings[HIGH_CONTRAST] = stark
    open_line_up(driver)
    driver.choose("who", "edit-fox")
    driver.post(pygame.TEXTINPUT, text="שרה🦄\U0010fffd")
    assert driver.scene.motion.busy
    driver.resize(size)
    assert driver.picture().size == size
    driver.resize((960, 540))
    driver.settle()
    whole = pygame.Surface((960, 540))
    shown = driver.picture()
    paint_stamps(whole, driver.app.screen.canvas.stamps)
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_on_a_scaled_display_everything_fits_and_clicks_land(start_app, monkeypatch, scale):
    pixels = round(1000 * scale), round(540 * scale)
    driver = start_app(size=pixels)
    real = driver.window._window
    # Such a display counts the window and the pointer in units, and its surface in pixels.
    scaled = SimpleNamespace(
        id=real.id, size=(1000, 540), get_surface=real.get_surface, destroy=real.destroy
    )
    monkeypatch.setattr(driver.window, "_window", scaled)
    viewport = driver.app.screen.viewport
    assert viewport.to_pixels((0, 0)) == (20 * scale, 0)
    assert viewport.to_pixels((960, 540)) == (980 * scale, 540 * scale)
    box = driver.controls["settings"].box
    driver.post(pygame.MOUSEBUTTONDOWN, button=1, pos=(20 + box.right - 2, box.bottom - 2))
    driver.step()
    assert isinstance(driver.scene, SettingsScene)


def test_nothing_is_drawn_while_nothing_moves(driver, monkeypatch):
    driver.click("settings")
    driver.hover("keys")
    driver.settle()
    assert driver.app.step()
    calls = []
    monkeypatch.setattr(driver.scene, "draw", calls.append)
    monkeypatch.setattr(driver.window, "flip", lambda: calls.append("flip"))
    for _ in range(100):
        driver.time += 25
        driver.post(pygame.MOUSEMOTION, pos=driver.pixel("keys"))
        assert not driver.app.step()
    assert calls == []


def test_a_stall_costs_no_match_time_and_skips_no_cue(driver):
    clock, played = MatchClock(driver.context.now), []
    clock.resume()
    driver.scene.cues.add(hold=1000)
    driver.scene.cues.add(lambda: played.append(clock.now()))
    driver.step(100)
    driver.step(5000)
    assert (clock.now(), played) == (100, [])
    driver.wait(1000)
    assert played == [1100]


def test_without_a_sound_device_voices_still_take_their_time(driver, monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    audio = Audio(driver.context.settings)
    audio.start()
    assert pygame.mixer.get_init() is None
    audio.play("slap")
    assert audio.say("ready") > 500
    audio.hush()
    audio.toggle_mute()
    assert driver.context.settings[MUTED]
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_game_says_so_in_one_line(tmp_path):
    env = {"PATH": os.environ["PATH"], "KITCHEN_TABLE_HOME": str(tmp_path)}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-m", "game"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "Kitchen Table needs a display, and none could be opened.\n"


def test_a_click_on_a_warning_sends_it_away_and_presses_nothing_beneath(driver):
    driver.click("koffer-packen")
    set_up = driver.scene
    driver.context.disk.notices.append("A file is damaged, and this says so at some length.")
    driver.step()
    driver.look()
    with driver.too_early():
        driver.click("lesson", "lesson")
    assert driver.scene is set_up
    driver.wait(400)
    assert driver.context.toast.text is None
    driver.click("lesson")
    assert driver.scene is not set_up
