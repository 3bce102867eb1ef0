from itertools import cycle

import pytest

from game.storage.settings import LANGUAGE, TEXT_SIZE
from game.text.languages import available
from tests.text.wording import on_screen, strays, tour_texts
from tests.window.reaching import out_of_reach, routes
from tests.window.touching import by_finger, untouchable
from tools.audit import problems
from tools.screens import all_tours

TOURS = all_tours()
OTHER_LANGUAGES = sorted(set(available()) - {"en", "de"})


def audit(driver):
    driver.app.screen.compose()
    return problems(driver.app.screen)


def unreachable(driver):
    cursor = driver.scene.cursor
    stops = {control.id for control in cursor.controls if control.focusable}
    return [f"no direction leads to {stop}" for stop in sorted(stops - set(routes(cursor)))]


def faults_on_tour(driver, name, *checks):
    found = {
        f"{number} {shot}": [fault for check in checks for fault in check(driver)]
        for number, shot in enumerate(TOURS[name](driver))
    }
    assert found
    return {shot: faults for shot, faults in found.items() if faults}


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_is_legible_and_the_four_directions_reach_every_control(driver, name):
    assert faults_on_tour(driver, name, audit, unreachable) == {}
    # Real presses may change the screen, so they wait for the last stop.
    assert out_of_reach(driver) == set()


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_is_legible_in_full_hd_and_works_by_touch_alone(start_app, name):
    driver = by_finger(start_app(size=(1920, 1080)))
    assert faults_on_tour(driver, name, audit, untouchable) == {}


@pytest.mark.parametrize("name", [name for name in TOURS if name.endswith(("-7", "most"))])
def test_the_fullest_tables_fit_under_the_title_bar_of_the_smallest_screen(start_app, name):
    driver = start_app(size=(640, 336))
    assert driver.window.surface.size == (640, 336)
    assert faults_on_tour(driver, name, audit) == {}


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_is_wholly_german_and_legible_in_the_largest_text(driver, name, monkeypatch):
    driver.context.settings[LANGUAGE] = "de"
    driver.context.settings[TEXT_SIZE] = TEXT_SIZE.choices[-1]
    driver.step(0)
    texts = set()
    monkeypatch.setattr(driver.context.narrator, "say", texts.add)

    def note_texts(driver):
        texts.update(on_screen(driver))
        return []

    assert faults_on_tour(driver, name, audit, note_texts) == {}
    assert texts
    assert [text for text in texts if strays(text, tour_texts())] == []


def shared_tours():
    """The languages take turns, except at the rule book, whose pages are the fullest."""
    for name, in_turn in zip(TOURS, cycle(OTHER_LANGUAGES)):
        for language in OTHER_LANGUAGES if name.startswith("book/") else [in_turn]:
            yield name, language


@pytest.mark.parametrize(("name", "language"), list(shared_tours()))
def test_the_other_languages_are_legible_in_the_largest_text(driver, name, language):
    driver.context.settings[LANGUAGE] = language
    driver.context.settings[TEXT_SIZE] = TEXT_SIZE.choices[-1]
    driver.step(0)
    assert faults_on_tour(driver, name, audit) == {}
