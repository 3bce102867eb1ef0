"""Settings and profiles as people type them."""

import json
from datetime import date

import pytest

from game.storage import settings
from game.storage.decks import DeckFolder
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profiles, tidy_name
from game.storage.loading import Refused
from game.storage.matches import MatchFolder
from game.storage.settings import Settings
from game.text.formats import listed
from game.text.languages import available
from rules.record_file import read_record
from tests.rules.samples import DECK, EXAMPLE, example

WITHOUT = " The game does without it."


def typed(disk, name, values):
    (disk.home / f"{name}.json").write_text(json.dumps({"format": 1} | values))


def saved(disk, name):
    disk.flush()
    return json.loads((disk.home / f"{name}.json").read_text(encoding="utf-8"))


def profiles_with(disk, **fields):
    typed(disk, "profiles", {"fox": {"id": "f"} | fields})
    return Profiles(disk, lambda: date(2026, 6, 1))


@pytest.mark.parametrize(
    ("setting", "written", "meant"),
    [
        (settings.PACE, "Slow", "slow"),
        (settings.PACE, "\uff53\uff4c\uff4f\uff57", "slow"),
        (settings.MUTED, "true", True),
        (settings.MUTED, "Ja", True),
        (settings.TEXT_SIZE, "125", 125),
        (settings.LANGUAGE, "Deutsch", "de"),
        (settings.LANGUAGE, "de-AT", "de"),
        (settings.LAST_GAME, "Super snap", "super-snap"),
    ],
)
def test_a_plain_setting_is_read_as_meant(disk, setting, written, meant):
    typed(disk, "settings", {setting.key: written, "note": "Oma's", "place": "attic"})
    assert (Settings(disk)[setting], list(disk.notices)) == (meant, [])


@pytest.mark.parametrize(
    ("setting", "values", "used", "why"),
    [
        (
            settings.EFFECTS_VOLUME,
            {"effects_volume": 5},
            10,
            "“effects_volume” is 5, between the steps 0 and 10, so 10 is used.",
        ),
        (
            settings.PACE,
            {"pace": "fast"},
            "normal",
            "At pace: “fast” is not among the choices, which are slow, normal and quick." + WITHOUT,
        ),
        (
            settings.MUTED,
            {"muted": 2},
            False,
            "The field “muted” must be true or false, not 2." + WITHOUT,
        ),
        (
            settings.MUTED,
            {"mute": True},
            False,
            "There is no field “mute”. Should it be “muted”?" + WITHOUT,
        ),
        (
            settings.LANGUAGE,
            {"language": "tlh"},
            "",
            f"At language: “tlh” is not among the choices, which are {listed(available())}."
            + WITHOUT,
        ),
    ],
)
def test_a_doubtful_setting_is_named_once_and_kept(disk, setting, values, used, why):
    typed(disk, "settings", values)
    kept = Settings(disk)
    assert kept[setting] == kept[setting] == Settings(disk)[setting] == used
    assert list(disk.notices) == [f"settings.json: {why}"]
    kept[settings.FULL_SCREEN] = True
    assert saved(disk, "settings").items() >= values.items()


def test_a_line_up_is_read_as_meant_and_keeps_what_it_cannot_use(disk):
    entries = [
        {"animal": "Owl", "bot": "Hard", "note": "fierce"},
        {"animal": "Fuchs"},
        {"animal": "pig", "bot": "hrad"},
        {"animal": "dragon"},
    ]
    typed(disk, "settings", {"who_is_playing": entries})
    kept = Settings(disk)
    chairs = line_up.seated(kept)
    assert chairs == [Chair("owl", "hard"), Chair("fox"), Chair("pig")]
    assert [notice.split(": ")[1] for notice in disk.notices] == [
        "At who_is_playing / entry 3 / bot",
        "At who_is_playing / entry 4 / animal",
    ]
    line_up.remember(kept, [Chair("owl", "easy"), *chairs[1:]])
    entries[0]["bot"] = "easy"
    assert saved(disk, "settings")["who_is_playing"] == entries


