"""What holds for all three lessons."""

from random import Random

import pygame
import pytest

from game.desktop.navigator import screens_of
from game.desktop.scenes.book.viewer import BookScene
from game.desktop.scenes.lesson.dialogs import LessonDone
from game.desktop.scenes.lesson.teacher import LEAVE, NEXT, SKIP
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.setup.page import SetupScene
from game.games.catalog import GAMES
from game.storage.settings import REDUCED_MOTION
from rules.catalog import open_match
from tests.window.lessons.learner import by_keys, by_mouse, moves_made, play_through
from tools.screens.lessons import begin, teacher, wait_for_pointer

every_game = pytest.mark.parametrize("game", GAMES)


def saved_matches(driver):
    driver.context.disk.flush()
    return list(driver.context.disk.home.glob("matches/*.json"))


@every_game
@pytest.mark.parametrize("press", [by_mouse, by_keys])
def test_a_lesson_takes_two_or_three_minutes_and_leads_to_the_set_up(driver, game, press):
    driver.context.settings[REDUCED_MOTION] = press is by_keys
    press(driver, game)
    assert "New here?" in driver.texts
    press(driver, "lesson")
    began = driver.time
    steps = play_through(driver, press)
    seconds = (driver.time - began) / 1000
    print(f"{game} {press.__name__}: {seconds:.0f} s")
    assert 120 <= seconds <= 180
    assert [step.number for step in steps] == list(range(len(steps[0].steps)))
    for table in (step.table for step in steps):
        assert isinstance(table, screens_of(game).table)
        assert open_match(table.director.record).state.scores == table.onlooker.snapshot().scores
    press(driver, "done")
    assert isinstance(driver.scene, screens_of(game).setup)
    assert "New here?" not in driver.texts
    assert "lesson" in driver.controls
    assert saved_matches(driver) == []


@every_game
def test_the_offer_never_stands_before_a_first_match_and_ends_with_it(start_app, game):
    driver = start_app()
    driver.click(game)
    driver.key("return")
    assert isinstance(driver.scene, PlayScene)
    assert teacher(driver) is None
    driver = start_app()
    for other in GAMES:
        driver.click(other)
        assert ("New here?" in driver.texts) == (other != game)
        driver.click("back")


@every_game
def test_every_step_can_be_skipped(driver, game):
    for number in range(len(begin(driver, game).steps)):
        assert teacher(driver).number == number
        driver.step(400)
        (driver.choose if number % 2 else driver.click)(SKIP)
    assert isinstance(driver.scene, LessonDone)


@every_game
def test_a_lesson_that_was_left_is_offered_again(driver, game):
    driver.click(game, "lesson")
    driver.choose(LEAVE)
    assert isinstance(driver.scene, SetupScene)
    assert "New here?" in driver.texts


@every_game
def test_a_prompt_waits(driver, game):
    lesson = begin(driver, game, 1)
    target = wait_for_pointer(driver)
    before = moves_made(lesson), lesson.words
    driver.wait(15_000, 400)
    assert teacher(driver) is lesson
    assert (lesson.pointed_at, moves_made(lesson), lesson.words) == (target, *before)
    assert not lesson.table.motion.busy
    assert not lesson.table.racing


@every_game
def test_a_step_can_be_begun_again_from_the_pause(driver, game):
    lesson = begin(driver, game, 1)
    driver.click(wait_for_pointer(driver))
    driver.key("escape")
    driver.click("again")
    assert teacher(driver) is not lesson
    assert (teacher(driver).number, moves_made(teacher(driver))) == (1, [])


@every_game
def test_a_gamepad_alone_plays_a_step_and_skips_the_next(driver, game):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    lesson = begin(driver, game, 1)
    while (target := wait_for_pointer(driver)) and teacher(driver) is lesson:
        slaps = target == "slap-0"
        driver.pad(pygame.CONTROLLER_BUTTON_X if slaps else pygame.CONTROLLER_BUTTON_A)
    assert (lesson.solved, teacher(driver).number) == (True, 2)
    driver.pad(pygame.CONTROLLER_BUTTON_B)
    for _ in range(3):
        if driver.scene.cursor.focus != "skip":
            down = driver.scene.cursor.focus == "play-on"
            driver.pad(
                pygame.CONTROLLER_BUTTON_DPAD_DOWN if down else pygame.CONTROLLER_BUTTON_DPAD_RIGHT
            )
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert teacher(driver).number == 3


def test_a_double_click_on_next_skips_nothing(driver):
    begin(driver, "super-snap", 2)
    while (target := wait_for_pointer(driver)) != NEXT:
        driver.click(target)
    spot = driver.controls[NEXT].box.centre
    driver.click(spot)
    with driver.too_early():
        driver.click(spot)
    assert teacher(driver).number == 3


def test_the_rule_book_starts_the_lesson_of_its_open_chapter(driver):
    driver.click("book", "tab-cabbages", "lesson")
    assert teacher(driver).entry.name == "cabbages"
    driver.click(LEAVE)
    assert isinstance(driver.scene, screens_of("cabbages").setup)


def test_a_lesson_begun_from_a_paused_match_leads_back_to_it(driver):
    driver.click("koffer-packen", "start")
    match = driver.scene
    driver.click("pause", "book", "lesson")
    before = match.director.record
    while not isinstance(driver.scene, LessonDone):
        driver.step(400)
        driver.click(SKIP)
    driver.click("done")
    assert not isinstance(driver.scene, BookScene)
    assert match.director.record == before
    driver.click("play-on")
    assert driver.scene is match


@every_game
def test_random_input_pauses_and_resizing_leave_a_lesson_on_track(driver, game):
    rng = Random(1)
    steps = len(begin(driver, game).steps)
    keys = ("return", "space", "q", "t", "b", "k", "tab", "left", "up", "backspace", "escape")
    for _ in range(120):
        lesson, luck = teacher(driver), rng.random()
        if isinstance(driver.scene, LessonDone):
            break
        if lesson is None:
            driver.key("escape")
        elif luck < 0.01:
            driver.resize((rng.randrange(960, 1100), rng.randrange(540, 700)))
        elif luck < 0.3 and driver.scene.cursor.focus not in (SKIP, LEAVE):
            driver.key(rng.choice(keys))
        elif luck < 0.55:
            driver.click(
                rng.choice([name for name in driver.controls if name not in (SKIP, LEAVE)])
            )
        elif luck < 0.85 and lesson.pointed_at:
            driver.click(lesson.pointed_at)
        driver.step(rng.choice((20, 390, 390)))
    while not (teacher(driver) or isinstance(driver.scene, LessonDone)):
        driver.key("escape")
    driver.context.settings[REDUCED_MOTION] = True
    play_through(driver, by_mouse)
    assert driver.context.scenes.all[-2].spoken_title().startswith(f"Step {steps} of {steps}")
    assert saved_matches(driver) == []
