from dataclasses import replace

import pygame
import pytest

from game.desktop import crash
from game.desktop.scenes.frames import Notice
from game.desktop.scenes.history.matches import HistoryScene
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.match.results import ResultsScene
from game.desktop.scenes.replay.viewer import ReplayScene
from game.statistics.archive import Archive
from game.storage.loading import load_match
from rules.record import Player
from tests.storage.samples import CABBAGES, fill_disk, store, until
from tools.screens.history import own_folder, read_matches


@pytest.fixture
def home(driver):
    return driver.context.disk.home


def stored(driver, *records):
    paths = [store(driver.context.disk.home, record) for record in records]
    read_matches(driver)
    return paths


def on_table(driver):
    assert isinstance(driver.scene, PauseScene)
    return driver.context.scenes.all[-2].director.record


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.step()


def test_no_match_is_looked_at_before_the_first_frame(start_app, monkeypatch):
    order = []
    monkeypatch.setattr("game.desktop.screen.Screen.compose", lambda _screen: order.append("frame"))
    monkeypatch.setattr(Archive, "advance", lambda _archive: bool(order.append("matches")))
    start_app()
    assert order == ["frame", "matches"]


def test_nothing_is_read_during_play(driver, home):
    driver.open(until(CABBAGES, 5))
    driver.key("return")
    driver.wait(1000)
    assert not (home / "cache").exists()


def test_the_only_unfinished_match_is_one_click_away(driver):
    stored(driver, CABBAGES)
    assert "carry-on" not in driver.controls
    stored(driver, until(CABBAGES, 5, id="left"))
    driver.click("carry-on")
    assert on_table(driver) == until(CABBAGES, 5, id="left")


def test_of_several_the_newest_has_the_focus(driver):
    stored(driver, until(CABBAGES, 5, id="a"), until(CABBAGES, 6, id="b"))
    driver.choose("carry-on")
    driver.key("return")
    assert on_table(driver).id == "b"


def test_a_match_left_for_the_menu_can_be_carried_on(driver):
    driver.open(until(CABBAGES, 5))
    driver.click("menu")
    driver.wait(300)
    driver.click("carry-on")
    assert on_table(driver) == until(CABBAGES, 5)


def test_a_finished_match_is_listed_with_its_winner_and_opens(driver):
    [path] = stored(driver, CABBAGES)
    before = path.read_bytes()
    driver.click("history")
    assert {"Cabbages", "4 Mar 2026, 18:00", "Owl wins!", "Ann, Bo, Owl"} <= set(driver.texts)
    driver.click("match-0")
    assert isinstance(driver.scene, ReplayScene)
    driver.click("results")
    assert isinstance(driver.scene, ResultsScene)
    driver.context.disk.flush()
    assert path.read_bytes() == before


def test_pages_and_the_filter_reach_every_match(driver):
    days = range(1, 8)
    stored(driver, *(replace(CABBAGES, id=str(day), date=f"2026-03-0{day}") for day in days))
    driver.click("history", "page-next")
    assert [text[0] for text in driver.texts if "Mar" in text] == ["2", "1"]
    driver.click("game")
    assert "Finished (0)" in driver.texts
    driver.click("game")
    assert "Finished (7)" in driver.texts


def test_deleting_asks_first(driver):
    [path] = stored(driver, CABBAGES)
    driver.choose("history", "delete-0")
    driver.key("return")
    assert path.exists()
    driver.choose("delete-0", "yes")
    driver.wait(300)
    assert not path.exists()
    assert "Finished (0)" in driver.texts


def test_an_exported_match_opens_as_the_same_match(driver, home):
    record, folder = until(CABBAGES, 5), own_folder(driver)
    (folder / "Games").mkdir()
    driver.open(record)
    driver.click("menu")
    read_matches(driver)
    driver.click("history", "export-0", "entry-Games", "here")
    [exported] = (folder / "Games").iterdir()
    assert str(exported) in driver.scene.text
    assert load_match(exported).record == record
    driver.settle()
    driver.click("ok", "open", f"entry-{exported.name}")
    assert on_table(driver) == record
    assert len(list((home / "matches").iterdir())) == 1


def test_an_export_that_fails_says_why(driver, monkeypatch):
    own_folder(driver)
    stored(driver, CABBAGES)
    fill_disk(monkeypatch)
    driver.click("history", "export-0", "here")
    assert "No space left" in driver.scene.text


def test_a_record_dropped_twice_is_one_match_and_is_left_as_it_is(driver, home, tmp_path):
    bots = tuple(Player(name, "easy") for name in "ABC")
    path = store(tmp_path, until(CABBAGES, 5, id=None, players=bots), "gift.json")
    before = path.read_bytes()
    drop(driver, path)
    director = driver.context.scenes.all[-2].director
    driver.key("return")
    driver.wait_until(lambda: len(director.record.moves) > 5)
    drop(driver, path)
    assert len(on_table(driver).moves) > 5
    assert len(list((home / "matches").iterdir())) == 1
    assert path.read_bytes() == before


def test_a_bad_file_dropped_on_a_match_leaves_it_paused(driver, tmp_path):
    (tmp_path / "photo.json").write_bytes(b"\x89PNG\0")
    driver.open(until(CABBAGES, 5))
    driver.key("return")
    drop(driver, tmp_path / "photo.json")
    assert isinstance(driver.scene, Notice)
    driver.key("return")
    assert on_table(driver) == until(CABBAGES, 5)


def test_a_damaged_match_is_named_at_the_menu_and_the_rest_load(driver, home):
    store(home, CABBAGES).with_name("torn.json").write_text('{"format": 1, "ga')
    read_matches(driver)
    assert driver.context.toast.text.startswith("torn.json cannot be read")
    driver.click("history")
    assert isinstance(driver.scene, HistoryScene)
    assert {"Finished (1)", "Unreadable (1)"} <= set(driver.texts)


def test_play_goes_on_with_a_full_disk(driver, monkeypatch):
    fill_disk(monkeypatch)
    driver.open(until(CABBAGES, 5, players=tuple(Player(name, "easy") for name in "ABC")))
    assert "No space left" in driver.context.toast.text
    director = driver.context.scenes.all[-2].director
    driver.key("return")
    driver.wait_until(lambda: director.over)
    driver.context.disk.flush()
    assert not driver.context.disk.notices


def test_statistics_show_the_family_and_no_stranger(driver):
    fox = driver.context.profiles.of("fox").player
    ann, bo, owl = CABBAGES.players
    first, second = (fox, bo, owl), (ann, bo, fox)
    stored(driver, replace(CABBAGES, players=first), replace(CABBAGES, players=second, id="two"))
    driver.click("history", "statistics")
    assert [name for name in driver.controls if name.startswith("player-")] == ["player-fox"]
    assert {"Won 1 of 2", "50%"} <= set(driver.texts)
    assert driver.texts[driver.texts.index("Points a round") - 1] == "2"


def test_an_error_message_outlasts_a_stray_key_and_closes_by_itself(driver, monkeypatch):
    seconds, seen = [0.0], []

    def a_second_passes(_nap):
        seconds[0] += 1
        seen.append("Sorry." in driver.texts)

    monkeypatch.setattr(crash, "monotonic", lambda: seconds[0])
    monkeypatch.setattr(crash, "sleep", a_second_passes)
    monkeypatch.setattr(driver.context.devices.pads, "start", lambda: None)
    driver.post_key("escape")
    crash.show("Sorry.", driver.context, driver.app.step)
    assert seen[1:] == [True] * (crash.SHOWN_FOR_SECONDS - 1)
