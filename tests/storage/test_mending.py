import json
from dataclasses import replace

import pytest

from game.statistics.figures import tallies
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.family.profiles import Profile, Profiles
from game.storage.settings import MUTED, PACE, TEXT_SIZE, Settings
from tests.storage.samples import ANN, CABBAGES, fill_disk, read_all, store

WHOLE = json.dumps({"format": 1, "fox": {"id": "m", "name": "Mia"}, "owl": {"id": "ann"}})


def names(disk):
    disk.flush()
    return {profile.id: profile.name for profile in Profiles(disk).all()}


@pytest.fixture
def meantime(disk):
    """A copy that made Ben and Oma while the file was damaged. It has been mended since."""
    (disk.home / "profiles.json").write_text(WHOLE[:-1])
    profiles = Profiles(disk)
    profiles.keep(Profile("b", "fox", "Ben"))
    profiles.keep(Profile("o", "hen", "Oma"))
    profiles.keep(Profile("again", "owl", habits={"hints": True}))
    disk.flush()
    disk.notices.clear()
    (disk.home / "profiles.json").write_text(WHOLE)
    return profiles


def test_players_made_in_the_meantime_join_the_mended_file_once(disk, meantime):
    profiles = Profiles(disk)
    assert [profiles.of(animal).name for animal in ("fox", "hen")] == ["Mia", "Oma"]
    assert names(disk) == {"m": "Mia", "ann": "", "b": "Ben", "o": "Oma"}
    [notice] = disk.notices
    assert notice.startswith("profiles.json can be read again")
    assert "Oma" in (disk.home / "profiles-2.merged-1").read_text()
    profiles.delete("hen")
    assert "o" not in names(disk)


def test_a_file_may_be_mended_while_the_game_runs(disk, meantime):
    meantime.keep(meantime.of("fox")._replace(name="Benjamin"))
    assert names(disk) == {"m": "Mia", "ann": "", "b": "Benjamin", "o": "Oma"}


def test_the_stand_in_stays_until_the_mended_file_is_written(disk, meantime, monkeypatch):
    fill_disk(monkeypatch)
    assert names(disk) == names(disk) == {"m": "Mia", "ann": "", "b": "Ben", "o": "Oma"}
    disk.flush()
    assert (disk.home / "profiles-2.json").exists()


def test_a_person_made_twice_is_one_player_with_all_their_matches(disk, meantime):
    store(disk.home, CABBAGES)
    players = (replace(ANN, profile="again"), *CABBAGES.players[1:])
    store(disk.home, replace(CABBAGES, id="two", players=players))
    owl = Profiles(disk).with_id("again")
    assert (owl.id, owl.habits) == ("ann", {"hints": True})
    found = tallies(read_all(disk).finished, dict.fromkeys(owl.earlier_ids, owl.id))
    assert found["ann", "cabbages"].finished == 2


def test_mended_settings_stand_and_gain_what_they_lacked(disk):
    path = disk.home / "settings.json"
    path.write_text("{")
    settings = Settings(disk)
    settings[PACE], settings[MUTED] = "quick", True
    disk.flush()
    path.write_text('{"format": 1, "pace": "slow"}')
    assert Document(disk, "settings").values == {"pace": "slow", "muted": True}


def test_reading_the_size_of_the_window_leaves_the_merge_and_its_news_to_the_app(disk):
    (disk.home / "settings.json").write_text('{"format": 1, "pace": "slow"}')
    (disk.home / "settings-2.json").write_text('{"format": 1, "muted": true}')
    before_the_window = Disk(disk.home)
    assert Settings(before_the_window)[MUTED]
    before_the_window.flush()
    Settings(disk).review()
    disk.flush()
    [notice] = disk.notices
    assert notice.startswith("settings.json can be read again")
    assert not (disk.home / "settings-2.json").exists()


def test_an_edit_that_broke_the_file_and_a_change_in_the_meantime_both_count(disk):
    settings, path = Settings(disk), disk.home / "settings.json"
    settings[PACE], settings[TEXT_SIZE] = "slow", 125
    disk.flush()
    edited = path.read_text().replace("125", "150")
    path.write_text(edited + ",")
    settings[PACE] = "quick"
    disk.flush()
    path.write_text(edited)
    assert Document(disk, "settings").values == {"pace": "quick", "text_size": 150}
