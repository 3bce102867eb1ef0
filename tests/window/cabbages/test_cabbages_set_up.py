"""Behind More: the picture of the deck, the house rules and open hands."""

import shutil

import pytest

from game.games.cabbages.desktop.setup.choices import NOMINATED
from game.games.cabbages.length import minutes
from rules.cabbages import FAMILY, HouseRules, cards_set_aside
from rules.deck_file import standard_deck
from rules.record import Player
from tests.storage.samples import FIXTURES
from tools.seats import seat_people


def more(driver, people, *presses):
    seat_people(driver, people)
    driver.click("cabbages", *presses)
    return driver.scene


def dimmed(driver):
    """The cards that the picture shows as set aside."""
    cards = (it for it in driver.controls.values() if it.id.startswith("card-"))
    return [it.id.removeprefix("card-") for it in cards if it.label.endswith("set aside")]


def suit(code):
    return [card.code for card in standard_deck().cards if card.suit == code]


def press_slowly(driver, *names):
    for name in names:
        driver.wait(600, frame=300)
        driver.click(name)


@pytest.mark.parametrize(
    ("people", "presses", "aside", "hand"),
    [
        (4, [], ["2F", *suit("B")], 15),
        (4, ["suit-M"], ["2F", *suit("M")], 15),
        (4, ["suit-M", "suit-M"], ["2F", *suit("B")], 15),
        (4, ["suit-M", "suit-B"], [*suit("M"), *suit("B")], 12),
        (4, ["suit-B"], ["2F", "2M"], 18),
        (4, ["card-AB"], ["2F", "2M", *suit("B")[:-1]], 15),
        (4, ["suit-M", "clear"], ["2F", "2M"], 18),
        (3, ["suit-F"], [*suit("F"), *suit("B")], 16),
        (3, ["suit-B"], ["2F", *suit("M")], 20),
    ],
)
def test_a_chosen_suit_takes_the_place_of_the_one_that_shorter_hands_took(
    driver, people, presses, aside, hand
):
    more(driver, people, "more", "short-hands", "aside")
    press_slowly(driver, *presses)
    assert dimmed(driver) == aside
    assert f"{hand} cards each" in driver.texts
    driver.click("done")
    assert [card.code for card in cards_set_aside(people, driver.scene.options())] == aside


def test_the_picture_counts_the_points_left_and_a_double_click_presses_once(driver):
    more(driver, 3, "more", "aside", "card-JR", "card-JR")
    assert "28 points in play" in driver.texts
    driver.click("suit-wild", "suit-wild")
    assert "16 points in play" in driver.texts
    press_slowly(driver, "suit-wild", "card-JR", "card-JOKER-3")
    assert dimmed(driver) == ["2F", "JOKER-3"]
    assert driver.context.narrator.said[-1] == "24 cards each. 41 points in play."


def test_a_choice_that_has_become_too_many_can_be_put_back_card_by_card(driver):
    driver.context.settings[NOMINATED] = [card.code for card in standard_deck().cards[:55]]
    more(driver, 7, "more", "aside", "card-2C", "card-3C")
    assert "3 cards each" in driver.texts


def test_in_the_family_game_another_suit_steps_in_and_hands_can_grow(driver):
    more(driver, 4, "preset-family", "more", "hand-more", "aside", "suit-M")
    assert "9 cards each" in driver.texts
    assert {"AM", "AB"} & set(dimmed(driver)) == {"AM"}


def test_house_rules_are_off_until_chosen_and_reach_the_record(driver):
    setup = more(driver, 4, "preset-family", "more")
    assert setup.options_for("family") == FAMILY
    driver.choose("house-rules", "play-to", "target-less", "rotating-pass", "moon", "close")
    assert {"Until 40 points", "House rules: 3"} <= set(driver.texts)
    assert setup.options_for("printed") == {"rounds": 4}
    driver.click("start")
    assert driver.scene.view.house == HouseRules(40, rotating_pass=True, shoot_the_moon=True)
    assert "rounds" not in driver.scene.director.record.options


def test_an_open_hand_chosen_in_set_up_needs_no_curtain(driver):
    more(driver, 3, "more", "open-hands", "open-1", "close", "back")
    assert driver.texts.count("Open hand") == 1
    driver.click("start")
    assert [driver.scene.director.open_hands, driver.scene.director.curtained] == [{1}, True]


def test_house_rules_and_open_hands_of_format_1_load_whole(start_app, tmp_path):
    shutil.copy(FIXTURES / "cabbages-set-up-format-1.json", tmp_path / "settings.json")
    shutil.copy(FIXTURES / "cabbages-habits-format-1.json", tmp_path / "profiles.json")
    driver = start_app(home=tmp_path)
    driver.click("cabbages")
    house = {"play_to": 75, "rotating_pass": True, "shoot_the_moon": True}
    assert driver.scene.options_for(driver.scene.preset) == {"hand_size": 6, **house}
    assert driver.context.toast.text is None
    driver.click("start")
    assert driver.scene.director.open_hands == {1}


def test_the_length_follows_the_house_rules():
    four = [Player(name) for name in "ABCD"]
    to_20, to_100 = (minutes(four, {"hand_size": 8, "play_to": it}) for it in (20, 100))
    assert to_20 == minutes(four, FAMILY) < to_100 / 3
    assert minutes(four, {"rotating_pass": True}) == pytest.approx(minutes(four, {}) - 80 / 60)
