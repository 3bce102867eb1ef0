"""That each lesson's cards bear out its words, and how it answers a wrong move."""

import pytest

from game.desktop.audio import caption
from game.desktop.scenes.lesson.teacher import NEXT
from game.games.snap.desktop.habits import REACTION
from game.games.snap.desktop.stage import seats
from game.storage.settings import LANGUAGE, REDUCED_MOTION
from game.text.languages import available
from rules.koffer import Missed, NonsenseTurned, Packed, Recited
from rules.snap import Snapped, WrongSlap
from tests.window.cabbages.playing import on_the_table
from tests.window.lessons.learner import by_keys, by_mouse, moves_made, on_top, play_through
from tools.screens.lessons import begin, teacher, wait_for_pointer
from tools.seats import seat


@pytest.fixture(autouse=True)
def _fewer_frames(driver):
    driver.context.settings[REDUCED_MOTION] = True


def events(lesson, *kinds):
    return [event for event in lesson.table.onlooker.past_events() if isinstance(event, kinds)]


def test_five_who_play_pairs_each_slap_one_with_their_own_key(driver):
    begin(driver, "super-snap", people=5, combinations=["pair"])
    steps = play_through(driver, by_keys)
    verdicts = [verdict for step in steps for verdict in events(step, Snapped, WrongSlap)]
    assert [verdict.seat for verdict in verdicts] == [0, 1, 5, 2, 3, 4, 0]
    assert steps[1].heading == "Frog – Pair"
    assert all(step.table.in_step() for step in steps)
    assert REACTION not in driver.context.profiles.of("fox").habits


def test_whoever_is_to_slap_is_lit_and_not_the_next_to_turn(driver, monkeypatch):
    lesson, lit = begin(driver, "super-snap", people=5, combinations=["pair"]), {}
    monkeypatch.setattr(
        seats, "draw_seat", lambda _, _box, it: lit.update({it.player.name: it.due})
    )
    while (target := wait_for_pointer(driver)) != "slap-0":
        driver.click(target)
    assert lesson.table.view.turn != 0
    assert [name for name in lit if lit[name]] == ["Fox"]


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("touch", [False, True])
def test_fingers_are_told_of_cards_and_pads_and_not_of_keys(driver, touch, people):
    driver.by_finger = touch
    driver.click("super-snap")
    lesson, told = begin(driver, "super-snap", people=people), {}
    while "slap" not in told:
        target = wait_for_pointer(driver)
        told[target.partition("-")[0]] = lesson.table.hint()
        driver.click(target)
    turn, slap = ("tap your cards", "Slap your pad") if touch else ("press Space", "Press Q")
    assert turn in told["stack"]
    assert slap in told["slap"]


def test_an_early_slap_and_a_turn_over_a_snap_are_answered_and_cost_nothing(driver):
    lesson = begin(driver, "super-snap")
    driver.click(wait_for_pointer(driver))
    driver.wait_until(lambda: len(lesson.table.onlooker.view.pile) == 3)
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
    assert lesson.table.onlooker.snapshot().scores == (27, 24, 23)


@pytest.mark.parametrize(
    ("number", "presses", "answer"),
    [
        (0, ("card-6C", "card-JR", "card-QC", "pass"), "You could pass those"),
        (1, ("card-5B",), "Moon"),
        (2, ("card-KR",), "That is allowed too"),
        (7, ("card-RULE", "suit-B"), "That is allowed too"),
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


def test_a_learner_who_arranges_the_hand_is_pointed_to_done_and_then_to_the_card(driver):
    begin(driver, "cabbages", 1)
    card = wait_for_pointer(driver)
    driver.click("arrange")
    assert wait_for_pointer(driver) == "arranged"
    driver.click("arranged")
    assert wait_for_pointer(driver) == card


def test_a_trick_stays_lying_while_it_is_explained(driver):
    lesson = begin(driver, "cabbages", 3)
    driver.click(wait_for_pointer(driver))
    driver.wait(20_000, 400)
    driver.key("escape", "return")
    assert on_the_table(lesson.table) == ["QF", "7F", "JR"]
    assert any("and with it 13 points" in text for text in driver.texts)


@pytest.mark.parametrize("language", available())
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
    assert moves_made(lesson) == ["1 pack key 1"]


@pytest.mark.parametrize("people", [1, 2])
def test_unpacking_is_taught_with_one_press_a_card(driver, people):
    lesson, pressed = begin(driver, "koffer-packen", people=people, unpack=True), []
    while (target := wait_for_pointer(driver)) and driver.scene is lesson.table:
        pressed.append(target)
        driver.click(target)
    own = [move for move in lesson.step.moves if " put " in move and int(move[0]) < people]
    assert pressed == [f"place-{move.split()[-1]}" for move in own]
    assert len(own) >= 3


def test_a_lesson_takes_the_players_and_the_preset_of_set_up(driver):
    seat(driver, "fox", "frog", "pig:easy")
    driver.click("super-snap", "preset-small-children", "lesson")
    lesson = teacher(driver)
    assert [person.animal for person in lesson.people] == ["fox", "frog"]
    assert lesson.table.options.deck.pictures
    assert "two pictures" in lesson.words
