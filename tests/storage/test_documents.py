import json
import re
import shutil
from datetime import date

import pytest

from game.storage import settings
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profile, Profiles
from game.storage.files.paths import home
from game.storage.settings import MUTED, PACE, Settings
from tests.storage.samples import FIXTURES, spoiled


def test_settings_of_format_1_load_whole(disk):
    shutil.copy(FIXTURES / "settings-format-1.json", disk.home / "settings.json")
    kept = Settings(disk)
    expected = {
        "LANGUAGE": "en",
        "EFFECTS_VOLUME": 40,
        "VOICE_VOLUME": 80,
        "MUTED": True,
        "REDUCED_MOTION": True,
        "TEXT_SIZE": 125,
        "PACE": "slow",
        "LAST_GAME": "cabbages",
    }
    assert {name: kept[getattr(settings, name)] for name in expected} == expected
    chairs = line_up.seated(kept, game="cabbages")
    assert chairs == [Chair("owl"), Chair("fox"), Chair("pig", "hard")]
    assert not disk.notices


def test_profiles_of_format_1_load_whole(disk):
    shutil.copy(FIXTURES / "profiles-format-1.json", disk.home / "profiles.json")
    assert Profiles(disk, lambda: date(2026, 6, 1)).all() == [
        Profile("5f1c0a9e3b7d2468", "fox", "Jörg", 7, {}, 5),
        Profile("c4e8a1b2d3f60957", "owl", "Großmutter", None, {"hints": True}),
    ]


@pytest.mark.parametrize("name", ["settings", "profiles"])
def test_a_spoiled_or_newer_file_is_kept_named_and_stood_in_for(tmp_path, name):
    whole = (FIXTURES / f"{name}-format-1.json").read_bytes()
    formats = [whole.replace(b'"format": 1', b'"format": ' + it) for it in (b"2", b"0", b"true")]
    for number, data in enumerate([*spoiled(whole), *formats]):
        disk = Disk(tmp_path / str(number))
        disk.home.mkdir()
        (disk.home / f"{name}.json").write_bytes(data)
        Document(disk, name).set("key", 1)
        disk.flush()
        [notice] = disk.notices
        assert notice.startswith(f"{name}.json cannot be read")
        assert (disk.home / f"{name}.json").read_bytes() == data
        assert Document(disk, name).values == {"key": 1}


def test_the_stand_in_outlives_the_damaged_file(disk):
    (disk.home / "settings.json").write_text("{")
    Settings(disk)[PACE] = "slow"
    disk.flush()
    (disk.home / "settings.json").unlink()
    assert Settings(disk)[PACE] == "slow"


def test_a_file_spoiled_while_the_game_runs_costs_no_value(disk):
    kept = Settings(disk)
    kept[PACE] = "slow"
    disk.flush()
    (disk.home / "settings.json").write_text("{")
    kept[MUTED] = True
    disk.flush()
    assert Document(disk, "settings").values == {"pace": "slow", "muted": True}


def test_unknown_values_are_kept(disk):
    (disk.home / "settings.json").write_text('{"format": 1, "later": [1]}')
    Settings(disk)[MUTED] = True
    disk.flush()
    assert Document(disk, "settings").values == {"later": [1], "muted": True}


def test_a_second_copy_does_not_make_a_player_anew(disk):
    one, other = Profiles(disk), Profiles(disk)
    grandma = one.of("owl")._replace(name="Grandma")
    one.keep(grandma)
    disk.flush()
    other.of("owl")
    disk.flush()
    assert Profiles(disk).all() == other.all() == [grandma]


def test_two_copies_keep_each_others_changes_to_one_player(disk):
    Profiles(disk).keep(Profile("id", "owl", habits={"old": 1}))
    disk.flush()
    one, other = Profiles(disk), Profiles(disk)
    one.keep(one.of("owl")._replace(name="Grandma").with_habit("key", 4))
    disk.flush()
    other.keep(other.of("owl")._replace(age=70, habits={"hints": True}))
    disk.flush()
    assert Profiles(disk).all() == [Profile("id", "owl", "Grandma", 70, {"key": 4, "hints": True})]


@pytest.mark.parametrize("name", ["settings", "profiles", "combinations"])
def test_fields_may_be_typed_in_any_letter_case(disk, name):
    text = (FIXTURES / f"{name}-format-1.json").read_text(encoding="utf-8")
    typed = re.sub(r'"([^"]+)":', lambda key: f'"{key[1].title()} ":', text)
    (disk.home / f"{name}.json").write_text(typed, encoding="utf-8")
    assert {"format": 1, **Document(disk, name).values} == json.loads(text)


def test_of_two_spellings_the_games_own_counts_and_both_are_kept(disk):
    (disk.home / "settings.json").write_text('{"format": 1, "Pace": "quick", "pace": "slow"}')
    assert Document(disk, "settings").values == {"Pace": "quick", "pace": "slow"}


def test_a_missing_format_is_called_missing(disk):
    (disk.home / "settings.json").write_text('{"muted": true}')
    Settings(disk)
    assert disk.notices[0].endswith("The field “format” is missing.")


def test_a_file_name_comes_back_with_its_own_spaces(disk):
    name = "our\xa0\u202f\u3000deck.toml"
    Document(disk, "settings").set("deck", name)
    disk.flush()
    assert Document(disk, "settings").values == {"deck": name}


def test_a_player_typed_into_the_file_loses_nothing(disk):
    path = disk.home / "profiles.json"
    path.write_text('{"format": 1, "pig": {"name": "Oma", "age_from": "1.5.1950"}}')
    profiles = Profiles(disk)
    oma = profiles.of("pig").with_habit("hints", True)
    profiles.keep(oma)
    disk.flush()
    assert (oma.name, Profiles(disk).all()) == ("Oma", [oma])
    assert json.loads(path.read_text())["pig"]["age_from"] == "1.5.1950"


def test_a_tilde_that_names_no_user_is_no_crash(monkeypatch):
    monkeypatch.setenv("KITCHEN_TABLE_HOME", "~no-such-user/cards")
    assert home().name == "cards"
