"""What Windows, macOS and Wayland do differently. A system that is not at hand is acted."""

import ctypes
import os
import platform
import stat
import sys
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from game.desktop.full_screen import PATIENCE_MS, RETRIES
from game.desktop.native import folders, wayland, windows
from game.desktop.scenes.files import FileBrowser
from game.desktop.window import Window
from game.storage.settings import FULL_SCREEN
from tools.screens.history import own_folder

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


class Overlooking:
    """A window whose first few requests for the full screen are lost."""

    def __init__(self, window, lost):
        self.real, self.lost, self.asked = window, lost, 0

    def __getattr__(self, name):
        return getattr(self.real, name)

    def set_fullscreen(self, desktop):
        self.asked += 1
        if self.asked > self.lost:
            self.real.set_fullscreen(desktop)


@pytest.mark.parametrize(("lost", "asked", "grown"), [(0, 1, True), (1, 2, True), (9, 3, False)])
def test_a_window_that_was_left_small_asks_again(driver, lost, asked, grown):
    system = driver.window._window = Overlooking(driver.window._window, lost)
    driver.key("f11")
    driver.wait(3 * RETRIES * PATIENCE_MS)
    assert (system.asked, driver.window.surface.size != (960, 540)) == (asked, grown)


def test_the_setting_follows_a_macs_green_button(driver, monkeypatch):
    settings = driver.context.settings

    def cocoa_says(in_space):
        monkeypatch.setattr(Window, "in_own_space", in_space)
        driver.step()
        return settings[FULL_SCREEN]

    assert [cocoa_says(True), cocoa_says(False)] == [True, False]
    driver.key("f11")
    # Cocoa takes its time over our own request, which must not be undone meanwhile.
    assert [cocoa_says(False), cocoa_says(True), cocoa_says(False)] == [True, True, False]


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Acts a GNOME that has only the named parts of libdecor."""
    real_load = ctypes.CDLL
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME")
    monkeypatch.delenv("LIBDECOR_PLUGIN_DIR", raising=False)
    monkeypatch.setattr(wayland, "_PREFIXES", [tmp_path])
    plugins = tmp_path / f"lib/{platform.machine()}-linux-gnu/libdecor/plugins-1"
    plugins.mkdir(parents=True)

    def install(*parts):
        def load(name, *more, **options):
            if "libdecor" not in str(name):
                return real_load(name, *more, **options)
            if "library" not in parts:
                raise OSError(name)
            return Mock()

        monkeypatch.setattr(ctypes, "CDLL", load)
        if "plugin" in parts:
            (plugins / "libdecor-cairo.so").touch()

    return install


@pytest.mark.parametrize(
    ("video", "desktop", "parts", "lacks"),
    [
        ("wayland", "ubuntu:GNOME", [], True),
        ("wayland", "GNOME", ["library"], True),
        ("wayland", "GNOME", ["plugin"], True),
        ("wayland", "GNOME", ["library", "plugin"], False),
        ("wayland", "KDE", [], False),
        ("x11", "GNOME", [], False),
    ],
)
def test_only_some_desktops_need_libdecor(install, monkeypatch, video, desktop, parts, lacks):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    install(*parts)
    assert wayland.lacks_title_bar(video) == lacks


def test_a_named_folder_of_plugins_replaces_the_usual_ones(install, monkeypatch, tmp_path):
    install("library", "plugin")
    monkeypatch.setenv("LIBDECOR_PLUGIN_DIR", f"{tmp_path / 'gone'}{os.pathsep}{tmp_path}")
    assert wayland.lacks_title_bar("wayland")
    (tmp_path / "libdecor-gtk.so").touch()
    assert not wayland.lacks_title_bar("wayland")


@pytest.mark.usefixtures("driver")
@pytest.mark.parametrize(("parts", "maximised"), [([], True), (["plugin"], False)])
def test_a_window_without_a_title_bar_opens_maximised(install, monkeypatch, parts, maximised):
    install("library", *parts)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "wayland")
    # Without a window manager nothing is maximised, so the request is all there is to see.
    monkeypatch.setattr(pygame, "Window", opening := Mock(wraps=pygame.Window))
    Window().close()
    assert opening.call_args.kwargs["maximized"] == maximised


def test_the_browser_reaches_every_drive_and_saves_in_none_of_that_list(driver, monkeypatch):
    folder = own_folder(driver)
    drives = [folder / f"drive {letter}" for letter in "CDEFGHIJKLMNOP"]
    drives[-1].mkdir()
    monkeypatch.setattr(windows, "drives", lambda: drives)
    picked = []
    driver.context.scenes.push(FileBrowser(driver.context, "Pick", picked.append))
    driver.step()
    driver.click(next(name for name, it in driver.controls.items() if it.label == "Drives"))
    assert "here" not in driver.controls
    assert driver.controls["up"].refusal
    driver.click(f"entry-{drives[0]}")
    assert "cannot be opened" in driver.context.toast.text
    driver.click("page-next", f"entry-{drives[-1]}", "here")
    assert picked == drives[-1:]
    assert folders.above(Path(drives[0].anchor)) == folders.ALL_DRIVES


def test_the_systems_own_folders_are_not_listed(tmp_path):
    for name in ("$RECYCLE.BIN", "$Recycle.Bin", "System Volume Information", "lost+found", "Oma"):
        (tmp_path / name).mkdir(exist_ok=True)
    assert [entry.name for entry in folders.listing(tmp_path)] == ["Oma"]


@windows_only
def test_windows_has_drives_and_hides_by_attribute(tmp_path):
    assert Path(tmp_path.anchor) in windows.drives()
    (tmp_path / "AppData").mkdir()
    ctypes.windll.kernel32.SetFileAttributesW(str(tmp_path / "AppData"), stat.FILE_ATTRIBUTE_HIDDEN)
    assert folders.listing(tmp_path) == []


@windows_only
def test_the_folder_of_dlls_is_set_aside_only_while_a_program_starts(tmp_path):
    kernel = ctypes.windll.kernel32

    def folder():
        found = ctypes.create_unicode_buffer(1000)
        kernel.GetDllDirectoryW(len(found), found)
        return found.value

    kernel.SetDllDirectoryW(str(tmp_path))
    with windows.system_libraries():
        meanwhile = folder()
    afterwards = folder()
    kernel.SetDllDirectoryW(None)
    assert (meanwhile, afterwards) == ("", str(tmp_path))
