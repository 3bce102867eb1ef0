"""Once it is in the catalogues, the window knows the example."""

from functools import partial
from statistics import fmean

import pytest

from game.storage.settings import PACE, TEXT_SIZE, known
from game.text.formats import decimal
from rules.catalog import open_match
from rules.record_file import read_record
from tests.example.rules import Taken
from tests.example.tour import GAME, play_to_the_results, start_against_a_bot, tour, wait_for_turn
from tests.window.test_screens import audit, unreachable
from tools.screens.history import read_matches
from tools.screens.lessons import lesson_tour, wait_for_pointer


def saved(driver):
    driver.context.disk.flush()
    [path] = (driver.context.disk.home / "matches").glob("*.json")
    return open_match(read_record(path.read_bytes()))


@pytest.mark.parametrize(("choices", "cards"), [((), 12), (("preset-short",), 6)])
def test_it_is_set_up_from_the_menu_and_played_to_its_results(driver, choices, cards):
    assert "Either End" in driver.texts
    start_against_a_bot(driver, *choices)
    assert driver.scene.in_step()
    play_to_the_results(driver)
    match = saved(driver)
    assert (match.state.over, len(match.record.moves)) == (True, 1 + cards)
    assert [player.bot for player in match.players] == [None, "hard"]
    assert "Good company" in driver.texts
    driver.click("more")
    assert {f"{score} points" for score in match.state.scores} <= set(driver.texts)


def test_a_refused_move_is_explained_and_changes_nothing(driver):
    start_against_a_bot(driver)
    driver.click("card-3")
    assert driver.context.toast.text == "Fox must take a card from one end of the row."
    assert len(saved(driver).record.moves) == 1


def test_it_is_carried_on_after_a_restart(start_app):
    driver = start_app()
    start_against_a_bot(driver)
    driver.click("card-11")
    wait_for_turn(driver)
    left = driver.scene.view
    driver = start_app()
    read_matches(driver)
    driver.click("history")
    assert "10 cards left" in driver.texts
    driver.click("back")
    read_matches(driver)
    driver.click("carry-on")
    driver.settle()
    driver.click("play-on")
    assert driver.scene.view == left
    play_to_the_results(driver)
    assert saved(driver).state.over


def test_its_pause_changes_pace_and_players_starts_again_and_finishes(driver):
    start_against_a_bot(driver)
    driver.click("card-0", "pause", "adjust", "pace-more", "done", "restart", "yes")
    wait_for_turn(driver)
    driver.click("card-0", "pause", "seats", "seat-0", "done", "finish", "yes")
    driver.step()
    match = saved(driver)
    assert driver.context.settings[PACE] == "quick"
    assert (match.state.over, match.state.winners, match.players[0].bot) == (True, (0,), "medium")
    assert "again" in driver.controls


@pytest.fixture
def finished(driver):
    """A match that has been played, with the history open."""
    start_against_a_bot(driver)
    play_to_the_results(driver)
    driver.click("menu")
    read_matches(driver)
    driver.click("history")
    return saved(driver)


def test_it_is_listed_and_replayed(driver, finished):
    assert driver.controls["match-0"].label.startswith("Either End · ")
    driver.click("match-0")
    driver.wait_until(lambda: "2 / 13" in driver.texts)
    assert driver.scene.caption.startswith("Fox takes the ")
    driver.wait_until(lambda: "13 / 13" in driver.texts)
    assert {f"{score} points" for score in finished.state.scores} <= set(driver.texts)


def test_it_is_counted(driver, finished):
    driver.click("statistics")
    events = [event for _state, made in finished.history() for event in made]
    ranks = [it.card.rank for it in events if isinstance(it, Taken) and it.seat == 0]
    wins = int(0 in finished.state.winners)
    assert driver.controls[GAME].label == f"Either End. Won {wins} of 1"
    figures = [decimal(fmean(ranks)), "Points a card", str(max(ranks)), "Highest card"]
    assert driver.texts[-4:] == figures


def test_it_has_a_chapter_in_the_rule_book(driver):
    driver.click("book", f"tab-{GAME}")
    driver.settle()
    assert {"Take an end", "Take the 6 or the 4."} <= set(driver.texts)


def test_it_is_taught(driver):
    driver.click(GAME, "lesson", "card-11")
    assert driver.context.toast.text.endswith("follow the pointing hand.")
    pressed = []
    while target := wait_for_pointer(driver):
        pressed.append(target)
        driver.click(target)
    assert pressed == ["card-0", "lesson-next", "card-0", "lesson-next"]
    assert "You can all play Either End!" in driver.texts
    assert driver.context.settings[known(GAME)]


@pytest.mark.parametrize("stops", [tour, partial(lesson_tour, GAME)], ids=["match", "lesson"])
@pytest.mark.parametrize(
    ("size", "text"), [((960, 540), 100), ((960, 540), 150), ((1920, 1080), 100)]
)
def test_every_screen_passes_the_audit(start_app, stops, size, text):
    driver = start_app(size=size)
    driver.context.settings[TEXT_SIZE] = text
    driver.scene.refresh()
    driver.step(0)
    faults = {stop: audit(driver) + unreachable(driver) for stop in stops(driver)}
    assert faults
    assert {stop: found for stop, found in faults.items() if found} == {}
