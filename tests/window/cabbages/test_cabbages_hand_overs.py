"""What a round costs four people at one screen. With `-s` it prints the counts."""

from collections import Counter
from random import Random

import pytest

from game.games.cabbages.desktop.hand.cards import NUMBER_KEYS
from game.games.cabbages.desktop.table.sheet import SheetDialog
from game.games.cabbages.length import HAND_OVER_SECONDS, PASS_SECONDS, PERSON_SECONDS, minutes
from rules.cabbages import FAMILY
from tools.screens.cabbages import arranged, play_on

FRAME = 400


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
        return ["lift"]
    if "cancel" in controls:
        return [rng.choice([name for name in controls if name.startswith("suit-")])]
    if "pass" in controls:
        return [*(key.id for key in rng.sample(table.stage.hand, 3)), "pass"]
    playable = [key.id for key in table.stage.hand if key.card in table.view.playable]
    return [rng.choice(playable)] if "hint" in controls else []


def thinking(name):
    """The seconds that a person is taken to need before that press."""
    seconds = {"lift": HAND_OVER_SECONDS, "pass": PASS_SECONDS}
    return seconds.get(name, PERSON_SECONDS)


def play_a_round(driver, press, seed, open_hands=()):
    """Its seconds are on the driver's clock, from the shuffle to the score sheet."""
    record = arranged(4, 4, lambda _view: True, seed, **FAMILY)
    table, start = play_on(driver, record), driver.time
    if open_hands:
        driver.click("pause", "open-hands", *open_hands, "close", "play-on")
    rng, counts = Random(seed), Counter()
    for _ in range(600):
        if isinstance(driver.scene, SheetDialog):
            assert len(table.director.record.moves) == 1 + 4 + 32
            counts["seconds"] = round((driver.time - start) / 1000)
            return counts
        names = wishes(driver, rng)
        driver.wait(1000 * thinking(names[-1]) if names else 0, FRAME)
        for name in names:
            counts.update({"hand-overs": name == "lift", "presses": press(driver, name)})
        driver.step(0 if names else FRAME)
    raise AssertionError(f"the round does not end: {driver.texts}")


@pytest.mark.parametrize(("press", "seed"), [(by_mouse, 0), (by_number_keys, 1)])
def test_a_family_round_takes_32_hand_overs_80_presses_and_five_minutes(driver, press, seed):
    counts = play_a_round(driver, press, seed)
    print(press.__name__, dict(counts))
    assert counts["hand-overs"] <= 32
    assert counts["presses"] <= 80
    promised = minutes(driver.context.scenes.all[1].seating.players, {**FAMILY, "rounds": 1})
    assert round(promised) == 5
    assert counts["seconds"] / 60 == pytest.approx(promised, rel=0.1)


def test_arrows_alone_play_a_round_with_no_more_hand_overs(driver):
    counts = play_a_round(driver, by_arrows, 2)
    print("by_arrows", dict(counts))
    assert counts["hand-overs"] == 31


@pytest.mark.parametrize(("shown", "hand_overs"), [("open-2", 31 - 8), ("open-all", 0)])
def test_an_open_hand_saves_its_hand_overs_and_four_save_all(driver, shown, hand_overs):
    counts = play_a_round(driver, by_mouse, 1, [shown])
    print(shown, dict(counts))
    assert counts["hand-overs"] == hand_overs
