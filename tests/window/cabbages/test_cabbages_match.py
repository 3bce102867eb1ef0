from dataclasses import replace
from random import Random

import pytest

from game.commands.loading import load_match
from game.desktop.scenes.match.results import ResultsScene
from game.games.cabbages.desktop.setup.choices import NOMINATED
from game.games.cabbages.desktop.table.scene import Table
from game.games.cabbages.desktop.table.sheet import SheetDialog
from game.storage.settings import PACE, REDUCED_MOTION
from rules.cabbages import Phase
from rules.deck_file import deck_to_data, standard_deck
from tests.window.cabbages.playing import (
    DEAL,
    hand_on_show,
    next_controls,
    on_the_table,
    play_to_the_results,
    small,
)
from tools.screens.cabbages import arranged, play_on
from tools.seats import seat_people

TRICK = ("0 play 3C", "1 play KC", "2 play 7C")


def saved(driver):
    driver.context.disk.flush()
    (path,) = (driver.context.disk.home / "matches").glob("*.json")
    return load_match(path)


@pytest.mark.parametrize("means", ["click", "choose"])
def test_a_whole_match_by_mouse_alone_and_by_keyboard_alone(driver, means):
    press = getattr(driver, means)
    press("cabbages", "who", "animal-fox", "done", "animal-frog", "done", "bot-easy", "done")
    press("more", "short-hands", "rounds-less", "rounds-less")
    press("start")
    table = play_to_the_results(driver, press)
    match = saved(driver)
    assert match.state.over
    assert len(match.record.moves) == 1 + 3 + 48
    assert sum(match.state.scores) == 41
    assert match.state.scores == table.onlooker.snapshot().scores


def test_the_set_up_tells_the_hands_and_keeps_nominated_cards(driver):
    driver.click("cabbages", "more")
    assert "24 cards each" in driver.texts
    driver.click("aside", "card-JR", "card-JOKER", "card-AC", "done")
    assert "23 cards each" in driver.texts
    driver.click("start")
    assert [card.code for card in driver.scene.view.set_aside] == ["AC", "JR", "2F", "2M", "JOKER"]


def test_the_picker_keeps_enough_cards_for_a_pass(driver):
    driver.context.settings[NOMINATED] = [card.code for card in standard_deck().cards[:52]]
    seat_people(driver, 7)
    driver.click("cabbages", "more", "aside", "card-2B", "card-3B")
    assert driver.context.toast.text == "Too few cards are left: this many players need 21."
    driver.click("done")
    assert "3 cards each" in driver.texts


def test_the_first_dealer_is_drawn_by_lot_also_in_a_rematch(driver):
    driver.click("cabbages")
    assert {driver.scene.options()["first"] for _ in range(40)} == {0, 1, 2}
    table = play_on(driver, small(1))
    assert {table.rematch_options()["first"] for _ in range(40)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("people", "moves"), [(0, 0), (3, 0), (1, 1), (3, 2), (1, 4), (3, 6), (1, 7), (0, 16), (3, 16)]
)
def test_a_match_opens_paused_at_any_point_and_can_be_finished(driver, people, moves):
    aside = [f"{rank}{suit}" for rank in (*range(2, 11), *"JQKA") for suit in "CRFMB"][3:]
    whole = arranged(3, people, lambda view: view.round == 2, rounds=2, set_aside=aside)
    record = replace(whole, moves=whole.moves[:moves])
    driver.open(record)
    driver.wait(1200, frame=400)
    assert saved(driver).record.moves == record.moves
    assert driver.context.scenes.all[1].in_step()
    driver.key("return")
    assert len(play_to_the_results(driver, driver.click).view.sheet) == 2


def test_a_finished_match_opens_at_its_results(driver):
    play_on(driver, arranged(3, 1, lambda view: view.phase is Phase.OVER, rounds=1))
    assert isinstance(driver.scene, ResultsScene)


def test_an_unplayable_card_says_why_and_changes_nothing(driver):
    table = play_on(driver, small(1))
    driver.click("card-JOKER")
    assert "cannot be led with a wild card" in driver.context.toast.text
    assert len(table.director.record.moves) == 4


def test_playable_cards_are_lighter_in_greyscale(driver):
    play_on(driver, small(1, "2 play 7C", first=2))
    driver.settle()
    picture = driver.picture()

    def lightness(name):
        box = driver.controls[name].box
        # Above the badges, the lightest point is bare paper.
        return max(picture.get_at((box.x + 8, y)).grayscale().r for y in range(422, 478))

    assert lightness("card-3C") > lightness("card-9F") + 50