def test_a_file_full_of_doubts_does_not_talk_for_ever(disk):
    typed(disk, "settings", {"who_is_playing": [{"animal": str(it)} for it in range(500)]})
    line_up.seated(Settings(disk))
    assert len(disk.notices) == 5
    assert disk.notices[-1].startswith("settings.json holds more")


@pytest.mark.parametrize("month", ["5", "May", "Mai", 5.0])
def test_a_profile_is_read_as_meant_and_keeps_its_other_fields(disk, month):
    fields = {"birth_month": month, "age_from": "21.05.2019", "note": "left-handed", "shoe": 31}
    profiles = profiles_with(disk, **fields)
    fox = profiles.of("fox")
    assert (fox.age, fox.birth_month, list(disk.notices)) == (7, 5, [])
    profiles.keep(fox._replace(name="Mia").with_habit("slap_delay", 50))
    assert saved(disk, "profiles")["fox"].items() >= (fields | {"name": "Mia"}).items()


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"age_from": "01/02/2019"}, "“01/02/2019” could be either of two days."),
        ({"age_from": "2091-05-21"}, "“2091-05-21” is no likely birthday, so the age 2 is used."),
        ({"birthday": "21.05.2019"}, "There is no field “birthday”. Should it be “age_from”?"),
        ({"age": 7}, "An age of 7 would not stay true."),
        (
            {"birth_month": 13},
            "The field “birth_month” must be a whole number from 1 to 12, not 13.",
        ),
        ({"nmae": "Mia"}, "There is no field “nmae”. Should it be “name”?"),
        ({"name": "M" * 25}, f"“{'M' * 25}” has more than 24 characters"),
    ],
)
def test_a_doubtful_field_of_a_profile_is_named_once_and_kept(disk, fields, why):
    profiles = profiles_with(disk, **fields)
    profiles.keep(profiles.of("fox").with_habit("slap_delay", 50))
    profiles.all()
    [notice], [name] = disk.notices, fields
    assert notice.startswith(f"profiles.json: At fox / {name}: {why}")
    assert saved(disk, "profiles")["fox"].items() >= fields.items()


def test_a_player_under_no_animal_is_named_and_kept(disk):
    typed(disk, "profiles", {"dragon": {"name": "Opa"}, "note": {"name": "ours"}})
    Profiles(disk).of("fox")
    [notice] = disk.notices
    assert notice.startswith("profiles.json: A player cannot stand under “dragon”")
    assert saved(disk, "profiles")["dragon"] == {"name": "Opa"}


def test_a_long_name_is_cut_between_whole_characters():
    family = "👨\u200d👩\u200d👧"
    assert tidy_name(family * 5) == family * 4


def test_a_stored_match_is_warned_about_and_a_new_one_refused(disk):
    folder = MatchFolder(disk)
    folder.path.mkdir()
    for place in (folder.path, disk.home):
        (place / "ours.json").write_text(example(options=None, rounds=1))
    with pytest.raises(Refused, match="“rounds” has no effect"):
        folder.load(disk.home / "ours.json")
    assert not disk.notices
    match = folder.load(folder.path / "ours.json")
    assert match.state.options.rounds == 3
    assert [notice[:34] for notice in disk.notices] == ["ours.json: “rounds” has no effect "]
    folder.file(match.record, folder.path / "ours.json").save(match.record)
    assert saved(disk, "matches/ours")["rounds"] == 1


def test_a_note_does_not_make_another_match(disk):
    folder = MatchFolder(disk)
    assert folder.adopt(read_record(example(note="x"))) == folder.adopt(read_record(EXAMPLE))


def test_a_stored_deck_has_its_doubts_ready(tmp_path):
    folder = DeckFolder(tmp_path)
    folder.path.mkdir()
    (folder.path / "ours.toml").write_text(DECK.replace("[wild]", "[wildcards]"), encoding="utf-8")
    assert len(folder.load("ours.toml").cards) == 32
    assert [doubt.details["text"] for doubt in folder.doubts("ours.toml")] == ["wildcards"]
