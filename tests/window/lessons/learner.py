"""A learner who does as each lesson says, at a person's pace."""

from game.desktop.scenes.lesson.dialogs import LessonDone
from tools.screens.lessons import teacher

WORDS_A_MINUTE = 200
PRESS_MS = 1000
"""Finding and pressing a control, or spotting a snap."""
SHEET_MS = 5000
FRAME = 350


def by_mouse(driver, target):
    driver.click(target)


def by_keys(driver, target):
    kind, _dash, seat = target.partition("-")
    if kind == "stack":
        driver.key("space")
    elif kind == "slap":
        keys = driver.scene.keys
        driver.key(keys.label(keys.of(int(seat))).lower())
    else:
        driver.choose(target)


def on_top(view):
    return view.options.find(view.pile)


def what_to_press(lesson):
    snap = lesson.entry.name == "super-snap" and on_top(lesson.table.onlooker.view)
    return f"slap-{lesson.step.learner or 0}" if snap else lesson.pointed_at


def play_through(driver, press):
    """Plays to the cheer, having read or heard every word. Gives each step's teacher."""
    teachers, read = [], None
    while not isinstance(driver.scene, LessonDone):
        assert driver.time < 900_000, driver.texts
        if (lesson := teacher(driver)) is None:
            driver.wait(SHEET_MS, FRAME)
            press(driver, "close")
            continue
        if lesson not in teachers:
            teachers.append(lesson)
        spoken = lesson.entry.name == "koffer-packen"
        if not spoken and lesson.words != read:
            read = lesson.words
            driver.wait(60_000 * len(read.split()) / WORDS_A_MINUTE, FRAME)
        elif what_to_press(lesson) and not (spoken and lesson.table.stage.voice.busy):
            driver.wait(PRESS_MS, FRAME)
            press(driver, what_to_press(lesson))
        else:
            driver.step(FRAME)
    return teachers


def moves_made(lesson):
    opening = lesson.step.opening
    return list(lesson.table.director.record.moves[len(opening) :])
