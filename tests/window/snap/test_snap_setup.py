import json
from random import Random
from threading import Event

import pygame
import pytest

from game.desktop.faces.tile import CardTile
from game.games.snap import words
from game.games.snap.desktop.setup.combination_switches import CombinationSwitches
from game.games.snap.desktop.setup.draft import IDEAS, Draft, values_for
from rules.deck_file import standard_deck
from rules.snap import (
    COMBINATIONS,
    OWN_EXAMPLES,
    PICTURE_SNAP,
    Ask,
    Condition,
    OwnCombination,
    example,
)
from rules.snap.own import SIZES
from tests.window.snap.playing import faces, pictures, saved_match


def started(driver):
    driver.click("start")
    return saved_match(driver).state.view(None)


def test_with_small_children_and_back_again(driver):
    driver.click("super-snap", "preset-small-children")
    assert driver.scene.options() == {**PICTURE_SNAP, "combinations": ["pair"]}
    driver.click("preset-printed")
    assert driver.scene.options() == {}


def test_rules_and_handicaps_reach_the_record_and_are_kept(start_app):
    driver = start_app()
    driver.click(
        "super-snap", "more", "rules", "pace-less", "turning-automatic", "nobody-out", "penalty"
    )
    driver.click("done", "handicaps", "handicap-1-more", "handicap-1-more", "done")
    driver = start_app()
    driver.click("super-snap")
    view = started(driver)
    options = view.options
    assert (options.pace, options.turning) == (150, "automatic")
    assert options.nobody_out and options.penalty_cards
    assert view.handicaps == (0, 100)


def test_the_self_turning_card_is_switched_off_and_overtime_on(driver):
    driver.click(
        "super-snap", "more", "rules", "turning-automatic", "self-turn", "overtime", "done"
    )
    assert driver.scene.options() == {"wait_for_turn": True, "overtime": True}


def test_picture_cards_mean_pairs_and_give_way_to_another_combination(driver):
    driver.click("super-snap", "more", "picture-cards")
    assert driver.scene.options() == {"picture_cards": True, "combinations": ["pair"]}
    assert len(faces(driver)) == 2 * len(set(faces(driver)))
    driver.click("combinations", "run", "back")
    assert driver.scene.options() == {"combinations": ["pair", "run"]}


@pytest.mark.parametrize("page", [(), ("back",)])
def test_every_combination_in_force_is_pictured_the_familys_own_first(driver, page):
    driver.click("super-snap", "more", "combinations", "own-0", "own-1", "back", *page)
    own, deck = OWN_EXAMPLES[:2], standard_deck()
    tiles = [it.card for it, _place in pictures(driver) if isinstance(it, CardTile)]
    assert tiles == [card for it in (*own, *COMBINATIONS) for card in example(it, deck, own)]


def test_even_us_out_starts_from_remembered_reactions(driver):
    profiles = driver.context.profiles
    for animal, time in (("fox", 400), ("frog", 900)):
        profiles.keep(profiles.of(animal).with_habit("slap_reaction", time))
    driver.click("super-snap", "more", "even-us-out")
    assert started(driver).handicaps == (500, 0)


@pytest.mark.parametrize("name", COMBINATIONS)
def test_each_combination_can_be_switched_off(driver, name):
    driver.click("super-snap", "more", "combinations", name, "back")
    assert set(COMBINATIONS) - set(driver.scene.options()["combinations"]) == {name}


def test_the_last_combination_stays_on(driver):
    driver.click("super-snap", "more", "combinations", "preset-pairs-only", "pair")
    assert "At least one" in driver.context.toast.text
    driver.click("own-0", "pair", "back")
    options = started(driver).options
    assert (options.combinations, [own.name for own in options.own]) == ((), ["Sandwich"])


def test_a_combination_is_built_named_kept_and_played(start_app):
    driver = start_app()
    driver.click("super-snap", "more", "combinations", "new", "size-more", "place-0-3", "place-0-2")
    driver.click("add", "value-1-more", "name")
    driver.post(pygame.TEXTINPUT, text="Royal {bread}")
    driver.step()
    driver.click("keep")
    driver = start_app()
    driver.click("super-snap")
    conditions = (Condition(Ask.SAME_SUIT, (1, 3)), Condition(Ask.RANK, (3,), "court"))
    assert started(driver).options.own == (OwnCombination("Royal {bread}", 3, conditions),)


