"""Taking the cards from the box, and the ladder of the small game."""

import pytest

from game.games.koffer.desktop.holiday.scene import Holiday
from tests.window.koffer.playing import CARDS, face_up, moves, sit_down
from tools.screens.koffer import arranged
from tools.seats import seat_people


def test_one_press_lays_a_card_which_rests_face_up_and_is_only_then_named(driver, heard):
    table = sit_down(driver, unpack=True)
    driver.wait(8000, 390)
    assert heard == ["turn-fox", "say-it"]
    driver.click("place-4")
    driver.wait(1300)
    assert (face_up(table), heard[2:]) == ({4: "camera"}, ["card-camera"])
    driver.wait_until(lambda: "held" in driver.controls)
    driver.settle()
    assert (face_up(table), moves(table)[1:]) == ({}, ["0 draw", "0 put 4", "1 draw"])


def test_the_card_can_be_dragged_to_a_free_place_and_to_no_other(driver):
    table = sit_down(driver, "0 draw", "0 put 0", unpack=True)
    taken = table.layout.places(len(CARDS))[0].centre
    for elsewhere in (taken, table.layout.bubble.centre):
        driver.drag("held", elsewhere)
        assert moves(table)[-1] == "1 draw"
    driver.drag("held", "place-7")
    assert moves(table)[-1] == "1 put 7"


def test_an_unpacked_nonsense_card_gets_its_joke(driver, heard):
    sit_down(driver, cards=["sofa", "key"], unpack=True)
    driver.click("place-1")
    driver.wait(1000)
    assert heard[-1] == "nonsense-sofa"


def family(driver, **ages):
    profiles = driver.context.profiles
    for animal, age in ages.items():
        profiles.keep(profiles.of(animal)._replace(age=age))
    seat_people(driver, len(ages))


def sizes(driver):
    options = driver.scene.options()
    return options["things"], options["nonsense"]


def test_a_step_belongs_to_the_youngest_child(start_app):
    driver = start_app()
    family(driver, fox=38, frog=7, owl=4)
    driver.click("koffer-packen", "preset-together")
    assert sizes(driver) == (4, 2)
    driver.click("step-6", "back")
    seat_people(driver, 2)
    driver.click("koffer-packen", "step-16")
    assert sizes(driver) == (16, 3)
    driver = start_app()
    seat_people(driver, 3)
    driver.click("koffer-packen")
    assert sizes(driver) == (6, 2)


@pytest.mark.parametrize(("players", "things"), [(4, 4), (5, 6), (6, 6)])
def test_a_small_childs_first_step_has_a_thing_for_every_player(driver, players, things):
    family(driver, fox=4)
    seat_people(driver, players)
    driver.click("koffer-packen")
    assert sizes(driver) == (things, 2)


def test_a_pressed_step_holds_although_another_player_is_on_a_lower_one(driver):
    profiles = driver.context.profiles
    for animal, things in (("fox", 4), ("frog", 6)):
        profiles.keep(profiles.of(animal).with_habit("koffer-packen.step", things))
    driver.click("koffer-packen", "preset-together")
    assert sizes(driver) == (4, 2)
    driver.click("step-16")
    assert sizes(driver) == (16, 3)
    assert [it.habits["koffer-packen.step"] for it in profiles.all()] == [16, 6]


def test_numbers_under_more_start_from_the_step_and_give_way_to_it(driver):
    driver.click("koffer-packen", "preset-small-children", "step-16", "more", "nonsense-less")
    assert sizes(driver) == (16, 2)
    driver.click("back", "step-30")
    assert sizes(driver) == (30, 6)


@pytest.mark.parametrize(("choice", "things"), [("again", 4), ("bigger", 6)])
def test_the_end_offers_the_same_or_the_next_and_keeps_the_youngest(driver, choice, things):
    profiles, cards = driver.context.profiles, ["key", "cap", "map", "ball"]
    players = tuple(profiles.of(animal).player for animal in ("fox", "frog"))
    laid = [f"{(at + 1) % 2} {move}" for at in range(4) for move in ("draw", f"put {at}")]
    packed = [f"1 pack {card} {at}" for at, card in enumerate(cards)]
    driver.open(arranged(players, cards, "first 1", *laid, *packed, unpack=True, things=4))
    driver.key("return")
    driver.click("skip")
    assert isinstance(driver.scene, Holiday)
    driver.click("onward")
    driver.settle()
    driver.click(choice)
    view = driver.scene.onlooker.view
    assert (len(view.things), view.turn, bool(view.drawn)) == (things, 1, True)
    assert [it.habits for it in profiles.all()] == [{}, {"koffer-packen.step": things}]
