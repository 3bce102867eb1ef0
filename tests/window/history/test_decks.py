import sys

import pygame
import pytest

from game.desktop.scenes.files import FileBrowser
from game.desktop.scenes.setup.deck_picker import DeckPicker
from game.desktop.scenes.setup.decks import chosen_deck, deck_options
from rules.deck_file import deck_option, standard_deck
from tools.screens.history import own_folder


@pytest.fixture
def copy(driver):
    """The built-in deck's file, saved from the picker, which is still open."""
    folder = own_folder(driver)
    driver.context.scenes.push(DeckPicker(driver.context))
    driver.step()
    driver.choose("copy", "here", "ok")
    return folder / "my-deck.toml"


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_an_edited_copy_becomes_the_deck_and_stays_so(driver, copy, start_app):
    assert deck_options(driver.context) == {}
    edit(copy, "jokers = 3", "jokers = 1")
    driver.click("add", "entry-my-deck.toml")
    assert "72 cards" in driver.texts
    copy.unlink()
    context = start_app().context
    assert len(chosen_deck(context).cards) == 72
    assert deck_option(deck_options(context)) == chosen_deck(context)


def test_a_deck_dropped_twice_on_the_menu_is_kept_once(driver, copy):
    for _twice in range(2):
        driver.key("escape")
        driver.post(pygame.DROPFILE, file=str(copy))
        driver.step()
    decks = [name for name in driver.controls if name.startswith("deck-")]
    assert decks == ["deck-", "deck-my-deck.toml"]


def test_a_faulty_file_is_refused_with_its_line(driver, copy):
    edit(copy, "#B82A6E", "pink")
    line = copy.read_text().splitlines().index('colour = "pink"') + 1
    driver.click("add", "entry-my-deck.toml")
    assert f"Line {line}: " in driver.scene.text
    assert "pink" in driver.scene.text
    assert not (driver.context.disk.home / "decks").exists()


def test_a_kept_deck_that_is_spoiled_is_named_and_not_used(driver, copy):
    edit(copy, "jokers = 3", "jokers = 1")
    driver.click("add", "entry-my-deck.toml")
    (driver.context.disk.home / "decks" / copy.name).write_text("name = ")
    assert chosen_deck(driver.context) == standard_deck()
    assert deck_options(driver.context) == deck_options(driver.context) == {}
    [notice] = driver.context.disk.notices
    assert copy.name in notice


def test_removing_the_chosen_deck_goes_back_to_the_built_in_one(driver, copy):
    edit(copy, "jokers = 3", "jokers = 1")
    driver.click("add", "entry-my-deck.toml", "remove-my-deck.toml", "yes")
    assert deck_options(driver.context) == {}
    assert not driver.context.disk.notices
    assert copy.exists()


def test_the_browser_works_by_gamepad(driver):
    folder, picked = own_folder(driver), []
    (folder / "inner").mkdir()
    for name in ("a.toml", "b.TOML", "c.txt", ".d.toml"):
        (folder / "inner" / name).touch()
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    driver.context.scenes.push(FileBrowser(driver.context, "Pick", picked.append, ".toml"))
    driver.step()
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert [name for name in driver.controls if "entry" in name] == ["entry-a.toml", "entry-b.TOML"]
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert picked == [folder / "inner" / "b.TOML"]


def test_a_letter_finds_a_name_and_a_vanished_folder_is_refused(driver):
    folder = own_folder(driver)
    for name in [*map(str, range(20)), "Zoo"]:
        (folder / name).mkdir()
    driver.context.scenes.push(FileBrowser(driver.context, "Pick", print))
    driver.step()
    driver.key("z")
    assert driver.scene.cursor.focus == "entry-Zoo"
    (folder / "Zoo").rmdir()
    driver.key("return")
    assert "cannot be opened" in driver.context.toast.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that is in use")
def test_the_browser_opens_when_the_working_folder_is_gone(driver, monkeypatch):
    folder = own_folder(driver)
    (folder / "inner").mkdir()
    (folder / "gone").mkdir()
    monkeypatch.chdir(folder / "gone")
    (folder / "gone").rmdir()
    driver.context.scenes.push(FileBrowser(driver.context, "Pick", print))
    monkeypatch.undo()
    driver.step()
    assert "entry-inner" in driver.controls