def test_what_families_think_of_first_is_one_press_away_and_is_kept(start_app):
    driver = start_app()
    driver.click("super-snap", "more", "combinations")
    for index in range(3):
        driver.click("new", f"idea-{index}", "keep")
    driver = start_app()
    driver.click("super-snap")
    assert started(driver).options.own == IDEAS


def test_a_taken_name_and_an_impossible_combination_are_refused(driver):
    driver.click("super-snap", "more", "combinations", "new", "add", "add", "value-2-more", "keep")
    assert "No cards" in driver.context.toast.text
    driver.click("remove-2", "name")
    driver.post(pygame.TEXTINPUT, text="sandwich")
    driver.step()
    driver.click("keep")
    assert "already" in driver.context.toast.text
    driver.click("back", "yes")
    assert isinstance(driver.scene, CombinationSwitches)


def test_deleting_asks_first_and_lasts(start_app):
    driver = start_app()
    driver.click("super-snap", "more", "combinations", "edit-0", "delete", "no", "delete", "yes")
    driver = start_app()
    driver.click("super-snap")
    names = [own.combination.name for own in driver.scene.choices.own]
    assert names == ["Sum of ten", "King–Queen"]


def test_combinations_outlast_the_set_up_while_the_disk_lags(driver):
    slow_drive = Event()
    driver.context.disk.writes.later("slow", slow_drive.wait)
    try:
        driver.click("super-snap", "more", "combinations", "new", "keep", "back", "back", "back")
        driver.click("super-snap", "more", "combinations", "own-0")
    finally:
        slow_drive.set()
    driver.context.disk.flush()
    stored = json.loads((driver.context.disk.home / "combinations.json").read_bytes())["own"]
    in_force = [entry["combination"]["name"] for entry in stored if entry["on"]]
    assert in_force == ["Sandwich", "Our snap 1"]


def test_the_set_up_finds_what_another_copy_has_saved(driver):
    driver.click("super-snap", "more", "combinations", "new", "keep", "back", "back", "back")
    driver.context.disk.flush()
    (driver.context.disk.home / "combinations.json").write_text('{"format": 1, "own": []}')
    driver.click("super-snap")
    assert driver.scene.choices.own == []


def test_an_unreadable_combination_is_reported_and_kept(driver):
    path = driver.context.disk.home / "combinations.json"
    path.parent.mkdir(exist_ok=True, parents=True)
    odd = {"on": True, "combination": {"name": "Later", "cards": 9, "conditions": []}}
    path.write_text(json.dumps({"format": 1, "own": [odd]}))
    driver.click("super-snap")
    assert (
        "“Later” must have from 1 to 5 cards. The game does without it."
        in driver.context.toast.text
    )
    driver.click("more", "combinations", "new", "keep")
    driver.context.disk.flush()
    assert json.loads(path.read_text())["own"][1:] == [odd]


def test_every_edit_leaves_a_draft_well_formed():
    rng, deck = Random(4), standard_deck()
    draft = Draft.of(None, deck)
    draft.add()
    for _edit in range(1500):
        index, place = rng.randrange(2), rng.randint(1, draft.size)
        match rng.randrange(3):
            case 0:
                draft.resize(rng.choice(SIZES))
            case 1:
                draft.set_ask(index, rng.choice(list(Ask)))
            case 2 if draft.can_toggle(index, place):
                draft.toggle(index, place)
        for condition in draft.named("Test").conditions:
            assert condition.value in values_for(condition.ask, len(condition.places), deck)


def test_own_combinations_are_described_in_plain_words():
    mixed = (Condition(Ask.DIFFERENT_SUIT, (1, 2, 3)), Condition(Ask.RANK, (2,), "K"))
    combinations = (*OWN_EXAMPLES, OwnCombination("Ours", 3, mixed), *IDEAS)
    assert [words.meaning_of(own, standard_deck()) for own in combinations] == [
        "Cards 1 and 3 have the same rank",
        "The two cards add up to 10",
        "A King, then a Queen, or the other way round",
        "All 3 cards have different suits and card 2 is a King",
        "The two cards have neighbouring ranks",
        "The top and bottom cards have the same rank",
        "The top card is a Jack",
    ]
