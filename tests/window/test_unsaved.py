from threading import Event

import pygame
import pytest

from game.desktop import crash
from game.desktop.scenes.leaving import UnsavedDialog
from game.desktop.scenes.match.pause import PauseScene
from game.storage import disk as disk_module
from game.storage.files import write_queue
from game.storage.loading import load_match
from game.storage.matches import MatchFolder
from game.storage.settings import MUTED
from tests.storage.samples import CABBAGES, fill_disk, until
from tools.screens.history import own_folder, read_matches

EARLY, LATER = until(CABBAGES, 4), until(CABBAGES, 7)


def shown(driver):
    driver.context.disk.flush()
    driver.step()
    return " ".join(driver.texts)


def close_window(driver):
    driver.post(pygame.QUIT)
    driver.step()


def stored(driver):
    return [load_match(it).record for it in (driver.context.disk.home / "matches").iterdir()]


@pytest.fixture
def make_room(driver):
    """The match is paused at `LATER`, and the disk has been full since `EARLY`."""
    own_folder(driver)
    driver.open(EARLY)
    with pytest.MonkeyPatch.context() as patch:
        fill_disk(patch)
        driver.open(LATER)
        yield patch.undo
        driver.context.disk.flush()


def test_pause_says_what_is_unsaved_until_there_is_room(driver, make_room):
    driver.context.settings[MUTED] = True
    driver.wait(20_000, frame=1000)
    assert "Not saved: the latest moves of Cabbages, the settings (No space left" in shown(driver)
    assert "Every move is saved" not in shown(driver)
    make_room()
    driver.wait(3100)
    assert "Every move is saved" in shown(driver)
    assert stored(driver) == [LATER]
    driver.wait_until(lambda: driver.context.toast.text == "Everything is saved again.")


def test_carry_on_uses_the_moves_in_memory_and_there_stays_one_match(driver, make_room):
    driver.click("menu")
    read_matches(driver)
    driver.click("carry-on")
    assert driver.context.scenes.all[1].director.record == LATER
    driver.open(EARLY)
    assert driver.context.scenes.all[1].director.record == LATER
    driver.open(CABBAGES)
    make_room()
    driver.context.disk.close()
    assert stored(driver) == [CABBAGES]


def test_history_lists_and_replays_a_match_that_never_reached_the_disk(driver, make_room):
    driver.open(until(CABBAGES, 13, id="two"))
    driver.click("menu", "history")
    read_matches(driver)
    driver.click("finished")
    assert "Not saved" in driver.texts
    path = driver.scene.archive.folder / driver.scene.lists.finished[0].file
    loaded = []
    driver.context.go.load(path, loaded.append)
    assert (path.exists(), loaded[0].moves) == (False, CABBAGES.moves)
    driver.click("match-0")
    assert type(driver.scene).__module__.endswith("replay")


def test_a_deleted_match_does_not_come_back_when_there_is_room(driver, make_room):
    driver.click("menu", "history")
    read_matches(driver)
    driver.click("delete-0", "yes")
    make_room()
    driver.context.disk.close()
    assert stored(driver) == []


def test_quitting_asks_and_staying_leaves_the_match_paused(driver, make_room):
    driver.click("play-on")
    close_window(driver)
    assert "Not saved: the latest moves of Cabbages" in shown(driver)
    driver.key("return")
    assert isinstance(driver.scene, PauseScene)
    driver.click("menu", "quit")
    assert driver.context.scenes.running
    driver.click("leave")
    assert not driver.context.scenes.running


def test_closing_again_quits_but_a_double_click_does_not(driver, make_room):
    close_window(driver)
    close_window(driver)
    assert driver.context.scenes.running
    driver.wait(1000)
    close_window(driver)
    assert not driver.context.scenes.running


def test_quitting_saves_and_asks_nothing_if_room_has_been_made(driver, make_room):
    make_room()
    close_window(driver)
    assert (driver.context.scenes.running, stored(driver)) == (False, [LATER])


def test_what_is_unsaved_can_go_to_another_folder(driver, make_room):
    close_window(driver)
    driver.click("copy")
    make_room()
    driver.click("here")
    copy = driver.context.disk.home / "Family things" / "cabbages-2026-03-04.json"
    assert load_match(copy).record == LATER


def test_a_drive_that_does_not_answer_is_not_called_saved(driver, monkeypatch):
    monkeypatch.setattr(write_queue, "STUCK_SECONDS", -1)
    monkeypatch.setattr(disk_module, "QUIT_WAIT_SECONDS", 0)
    driver.open(EARLY)
    answer, disk = Event(), driver.context.disk
    disk.writes.later(disk.latest_match, answer.wait)
    try:
        driver.step()
        assert "(the drive does not answer)" in " ".join(driver.texts)
        close_window(driver)
        assert isinstance(driver.scene, UnsavedDialog)
    finally:
        answer.set()


def test_a_crash_names_all_that_is_unsaved(driver, make_room):
    MatchFolder(driver.context.disk).adopt(until(CABBAGES, 5, id="two"))
    driver.context.settings[MUTED] = True
    message = crash.report(ValueError("planted"), driver.context.disk)
    assert "is saved" not in message
    assert "The latest moves could not be saved." in message
    assert "Not saved: the latest moves of Cabbages, the settings" in message
