"""Whoever holds a phone has their turn on it, and is shown there what to press."""

import pytest

from game.desktop.scenes.lesson.teacher import SKIP
from game.storage.settings import REDUCED_MOTION
from tests.window.lessons.learner import moves_made, on_top
from tools.handset import Handset, switch_on
from tools.screens.lessons import teacher
from tools.seats import seat


def begin_on_phones(driver, game, number=0, preset="printed"):
    driver.context.settings[REDUCED_MOTION] = True
    switch_on(driver)
    seat(driver, "fox", "frog")
    driver.click(game, f"preset-{preset}")
    handsets = Handset(driver).take("Fox"), Handset(driver).take("Frog")
    driver.click("lesson", *[SKIP] * number)
    driver.step()
    return teacher(driver), *handsets


def test_a_hand_of_cabbages_goes_to_the_learner_with_its_card_marked(driver):
    lesson, fox, frog = begin_on_phones(driver, "cabbages", 1)
    assert ("view" in frog.screen, "view" in fox.screen) == (True, False)
    driver.wait_until(lambda: frog.view["asking"], frame=390)
    [marked] = frog.view["hint"]["cards"]
    frog.send("play", card=marked, revision=frog.view["revision"])
    driver.wait_until(lambda: lesson.solved, frame=390)
    driver.wait(800, 400)
    driver.click(lesson.pointed_at)
    driver.wait_until(lambda: teacher(driver) is not lesson, frame=390)
    driver.step()
    assert ("view" in frog.screen, "view" in fox.screen) == (False, True)


def test_the_next_learners_hand_is_not_on_the_big_screen_even_for_a_frame(driver):
    lesson, _fox, frog = begin_on_phones(driver, "cabbages", 1)
    driver.wait_until(lambda: frog.view["asking"], frame=390)
    frog.send("play", card=frog.view["hint"]["cards"][0], revision=frog.view["revision"])
    driver.wait_until(lambda: lesson.solved, frame=390)
    driver.wait(800, 400)
    lesson.table.cues.add(driver.controls[lesson.pointed_at].press)
    driver.wait_until(lambda: teacher(driver) is not lesson, frame=390)
    assert driver.scene.stage.view.seat is None


def test_a_snap_waits_for_the_learners_phone(driver):
    lesson, *handsets = begin_on_phones(driver, "super-snap", 1)
    while not on_top(lesson.table.view):
        assert driver.time < 60_000
        for handset in handsets:
            if handset.view["may_turn"]:
                handset.send("turn")
        driver.step(390)
    driver.wait(1000, 390)
    for handset in handsets:
        handset.send("slap")
    driver.wait_until(lambda: lesson.solved, frame=390)
    assert [move[:6] for move in moves_made(lesson) if "slap" in move] == ["1 slap"]


@pytest.mark.parametrize(("preset", "number"), [("printed", 0), ("printed", 1), ("together", 0)])
def test_koffer_packen_points_at_one_button_after_another(driver, preset, number):
    lesson, *handsets = begin_on_phones(driver, "koffer-packen", number, preset)
    while not lesson.solved:
        assert driver.time < 200_000
        for handset in handsets:
            view = handset.view
            buttons = [*(it for board in view["boards"] for it in board["buttons"]), *view["tools"]]
            for button in (it for it in buttons if "pointed" in it["look"]):
                handset.send("press", button=button["id"], revision=view["revision"])
        driver.wait(1170, 390)
    assert sorted(moves_made(lesson)) == sorted(lesson.step.moves)
