"""Set-up, who starts, and the look."""

import pytest

from game.games.koffer.desktop.card_choice import CardChoice
from rules.koffer import Phase
from tests.window.koffer.playing import moves
from tools.seats import seat_people


def test_the_defaults_give_the_whole_game_without_help(driver):
    driver.click("koffer-packen", "start")
    assert dict(driver.scene.director.record.options) == {}


def test_how_many_cards_and_help_are_recorded_and_remembered(start_app):
    driver = start_app()
    driver.click("koffer-packen", "preset-small-children", "more", "things-less", "nonsense-more")
    driver.click("hints-1", "second_try-0", "missed-more")
    driver = start_app()
    driver.click("koffer-packen", "start")
    options = {"unpack": True, "things": 9, "nonsense": 3, "second_try": [0], "hints": [1]}
    assert dict(driver.scene.director.record.options) == options


def test_chosen_cards_must_include_a_thing(driver):
    driver.click("koffer-packen", "preset-small-children", "more", "which")
    driver.settle()
    driver.click("card-sofa", "done")
    assert isinstance(driver.scene, CardChoice)
    driver.click("card-key", "done", "start")
    assert sorted(moves(driver.scene)[0].split()) == ["key", "lay", "sofa"]


@pytest.mark.parametrize(
    ("ages", "asked", "chosen"),
    [((7, 4, 70), [], ["first 1"]), ((7, None, 4), [0, 1, 2], []), ((4, 9, 4), [0, 2], [])],
)
def test_the_youngest_starts_by_age_or_by_pointing(driver, ages, asked, chosen):
    profiles = driver.context.profiles
    for animal, age in zip(("fox", "frog", "owl"), ages, strict=True):
        profiles.keep(profiles.of(animal)._replace(age=age))
    seat_people(driver, 3)
    driver.click("koffer-packen", "preset-printed", "start")
    assert [seat for seat in range(3) if f"first-{seat}" in driver.controls] == asked
    assert moves(driver.scene)[1:] == chosen


def test_the_look_lasts_until_everyone_is_ready(driver):
    driver.click("koffer-packen", "start")
    port, where = driver.scene.onlooker, driver.controls["first-1"].box.centre
    driver.look()
    with driver.too_early():
        driver.click(where, where)
    driver.settle()
    assert port.view.looking == (0, 1)
    driver.click("ready-0")
    driver.wait(30_000, 390)
    assert port.view.phase is Phase.LOOK
    driver.click("ready-1")
    assert (port.view.phase, port.view.turn) == (Phase.PACK, 1)
