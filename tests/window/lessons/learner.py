"""A learner who does as each lesson says, at a person's pace."""

from game.desktop.scenes.lesson.dialogs import LessonDone
from game.desktop.scenes.lesson.scene import LessonScene

WORDS_A_MINUTE = 200
PRESS_MS = 1000
"""Finding and pressing a control, or spotting a snap."""
SHEET_MS = 5000
FRAME = 350


def by_mouse(driver, target):
    driver.click(target)


def by_keys(driver, target):
    if key := {"stack-0": "space", "slap-0": "q"}.get(target):
        driver.key(key)
    else:
        driver.choose(target)


def what_to_press(lesson):
    snap = lesson.game == "super-snap" and lesson.session.view(None).snappable
    return "slap-0" if snap else lesson.pointed_at


def play_through(driver, press):
    """Plays to the cheer, having read or heard every word. Gives each step's table."""
    tables, read = [], None
    while not isinstance(lesson := driver.scene, LessonDone):
        assert driver.time < 900_000, driver.texts
        if not isinstance(lesson, LessonScene):
            driver.wait(SHEET_MS, FRAME)
            press(driver, "close")
            continue
        if lesson not in tables:
            tables.append(lesson)
        spoken = lesson.game == "koffer-packen"
        if not spoken and lesson.words != read:
            read = lesson.words
            driver.wait(60_000 * len(read.split()) / WORDS_A_MINUTE, FRAME)
        elif what_to_press(lesson) and not (spoken and lesson.stage.voice.busy):
            driver.wait(PRESS_MS, FRAME)
            press(driver, what_to_press(lesson))
        else:
            driver.step(FRAME)
    return tables


def moves_made(lesson):
    return list(lesson.session.record.moves[len(lesson.opening()) :])
