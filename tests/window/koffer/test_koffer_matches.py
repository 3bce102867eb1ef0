"""Whole matches, saving and resuming, and the screen keeping step with the rules."""

import json
from random import Random

import pygame
import pytest

from game.cli import main
from game.desktop.scenes.match.pause import PauseScene
from game.games.koffer.desktop.faces import PictureCard
from game.games.koffer.desktop.holiday.scene import Holiday
from game.storage.settings import REDUCED_MOTION
from rules.record import Player, Record
from tests.window.koffer.playing import CARDS, moves, named, play_out, sit_down
from tools.screens.koffer import TWO, arranged

STORY = [
    *("first 0", "0 ready", "1 ready", "0 pack camera 0", "0 pack teddy 1", "0 pack key 2"),
    *("0 recite camera", "look", "0 ready", "1 ready", "0 recite key", "0 recite cap"),
    *("1 hint key", "1 pack key 3", "1 pack cap 5", "0 pack cap 4", "0 pack ball 7"),
    *("0 pack map 8", "0 pack comb 5"),
]
UNPACKING = ["0 draw", "0 put 1", "1 draw", "look", "1 ready", "0 ready", "1 put 0"]
BOTS = (Player("A", "hard"), Player("B", "easy"))


def checked(driver, tmp_path, capsys):
    driver.context.disk.flush()
    (path,) = (tmp_path / "home").rglob("matches/*.json")
    assert main(["check", str(path)]) == 0
    return json.loads(capsys.readouterr().out)


def steer(driver, push):
    """Reaches controls with four directions and "return" alone, each given to `push`."""

    def press(*control_ids):
        for control_id in control_ids:
            for _ in range(30):
                if driver.scene.cursor.focus == control_id:
                    break
                here, there = (
                    driver.controls[c].box for c in (driver.scene.cursor.focus, control_id)
                )
                dx, dy = (b - a for a, b in zip(here.centre, there.centre, strict=True))
                across, along = "right" if dx > 0 else "left", "down" if dy > 0 else "up"
                push(across if abs(dx) > abs(dy) else along)
            assert driver.scene.cursor.focus == control_id
            push("return")

    return press


def test_the_whole_game_by_mouse_alone(driver, tmp_path, capsys):
    driver.click("koffer-packen", "start")
    table = play_out(driver, driver.click)
    assert sum(table.onlooker.snapshot().scores) == 30
    assert any("recite" in move for move in moves(table))
    assert checked(driver, tmp_path, capsys)["scores"] == list(table.onlooker.snapshot().scores)


def test_the_small_game_by_keyboard_alone(driver, tmp_path, capsys):
    driver.choose("koffer-packen", "preset-small-children", "start")
    table = play_out(driver, steer(driver, driver.key))
    assert sum(table.onlooker.snapshot().scores) == 10
    assert sum("put" in move for move in moves(table)) == 12
    assert checked(driver, tmp_path, capsys)["over"]


def test_the_small_game_by_gamepad_alone(driver, tmp_path, capsys):
    def push(name):
        button = "A" if name == "return" else f"DPAD_{name.upper()}"
        driver.pad(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))

    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    press = steer(driver, push)
    press("koffer-packen", "preset-small-children", "start")
    table = play_out(driver, press)
    assert sum(table.onlooker.snapshot().scores) == 10
    assert any("recite" in move for move in moves(table))
    assert checked(driver, tmp_path, capsys)["scores"] == list(table.onlooker.snapshot().scores)


def test_a_gamepad_goes_from_picker_to_table_and_back(driver):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    table = sit_down(driver)
    driver.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert (named(table), table.cursor.focus) == ("cap", "place-0")
    for button in ("X", "DPAD_LEFT", "A", "A"):
        driver.pad(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert moves(table)[-1] == "0 pack camera 0"


@pytest.mark.parametrize(
    ("story", "cards", "options"),
    [
        (STORY, CARDS, {"second_try": [0], "hints": [1]}),
        (UNPACKING, ["key", "sofa"], {"unpack": True}),
    ],
    ids=["packing", "unpacking"],
)
def test_every_position_opens_paused_and_plays_on(driver, story, cards, options):
    for length in range(len(story) + 1):
        record = arranged(TWO, cards, *story[:length], **options)
        driver.open(record)
        table = driver.context.scenes.all[-2]
        assert isinstance(driver.scene, PauseScene)
        assert table.in_step()
        driver.key("return")
        driver.wait(400, 200)
        assert driver.scene is table
        assert table.cursor.focus in driver.controls
        assert moves(table)[: len(record.moves)] == list(record.moves)
        assert moves(table)[len(record.moves) :] in ([], ["1 draw"])


def test_a_record_without_moves_is_laid_only_after_the_pause(driver):
    driver.open(Record("koffer-packen", TWO))
    table = driver.context.scenes.all[-2]
    assert moves(table) == []
    driver.key("return")
    assert len(table.onlooker.view.places) == 36


@pytest.mark.parametrize("options", [{}, {"unpack": True}])
def test_bots_play_a_match_by_themselves(driver, options):
    driver.open(Record("koffer-packen", BOTS, {"things": 3, "nonsense": 1, **options}))
    driver.key("return")
    table = driver.scene
    driver.wait_until(lambda: isinstance(driver.scene, Holiday), 600_000, 390)
    assert table.director.over


def test_a_second_look_is_offered_and_recorded(driver):
    table = sit_down(driver, "0 pack camera 0")
    driver.choose("look-again")
    driver.settle()
    assert table.cards.spots[0].picture == PictureCard("teddy")
    driver.key("return")
    driver.settle()
    assert moves(table)[-3:] == ["look", "0 ready", "1 ready"]
    assert "look-again" not in driver.controls


def test_playing_on_declines_the_second_look(driver):
    table = sit_down(driver)
    driver.key("return", "return")
    assert moves(table)[-1] == "0 pack camera 0"
    assert "look-again" not in driver.controls


def test_a_bot_leaves_time_for_the_second_look_and_enter_does_not_take_it(driver):
    table = sit_down(driver, players=(BOTS[0], TWO[1]))
    before = moves(table)
    driver.wait(3500, 350)
    assert moves(table) == before
    driver.key("return")
    assert "look" not in moves(table)
    driver.key("tab", "return")
    assert moves(table)[-1] == "look"


@pytest.mark.parametrize("seed", range(3))
def test_after_random_input_the_cards_lie_as_the_rules_say(driver, seed):
    rng = Random(seed)
    driver.context.settings[REDUCED_MOTION] = seed == 2
    table = sit_down(driver, hints=[0], second_try=[1], unpack=seed == 1)
    began = len(moves(table))
    for step in range(1, 121):
        if driver.scene is not table or table.director.over:
            break
        ids = [control for control in driver.controls if control != "pause"]
        if rng.random() < 0.7 and ids:
            driver.click(rng.choice(ids))
        else:
            driver.key(rng.choice(["return", "left", "down", "tab", "c", "backspace"]))
        driver.step(rng.choice([1, 60, 390]))
        if step % 30 == 0 and not table.director.over:
            driver.wait_until(lambda: table.still, frame=390)
            assert table.in_step()
    assert len(moves(table)) > began + 5


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (1280, 400)])
def test_any_window_size_in_mid_flip(driver, size):
    table = sit_down(driver, "0 pack camera 0")
    driver.click("thing-key", "place-2")
    driver.resize(size)
    for _ in range(4):
        driver.step(170)
        assert driver.picture().size == size
    driver.settle()
    assert table.in_step()