def test_a_card_is_played_by_dragging_it_out_of_the_hand(driver):
    table = play_on(driver, small(1))
    driver.drag("card-9F", (100, 480))
    assert len(table.director.record.moves) == 4
    driver.drag("card-9F", (480, 200))
    assert table.director.record.moves[4:] == ("0 play 9F",)


def test_a_double_click_chooses_a_card_and_a_later_click_puts_it_back(driver):
    play_on(driver, small(1, moves=(DEAL,)))
    driver.click("card-KC")
    driver.wait(160)
    driver.click("card-KC")
    assert "1 of 3 chosen" in driver.texts
    driver.wait(400)
    driver.click("card-KC")
    assert "0 of 3 chosen" in driver.texts


def test_a_new_rule_waits_for_its_suit(driver):
    record = small(1, "0 play 3C")
    ann, bo, cy = record.players_at()
    table = play_on(
        driver, replace(record, players=(replace(ann, bot="easy"), replace(bo, bot=None), cy))
    )
    driver.click("card-RULE", "cancel")
    assert len(table.director.record.moves) == 5
    driver.click("card-RULE", "card-RULE", "suit-M")
    assert table.director.record.moves[5:] == ("1 play RULE M",)


@pytest.mark.parametrize("pace", ["quick", "normal"])
def test_a_finished_trick_stays_a_second_says_why_and_can_be_seen_again(driver, pace):
    driver.context.settings[PACE], driver.context.settings[REDUCED_MOTION] = pace, True
    table = play_on(driver, small(1, "1 play KC", "2 play 7C", first=1))
    driver.click("card-JOKER")
    verdict = "Ann takes the trick and 3 points.", "The last Joker wins."
    for _ in range(25):
        driver.click((300, 310), "card-3C")
        assert len(on_the_table(table)) == 3
        assert set(verdict) <= set(driver.texts)
    driver.wait(400)
    driver.settle()
    assert table.view.totals == (3, 0, 0)
    assert on_the_table(table) == []
    assert hand_on_show(driver) == ["3C", "JR", "9F"]
    driver.click("last-trick")
    assert " ".join(verdict) in driver.texts


def test_bots_neither_hurry_nor_dawdle(driver):
    table = play_on(driver, small(1))
    driver.click("card-3C")
    began = driver.time
    driver.wait_until(lambda: len(table.director.record.moves) == 6, frame=20)
    assert 500 <= driver.time - began <= 900


def test_pause_answers_during_the_deal(driver):
    play_on(driver, small(1, moves=()))
    assert driver.controls["prompt"].label == "Hurry along"
    driver.key("escape")
    assert "play-on" in driver.controls


def test_the_sheet_follows_a_round_and_the_deal_waits_for_it(driver):
    table = play_on(driver, small(0, *TRICK, rounds=2))
    driver.wait_until(lambda: isinstance(driver.scene, SheetDialog))
    with driver.too_early():
        driver.key("return")
    driver.wait(5000)
    assert table.view.round == 1
    for seat, total in enumerate(table.view.totals):
        assert f"By round: {total}." in driver.controls[f"row-{seat}"].label
    driver.key("return")
    assert table.view.round == 2


@pytest.mark.parametrize("people", [1, 2])
def test_after_random_input_the_screen_equals_the_rules(driver, people):
    rng, record = Random(people), small(people, moves=(DEAL,), rounds=9)
    table, checked = play_on(driver, record), 0
    for turn in range(240):
        away = ("menu", "restart", "finish", "settings", "review", "book", "phones")
        names = [name for name in driver.controls if name not in away]
        onward = next_controls(driver) or [name for name in names if name in ("close", "play-on")]
        if turn % 7:
            driver.click(rng.choice(onward if onward and rng.random() < 0.7 else names))
        else:
            driver.key(rng.choice(["escape", "left", "up"]))
        driver.step(rng.choice([0, 30, 300, 400]))
        if turn % 5 == 0 and isinstance(driver.scene, Table):
            driver.settle()
            if table.still:
                assert table.in_step()
                checked += 1
        if table.director.over:
            break
    assert checked > 10
    assert len(table.director.record.moves) > 8


def test_the_largest_deck_can_be_played_and_survives_any_window(driver):
    data = deck_to_data(standard_deck())
    data["suits"] += [{"code": code, "name": code * 20, "colour": "#116A6E"} for code in "XYZ"]
    table = play_on(driver, small(1, moves=(), deck=data))
    for size in [(1, 1), (300, 900), (960, 540)]:
        driver.resize(size)
        driver.step(200)
        driver.picture()
    driver.wait(1500, frame=300)
    assert len(hand_on_show(driver)) == 37
    driver.click(*next_controls(driver))
    assert table.view.has_passed[0]
