"""A choice that makes no match is named, and one press remedies it."""

from itertools import product

import pytest

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.setup.obstacle import ObstacleDialog
from game.games.cabbages.desktop.setup.choices import NOMINATED
from game.games.catalog import GAMES
from game.games.koffer.desktop.setup import CHOSEN_CARDS, SMALL
from game.games.snap.desktop.setup.choices import Choices, Own
from rules.catalog import game_named, new_match
from rules.deck_file import standard_deck
from rules.snap import COMBINATIONS, OWN_EXAMPLES, own_to_data
from tools.screens.extremes import choose_deck, deck_data

POINT_CARDS = [card.code for card, points in standard_deck().points.items() if points]
TAME, ONE_CARD = deck_data(5, wild=0), deck_data(1, 1, 0)
SEVENS = {
    "name": "Sevens",
    "cards": 5,
    "conditions": [{"ask": "rank", "cards": [1, 2, 3, 4, 5], "value": "7"}],
}
STARS = {"name": "Star", "cards": 2, "conditions": [{"ask": "suit", "cards": [1, 2], "value": "S"}]}
NINE, BUILT_IN = "Switch on all nine combinations", "Use the built-in deck"


def only(own):
    return {"combinations": [], "own_combinations": [own]}


@pytest.mark.parametrize(
    ("game", "seats", "options", "why", "remedy"),
    [
        ("super-snap", 2, {"deck": TAME, "combinations": ["skeletons"]}, "cannot form", NINE),
        ("super-snap", 2, {"deck": deck_data(4), **only(SEVENS)}, "cannot form", NINE),
        ("super-snap", 2, {"deck": deck_data(1, 2, 0), "time_limit": 60}, "cannot form", BUILT_IN),
        ("super-snap", 2, {"deck": ONE_CARD}, "1 card, too few for 2", BUILT_IN),
        ("super-snap", 7, {"deck": deck_data(6, 1, 0), **only(STARS)}, "6 cards", "and combin"),
        ("super-snap", 2, only(SEVENS), "hardly ever", NINE),
        ("super-snap", 2, {"time_limit": 1}, "time would be up", "without a time limit"),
        ("cabbages", 3, {"set_aside": POINT_CARDS}, "is set aside", "Put the cards back"),
        ("cabbages", 3, {"deck": deck_data(wild=0, points=0)}, "No card of this", BUILT_IN),
        ("cabbages", 7, {"deck": deck_data(2, 8, 0)}, "21", BUILT_IN),
        (
            "cabbages",
            3,
            {"deck": deck_data(1), "short_hands": True},
            "horter hands",
            "Deal full hands",
        ),
        ("koffer-packen", 2, {"things": 1, "nonsense": 0}, "wins at once", "12 cards"),
        ("koffer-packen", 2, {"cards": ["kite"]}, "wins at once", "12 cards"),
    ],
)
def test_the_cause_is_named_and_its_remedy_works(game, seats, options, why, remedy):
    obstacle = GAMES[game].spec.obstacle(seats, options)
    assert why in obstacle.why
    assert remedy in obstacle.remedy.label
    assert obstacle.passable == (why == "hardly ever")
    changed = obstacle.remedy.applied_to(options)
    assert GAMES[game].spec.obstacle(seats, changed) is None
    assert not new_match(game, "ABCDEFG"[:seats], **changed).state.over


def test_nothing_that_comes_with_the_game_meets_an_obstacle():
    for name, entry in GAMES.items():
        for seats, preset in product(game_named(name).seats, entry.spec.presets.values()):
            assert entry.spec.obstacle(seats, preset.options) is None
    alone = [{"combinations": [name]} for name in COMBINATIONS]
    for options in [*alone, *(only(own_to_data(own)) for own in OWN_EXAMPLES)]:
        assert GAMES["super-snap"].spec.obstacle(2, options) is None


def only_skeletons(driver):
    choose_deck(driver, TAME)
    Choices(driver.context).use_only(["skeletons"])
    return "super-snap"


def only_an_own_that_the_deck_lacks(driver):
    choose_deck(driver, deck_data(5, 6))
    Choices(driver.context).switch_to([], [Own(OWN_EXAMPLES[2], True)])
    return "super-snap"


def one_card(driver):
    choose_deck(driver, ONE_CARD)
    return "super-snap"


def no_points(driver):
    driver.context.settings[NOMINATED] = POINT_CARDS
    return "cabbages"


def too_few_for_cabbages(driver):
    choose_deck(driver, ONE_CARD)
    return "cabbages"


def one_thing(driver):
    driver.context.settings[SMALL], driver.context.settings[CHOSEN_CARDS] = True, ["kite"]
    return "koffer-packen"


@pytest.mark.parametrize(
    "choose",
    [
        only_skeletons,
        only_an_own_that_the_deck_lacks,
        one_card,
        no_points,
        too_few_for_cabbages,
        one_thing,
    ],
)
def test_set_up_and_same_again_offer_a_remedy_that_lasts(driver, choose):
    entry, go = GAMES[choose(driver)], driver.context.go
    go.set_up(entry)
    driver.settle()
    page = driver.scene
    driver.click("start")
    driver.settle()
    assert isinstance(driver.scene, ObstacleDialog)
    driver.key("escape")
    assert driver.scene is page
    driver.context.scenes.home()
    go.same_again(entry)
    driver.wait(1000)
    driver.key("return")
    assert isinstance(driver.scene, PlayScene)
    driver.context.scenes.home()
    go.same_again(entry)
    assert isinstance(driver.scene, PlayScene)


def test_a_stored_match_still_opens_and_playing_it_again_offers_the_remedy(driver):
    driver.open(new_match("super-snap", "AB", deck=ONE_CARD, pace=150).record)
    driver.context.disk.flush()
    driver.context.go.resume(next((driver.context.disk.home / "matches").glob("*.json")))
    driver.wait(5000)
    driver.click("again")
    driver.wait(1000)
    driver.click("remedy")
    assert driver.scene.director.record.options == {"pace": 150}


def test_a_rare_combination_may_be_played_all_the_same(driver):
    driver.context.go.start("super-snap", new_match("super-snap", "AB").players, only(SEVENS))
    driver.wait(1000)
    driver.click("anyway")
    assert driver.scene.director.record.options == only(SEVENS)


def test_starting_it_again_asks_no_more_and_throws_the_old_match_away(driver):
    driver.context.go.start("super-snap", new_match("super-snap", "AB").players, only(SEVENS))
    driver.wait(1000)
    driver.click("anyway")
    driver.wait(1000)
    old = driver.scene.director.record.id
    driver.click("pause", "restart", "yes")
    driver.context.disk.flush()
    assert driver.scene.director.record.id != old
    assert not any(old in it.read_text() for it in driver.context.disk.home.glob("matches/*.json"))


def test_a_start_that_was_refused_leaves_the_lesson_on_offer(driver):
    driver.context.settings[NOMINATED] = POINT_CARDS
    driver.click("cabbages", "start")
    assert isinstance(driver.scene, ObstacleDialog)
    driver.key("escape")
    assert "New here?" in driver.texts
