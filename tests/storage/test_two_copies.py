import json
from random import Random

import pytest

from game.storage.disk import Disk
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.storage.family.profiles import Profile, Profiles
from game.storage.settings import Setting, Settings
from game.text.animals import ANIMALS


def family(disk):
    disk.flush()
    return {profile.animal: (profile.id, profile.name) for profile in Profiles(disk).all()}


def rename(profiles, animal, name):
    profiles.keep(profiles.of(animal)._replace(name=name))


@pytest.fixture
def copies(disk):
    first = Profiles(disk)
    first.keep(Profile("m", "fox", "Mia"))
    first.keep(Profile("b", "owl", "Ben"))
    disk.flush()
    return Profiles(disk), Profiles(disk)


@pytest.mark.parametrize("swap_first", [True, False])
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda it: it.delete("fox"), {"fox": ("b", "Ben")}),
        (lambda it: rename(it, "fox", "Maria"), {"fox": ("b", "Ben"), "owl": ("m", "Maria")}),
    ],
)
def test_a_change_follows_its_player_through_a_swap(disk, copies, change, expected, swap_first):
    steps = [lambda: copies[0].swap("fox", "owl"), lambda: change(copies[1])]
    for step in steps if swap_first else steps[::-1]:
        step()
        disk.flush()
    assert family(disk) == expected


def test_two_people_who_take_one_animal_both_stay(disk, copies):
    for copy, name in zip(copies, ("Oma", "Opa"), strict=True):
        copy.keep(Profile(name, "hen", name))
        disk.flush()
    rename(copies[1], "hen", "Opa Karl")
    found = family(disk)
    assert found["hen"] == ("Oma", "Oma")
    assert sorted(name for _id, name in found.values()) == ["Ben", "Mia", "Oma", "Opa Karl"]


def test_naming_a_blank_player_renames_nobody_else(disk, copies):
    copies[0].keep(Profile("oma", "hen", "Oma"))
    disk.flush()
    copies[1].keep(Profile("blank", "hen"))
    disk.flush()
    assert Profiles(disk).with_id("blank").name == "Oma"
    rename(copies[1], "hen", "Opa")
    disk.flush()
    assert [Profiles(disk).with_id(it).name for it in ("oma", "blank")] == ["Oma", "Opa"]


def test_a_thirteenth_player_waits_for_an_animal(disk):
    one, other = Profiles(disk), Profiles(disk)
    for animal in ANIMALS:
        one.keep(Profile(animal, animal, animal))
    disk.flush()
    other.keep(Profile("late", "fox", "Late"))
    assert ("late", "Late") not in family(disk).values()
    one.delete("pig")
    assert family(disk)["pig"] == ("late", "Late")


@pytest.mark.parametrize("seed", range(15))
def test_whatever_two_copies_do_each_id_has_its_latest_name(disk, copies, seed):
    rng, names = Random(seed), {"m": "Mia", "b": "Ben"}
    for step in range(14):
        copy, (animal, other) = rng.choice(copies), rng.sample(list(ANIMALS)[:5], 2)
        profile, action = copy.stored(animal), rng.choice(["name", "name", "swap", "delete"])
        if action == "name":
            profile = (profile or Profile(f"id{step}", animal))._replace(name=f"Name {step}")
            copy.keep(profile)
            names[profile.id] = profile.name
        elif action == "delete" and profile:
            copy.delete(animal)
            names.pop(profile.id, None)
        else:
            copy.swap(animal, other)
        assert dict(family(disk).values()) == names


def test_a_block_copied_by_hand_becomes_a_player_of_its_own(disk):
    mia = {"id": "m", "name": "Mia", "habits": {}}
    blocks = {"format": 1, "owl": mia, "fox": mia | {"name": "Ben"}}
    (disk.home / "profiles.json").write_text(json.dumps(blocks))
    profiles = Profiles(disk)
    ben = profiles.of("fox")
    profiles.keep(profiles.with_id(ben.id).with_habit("slap_delay", 200))
    disk.flush()
    [notice] = disk.notices
    assert notice.startswith("Mia and Ben had the same id")
    assert {it.id: (it.name, it.habits) for it in Profiles(disk).all()} == {
        "m": ("Mia", {}),
        ben.id: ("Ben", {"slap_delay": 200}),
    }


def test_a_line_up_follows_its_people_to_their_new_animals(disk, copies):
    settings, chairs = Settings(disk), [Chair("fox"), Chair("hen", "easy"), Chair("owl")]
    copies[0].swap("fox", "hen")
    line_up.remember(settings, chairs, copies[1])
    disk.flush()
    profiles = Profiles(disk)
    mia, bot, ben = line_up.seated(Settings(disk), profiles)
    assert [chair.player(profiles).name for chair in (mia, ben)] == ["Mia", "Ben"]
    assert (mia.animal, bot.bot) == ("hen", "easy")
    assert bot.animal not in ("hen", "owl")


def test_both_copies_changes_to_a_line_up_count(disk, copies):
    fox, owl, pig, cat = Chair("fox"), Chair("owl"), Chair("pig", "easy"), Chair("cat", "easy")
    line_up.remember(Settings(disk), [fox, owl, pig], copies[0])
    disk.flush()
    one, other = Settings(disk), Settings(disk)
    line_up.remember(one, [fox, pig, cat], copies[0])
    disk.flush()
    line_up.remember(other, [owl, fox, pig._replace(bot="hard")], copies[1])
    disk.flush()
    assert line_up.seated(Settings(disk)) == [fox, Chair("pig", "hard"), cat]


@pytest.mark.parametrize(
    ("default", "first", "second", "merged"),
    [
        (["a", "b", "c"], ["a", "b"], ["b", "c"], ["b"]),
        (["x"], ["x", "x"], ["x", "y"], ["x", "y", "x"]),
        ({}, {"a": [1, "A"]}, {"b": [2, "B"]}, {"a": [1, "A"], "b": [2, "B"]}),
        ({}, {"a": [1, "A"], "c": [3, "C"]}, {"b": [1, "A"]}, {"b": [1, "A"], "c": [3, "C"]}),
        ({}, {"fox": 100}, {"owl": 100}, {"fox": 100, "owl": 100}),
        ({}, {"a": [1, "A"]}, {"a": [2, "B"]}, {"a": [2, "B"]}),
    ],
)
def test_lists_and_tables_of_settings_are_merged(disk, default, first, second, merged):
    setting = Setting("thing", default)
    for settings, value in zip([Settings(disk), Settings(disk)], (first, second), strict=True):
        settings[setting] = value
        disk.flush()
    assert Settings(Disk(disk.home))[setting] == merged
