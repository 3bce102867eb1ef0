"""Packing together, help, and sharing the table with a bot."""

import pytest

from game.desktop.audio import caption
from game.games.koffer.desktop.holiday.scene import Holiday
from game.games.koffer.desktop.stage import signs
from rules.record import Player
from tests.window.koffer.playing import face_up, moves, sit_down

RECITING = ("0 pack camera 0", "1 pack key 2")
WITH_BOT = (Player("Fox"), Player("Owl", "random"))


def test_together_a_find_passes_the_turn_and_a_miss_brings_the_train(driver, heard):
    table = sit_down(driver, together=True)
    driver.click("thing-camera", "place-0")
    driver.wait_until(lambda: heard[-1] == "pick", frame=390)
    assert heard[-2] == "turn-frog"
    before = driver.controls["toy-toot"].box.x
    driver.click("thing-key", "place-1")
    driver.settle()
    assert driver.controls["toy-toot"].box.x < before
    assert "train-nearer" in heard
    assert table.in_step()


def test_the_screen_recites_for_whoever_is_asked_and_may_ask_a_bot(driver):
    table = sit_down(driver, *RECITING, together=True)
    assert "ask" not in driver.controls
    driver.click("thing-camera", "recite")
    assert moves(table)[-1] == "1 recite camera"
    table = sit_down(
        driver, "1 pack camera 0", "0 pack key 2", players=WITH_BOT, first=1, together=True
    )
    driver.click("ask")
    driver.wait_until(lambda: moves(table)[-1].startswith("1 recite"), frame=390)


@pytest.mark.parametrize(
    ("last", "ending"),
    [
        ("1 pack cap 1", ["game-over", "count-1", "count-2", "train-made"]),
        ("1 pack key 1", ["train-here", "count-1", "train-missed"]),
    ],
)
def test_with_or_without_the_train_all_reach_the_seaside(driver, heard, last, ending):
    cards = ["key", "cap", "sofa"]
    table = sit_down(driver, "0 pack key 0", last, cards=cards, together=True, train=1)
    driver.wait_until(lambda: "nonsense-sofa" in heard, frame=390)
    driver.wait(600)
    assert face_up(table) == {2: "sofa"}
    driver.wait_until(lambda: isinstance(driver.scene, Holiday), frame=390)
    assert heard[: 2 + len(ending)] == ["leftovers", "nonsense-sofa", *ending]
    driver.click("onward")
    driver.settle()
    assert table.results_headline() in driver.texts


@pytest.mark.parametrize(("helped", "faded"), [([0], ["key"]), ([1], [])])
def test_things_that_have_gone_fade_only_with_help(driver, monkeypatch, helped, faded):
    ghosts = set()
    monkeypatch.setattr(signs, "ghost_sticker", lambda _canvas, _box, it, _gone: ghosts.add(it))
    sit_down(driver, "0 pack key 3", second_try=helped)
    assert sorted(ghosts) == faded


def test_a_hint_while_reciting_leaves_three_pictures(driver, heard):
    table = sit_down(driver, "0 pack camera 0", "0 pack key 2", hints=[0])
    driver.click("hint")
    view = table.onlooker.view
    assert (len(view.nameable), heard[-1]) == (3, "choice")
    driver.click(next(f"thing-{it}" for it in view.things if it not in view.nameable))
    assert table.stage.named is None
    driver.click("thing-camera", "recite")
    assert moves(table)[-1] == "0 recite camera"


def test_a_child_who_is_doing_well_is_told_why_there_is_no_hint(driver, heard):
    table = sit_down(driver, "0 clue key", "0 pack key 3", hints=[0])
    driver.click("thing-cap", "hint")
    assert (moves(table)[-1], heard[-1]) == ("0 pack key 3", "doing-well")


def test_help_is_switched_on_in_the_pause_and_kept_for_a_rematch(driver):
    table = sit_down(driver)
    driver.key("escape")
    driver.click("adjust", "hints-1", "second_try-1")
    options = {"first": 0, "second_try": [1], "hints": [1]}
    assert table.rematch_options() == options


def test_a_hurried_miss_is_not_heard_or_read_in_the_next_turn(driver, heard):
    table = sit_down(driver)
    driver.click("thing-key", "place-1")
    driver.wait_until(lambda: heard[-1] == "miss")
    driver.key("right")
    assert table.stage.moment.seat == 1
    assert heard[-1] == "turn-frog"
    assert not any(caption("miss") in text for text in driver.texts)


def test_a_bot_says_only_its_thing_and_the_card(driver, heard):
    table = sit_down(driver, players=WITH_BOT, first=1)
    driver.wait_until(lambda: heard[-1] == "turn-fox", frame=390)
    assert {line.partition("-")[0] for line in heard[1:-1]} <= {"name", "card", "nonsense"}
    assert table.stage.moment.seat == 0
