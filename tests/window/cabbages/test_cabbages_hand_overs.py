"""What a round costs four people at one screen. With `-s` it prints the counts."""

from collections import Counter
from random import Random

import pytest

from game.games.cabbages.desktop.hand.cards import NUMBER_KEYS
from game.games.cabbages.desktop.table.sheet import SheetDialog
from rules.cabbages import FAMILY
from tools.screens.cabbages import arranged, play_on

SEEDS = range(5)


def by_mouse(driver, name):
    driver.click(name)
    return 1


def by_arrows(driver, name):
    """Left or Right, whichever is shorter, and then Enter."""
    cursor, ways = driver.scene.cursor, []
    start = cursor.focus
    for key, step in (("left", -1), ("right", 1)):
        cursor.focus, way = start, []
        while cursor.focus != name and len(way) < len(driver.controls):
            cursor.move(step, 0)
            way.append(key)
        ways.append(way)
    cursor.focus, keys = start, [*min(ways, key=len), "return"]
    driver.key(*keys[:-1])
    assert cursor.focus == name
    driver.key("return")
    return len(keys)


def by_number_keys(driver, name):
    cards = [key.id for key in driver.scene.stage.hand]
    if name not in cards:
        return by_arrows(driver, name)
    driver.key(NUMBER_KEYS[cards.index(name)])
    return 1


def wishes(driver, rng):
    """Any legal choice, made by what is on the screen."""
    table, controls = driver.scene, driver.controls
    if "lift" in controls:
        return [] if controls["lift"].refusal else ["lift"]
    if "cancel" in controls:
        return [rng.choice([name for name in controls if name.startswith("suit-")])]
    if "pass" in controls:
        return [*(key.id for key in rng.sample(table.stage.hand, 3)), "pass"]
    playable = [key.id for key in table.stage.hand if key.card in table.view.playable]
    return [rng.choice(playable)] if "hint" in controls else []


def play_a_round(driver, press, seed, open_hands=()):
    table = play_on(driver, arranged(4, 4, lambda view: view.round, seed, **FAMILY))
    if open_hands:
        driver.click("pause", "open-hands", *open_hands, "close", "play-on")
    rng, counts = Random(seed), Counter()
    for _ in range(400):
        if isinstance(driver.scene, SheetDialog):
            assert len(table.director.record.moves) == 1 + 4 + 32
            return counts
        for name in wishes(driver, rng):
            counts.update({"hand-overs": name == "lift", "presses": press(driver, name)})
        driver.wait(700, frame=350)
    raise AssertionError(f"the round does not end: {driver.texts}")


@pytest.mark.parametrize("press", [by_mouse, by_number_keys])
def test_a_family_round_takes_at_most_32_hand_overs_and_80_presses(driver, press):
    rounds = [play_a_round(driver, press, seed) for seed in SEEDS]
    worst = {name: max(counts[name] for counts in rounds) for name in rounds[0]}
    print(press.__name__, worst)
    assert worst["hand-overs"] <= 32
    assert worst["presses"] <= 80


def test_arrows_alone_play_a_round_with_no_more_hand_overs(driver):
    rounds = [play_a_round(driver, by_arrows, seed) for seed in SEEDS]
    print("by_arrows", max(counts["presses"] for counts in rounds))
    assert {counts["hand-overs"] for counts in rounds} == {31}


def test_an_open_hand_saves_its_hand_overs_and_four_save_all(driver):
    assert play_a_round(driver, by_mouse, 1, ["open-2"])["hand-overs"] == 31 - 8
    counts = play_a_round(driver, by_mouse, 2, ["open-all"])
    print("open hands", counts)
    assert counts["hand-overs"] == 0
