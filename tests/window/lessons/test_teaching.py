"""That each lesson's cards bear out its words, and how it answers a wrong move."""

import pytest

from game.desktop.audio import caption
from game.desktop.scenes.lesson.teacher import NEXT
from game.games.snap.lesson import PRACTICES
from game.storage.settings import LANGUAGE, REDUCED_MOTION
from rules.cabbages import TrickTaken
from rules.koffer import Missed, NonsenseTurned, Packed, Recited
from rules.snap import Snapped, WrongSlap
from rules.snap.combinations import COMBINATIONS
from tests.window.cabbages.playing import on_the_table
from tests.window.lessons.learner import by_mouse, moves_made, on_top, play_through
from tools.screens.lessons import begin, wait_for_pointer


@pytest.fixture(autouse=True)
def _fewer_frames(driver):
    driver.context.settings[REDUCED_MOTION] = True


def events(lesson, *kinds):
    return [event for event in lesson.table.onlooker.past_events() if isinstance(event, kinds)]


def test_each_combination_has_a_pile_that_forms_it_alone_and_nothing_earlier(driver):
    assert set(PRACTICES) == {*COMBINATIONS, None}
    begin(driver, "super-snap")
    for lesson in play_through(driver, by_mouse):
        (verdict,), table = events(lesson, Snapped, WrongSlap), lesson.table
        assert [card.code for card in verdict.pile] == list(lesson.step.moves)
        assert not any(table.options.find(verdict.pile[:end]) for end in range(len(verdict.pile)))
        if lesson.combination:
            names = [found.name for found in verdict.found]
            assert (verdict.seat, names) == (0, [lesson.combination])
        else:
            assert (type(verdict), verdict.seat) == (WrongSlap, 1)
        assert table.in_step()
    assert not driver.context.profiles.of("fox").habits


def test_an_early_slap_and_a_turn_over_a_snap_are_answered_and_cost_nothing(driver):
    lesson = begin(driver, "super-snap")
    driver.key("space")
    driver.wait_until(lambda: len(lesson.table.onlooker.view.pile) == 2)
    driver.wait(500)
    driver.key("q")
    assert driver.context.toast.text.startswith("Not yet!")
    driver.key("space")
    driver.wait_until(lambda: on_top(lesson.table.onlooker.view), frame=20)
    driver.key("q")
    driver.wait(10_000, 400)
    driver.key("space")
    assert "that is a snap" in driver.context.toast.text
    assert [move.split()[1] for move in moves_made(lesson)] == ["turn"] * 4
    driver.key("q")
    assert lesson.table.onlooker.snapshot().scores == (39, 35)


def test_the_tricks_go_as_the_teacher_says(driver):
    lesson = begin(driver, "cabbages", 9)
    taken = [(event.seat, event.trick.points) for event in events(lesson, TrickTaken)]
    assert taken == [(2, 0), (1, 4), (1, 13), (0, 0), (2, 0), (1, 1), (2, 6), (2, 4)]
    assert lesson.table.onlooker.snapshot().scores == (0, 18, 10)


@pytest.mark.parametrize(
    ("number", "presses", "answer"),
    [
        (0, ("card-JR", "card-KC", "card-NO6", "pass"), "You could pass those"),
        (1, ("card-3C",), "Flames"),
        (1, ("card-RULE", "suit-M"), "That is allowed too"),
        (2, ("card-QC",), "That is allowed too"),
        (6, ("card-RULE", "suit-B"), "That is allowed too"),
    ],
)
def test_a_wrong_card_is_answered_and_the_lesson_goes_on(driver, number, presses, answer):
    lesson = begin(driver, "cabbages", number)
    wait_for_pointer(driver)
    before = moves_made(lesson)
    driver.click(*presses)
    assert answer in driver.context.toast.text
    assert moves_made(lesson) == before
    while (target := wait_for_pointer(driver)) != NEXT and driver.scene is lesson.table:
        driver.click(target)
    assert [sorted(move.split()) for move in moves_made(lesson)] == [
        sorted(move.split()) for move in lesson.step.moves
    ]


def test_a_trick_stays_lying_while_it_is_explained(driver):
    lesson = begin(driver, "cabbages", 3)
    driver.click(wait_for_pointer(driver))
    driver.wait(20_000, 400)
    driver.key("escape", "return")
    assert on_the_table(lesson.table) == ["7F", "5F", "JR"]
    assert any("costs Frog 13 points" in text for text in driver.texts)


@pytest.mark.parametrize("language", ["en", "de"])
def test_koffer_packen_is_taught_by_voice_alone(driver, language, monkeypatch):
    audio, heard = driver.context.audio, []
    say = audio.say
    monkeypatch.setattr(audio, "say", lambda line: heard.append(line) or say(line))
    driver.context.settings[LANGUAGE] = language
    driver.app.screen.look = driver.app.screen.look._replace(wordless=True)
    begin(driver, "koffer-packen")
    last = play_through(driver, by_mouse)[-1]
    taught = [line.removeprefix("lesson-") for line in heard if line.startswith("lesson-")]
    assert " ".join(taught) == (
        "look teddy ball miss turn next-player barred key nonsense turn recite check slip done"
    )
    happened = [type(event) for event in events(last, Packed, Missed, NonsenseTurned, Recited)]
    assert happened == [Packed, Packed, Missed, Missed, Packed, NonsenseTurned, *[Recited] * 3]


@pytest.mark.parametrize(
    ("presses", "line", "target"),
    [
        (("thing-cap",), "lesson-point", "thing-key"),
        (("thing-apple",), "barred", "thing-key"),
        (("thing-key", "place-4"), "lesson-point", "place-3"),
    ],
)
def test_a_wrong_picture_or_card_gets_a_spoken_answer(driver, presses, line, target):
    lesson = begin(driver, "koffer-packen", 4)
    wait_for_pointer(driver)
    driver.click(*presses)
    assert caption(line) in driver.texts
    assert wait_for_pointer(driver) == target
    assert moves_made(lesson) == ["1 pack cap 1"]
