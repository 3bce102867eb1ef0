"""Set-up as a choice of pictures, and what it stores."""

import json
import shutil

import pytest

from game.games.catalog import GAMES
from game.storage.resources import ART
from rules.catalog import game_named
from rules.record import Player
from tests.storage.samples import FIXTURES
from tools.seats import seat

SNAP, CABBAGES, KOFFER = GAMES


@pytest.fixture
def stored(start_app, tmp_path):
    def start(settings):
        (tmp_path / "settings.json").write_text(json.dumps({"format": 1, **settings}))
        return start_app(home=tmp_path)

    return start


def aged(driver, *ages):
    profiles, animals = driver.context.profiles, ("fox", "frog", "owl")
    for animal, age in zip(animals, ages, strict=True):
        profiles.keep(profiles.of(animal)._replace(age=age))
    seat(driver, *animals)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_two_to_four_tiles_with_a_picture_an_age_and_a_length(game):
    presets = GAMES[game].spec.presets
    assert 2 <= len(presets) <= 4
    assert presets["printed"].options == {}
    for preset in presets.values():
        assert (ART / f"{preset.picture}.svg").exists()
        assert preset.youngest
        for seats in game_named(game).seats:
            assert preset.minutes([Player("Ann")] * seats, preset.options) > 1


@pytest.mark.parametrize(
    ("seats", "preset", "changes", "minutes"),
    [
        (2, "printed", {}, 4),
        (2, "quick", {}, 4),
        (3, "quick", {}, 5),
        (3, "printed", {"time_limit": 1200}, 6),
        (3, "quick", {"time_limit": 1200}, 20),
    ],
)
def test_a_time_limit_is_not_sat_out_once_someone_has_every_card(seats, preset, changes, minutes):
    chosen = GAMES[SNAP].spec.presets[preset]
    assert chosen.minutes([Player("Ann")] * seats, {**chosen.options, **changes}) == minutes


@pytest.mark.parametrize(
    ("game", "ages", "preset", "suits"),
    [
        (SNAP, (40, 4, None), "small-children", True),
        (SNAP, (40, 8, 12), "quick", True),
        (SNAP, (40, 70, 12), "printed", True),
        (SNAP, (None, None, None), "printed", False),
        (CABBAGES, (40, 8, 12), "family", True),
        (CABBAGES, (40, 4, 12), "family", False),
    ],
)
def test_the_youngest_age_suggests_a_preset(driver, game, ages, preset, suits):
    aged(driver, *ages)
    driver.click(game)
    assert driver.scene.preset == preset
    assert ("Suits your ages" in driver.controls[f"preset-{preset}"].label) is suits


def test_a_suggestion_never_overrules_a_choice(driver):
    driver.click(SNAP, "preset-quick")
    aged(driver, 4, 40, 40)
    assert (driver.scene.preset, driver.scene.suggested) == ("quick", "small-children")


def test_a_change_stays_on_its_preset_is_shown_and_can_be_undone(start_app):
    driver = start_app()
    driver.click(SNAP, "preset-quick")
    plain = driver.scene.options()
    driver.click("more", "time-limit-more", "combinations", "own-0", "back", "back")
    driver.click("preset-printed")
    assert driver.scene.options() == {}
    assert "reset" not in driver.controls
    driver.click("preset-quick")
    driver = start_app()
    driver.click(SNAP)
    options = dict(driver.scene.options())
    assert [own["name"] for own in options.pop("own_combinations")] == ["Sandwich"]
    assert options == {**plain, "time_limit": 420}
    assert "chosen. With your changes" in driver.controls["preset-quick"].label
    driver.click("reset")
    assert (driver.scene.preset, driver.scene.options()) == ("quick", plain)


def test_a_detail_that_is_changed_back_is_no_change(driver):
    driver.click(CABBAGES, "preset-family", "more", "rounds-more")
    assert driver.scene.options()["rounds"] == 3
    driver.click("rounds-less")
    assert "reset" not in driver.controls


OLD_SWITCH = {"combinations": ["pair"], "pace": 250, "nobody_out": True, "time_limit": 180}


@pytest.mark.parametrize(
    ("game", "settings", "preset", "options"),
    [
        (SNAP, OLD_SWITCH, "small-children", OLD_SWITCH),
        (SNAP, OLD_SWITCH | {"turning": "own"}, "small-children", OLD_SWITCH | {"turning": "own"}),
        (SNAP, OLD_SWITCH | {"pace": 150}, "printed", OLD_SWITCH | {"pace": 150}),
        (SNAP, {"line_up": [{"animal": "fox"}, {"animal": "owl"}]}, "printed", {}),
        (KOFFER, {"small": True, "things": 6}, "small-children", {"things": 6, "nonsense": 2}),
        (KOFFER, {"small": False, "things": 6}, "printed", {}),
        (CABBAGES, {"rounds": 5, "short_hands": True}, "printed", {"rounds": 5, "short_hands": 1}),
    ],
)
def test_the_choices_of_an_earlier_release_play_the_same(stored, game, settings, preset, options):
    driver = stored({f"{game}.{name}": value for name, value in settings.items()})
    profiles = driver.context.profiles
    profiles.keep(profiles.of("fox")._replace(age=8))
    for _again in range(2):
        driver.click(game)
        found = dict(driver.scene.options())
        found.pop("first", None)
        assert found.pop("unpack", False) is settings.get("small", False)
        assert (driver.scene.preset, found) == (preset, options)
        driver.click("back")
    assert driver.context.toast.text is None


def test_the_line_up_and_the_presets_of_format_1_load_whole(start_app, tmp_path):
    shutil.copy(FIXTURES / "set-up-format-1.json", tmp_path / "settings.json")
    driver = start_app(home=tmp_path)
    driver.click(CABBAGES)
    page = driver.scene
    assert page.chairs == [("rabbit", None), ("bear", None), ("panda", "hard")]
    assert page.options_for(page.preset) == {"hand_size": 8, "rounds": 4}
    assert page.options_for("printed") == {"rounds": 1}
    driver.click("back", SNAP)
    assert [own["name"] for own in driver.scene.options()["own_combinations"]] == ["Sandwich"]
    assert driver.context.toast.text is None
