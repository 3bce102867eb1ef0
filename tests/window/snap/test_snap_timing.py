"""When a slap or a card counts, for people and for bots."""

import pytest

from game.desktop.faces.pictures import CardFace
from game.desktop.faces.tile import CardTile
from game.desktop.scenes.match.results import ResultsScene
from rules.snap import Snapped
from tests.window.snap.playing import (
    KEYS,
    PAIR,
    at_table,
    faces,
    last_time,
    new_moves,
    paws,
    view,
)
from tools.race_start import start_race
from tools.screens.snap import ANY_TWO_CARDS, arranged, play_on


@pytest.mark.parametrize("first", range(7))
def test_of_seven_slaps_in_one_frame_the_first_wins(driver, first):
    table = at_table(driver, 7)
    for key in KEYS[first:] + KEYS[:first]:
        driver.post_key(key)
    driver.step()
    assert view(table).verdict.event.seat == first
    assert len(view(table).verdict.runners_up) == 6


def test_presses_between_frames_keep_their_own_times(driver):
    at_table(driver)
    for key, gap in (("p", 3), ("q", 7)):
        driver.time += gap
        driver.post_key(key)
        driver.context.devices.poll()
    driver.wait(300)
    assert "A pair! Grandma Wilhelmina-Rose wins 3 cards" in driver.texts
    assert [second.behind for second in view(driver.scene).verdict.runners_up] == [7]
    assert faces(driver)[-2:] == ["4C", "4R"]


def test_a_press_while_a_frame_is_painted_is_stamped_there(driver, monkeypatch):
    table = at_table(driver)
    driver.key("q")
    won, paint = last_time(table), CardTile.paint
    monkeypatch.setattr("game.desktop.screen.POLL_SECONDS", 0)

    def slow_paint(face, size):
        driver.post_key("p")
        driver.time += 5
        return paint(face, size)

    monkeypatch.setattr(CardTile, "paint", slow_paint)
    driver.step(20)
    driver.step(150)
    driver.step()
    assert last_time(table) - won == 175


def test_a_cards_time_is_the_frame_that_shows_it_however_slowly_it_is_painted(driver, monkeypatch):
    table = at_table(driver, pile="9M")
    paint = CardFace.paint

    def slow_paint(face, size):
        driver.time += 90
        return paint(face, size)

    monkeypatch.setattr(CardFace, "paint", slow_paint)
    driver.key("space")
    while len(view(table).pile) < 2:
        assert faces(driver) == ["9M"]
        driver.step()
    assert faces(driver) == [card.code for card in view(table).pile]
    assert table.in_step()
    assert table.director.clock.now() == last_time(table)


def test_a_slap_counts_while_the_next_card_flies(driver):
    table = at_table(driver)
    driver.key("space")
    driver.wait_until(lambda: view(table).coming, frame=20)
    driver.key("q")
    driver.settle()
    assert new_moves(table) == ["0 slap"]
    assert table.in_step()


def test_a_handicap_shows_delays_and_holds_the_next_card_back(driver):
    table = at_table(driver, 2, PAIR, then=["0 handicap 1500 @3000"])
    assert "Waits 1.5 s" in driver.texts
    driver.key("q", "space")
    driver.wait(1400)
    assert (new_moves(table)[1:], list(paws(driver))) == ([], [0])
    driver.wait(200)
    assert new_moves(table)[1:] == ["0 slap"]


def test_hammering_never_moves_a_bots_deadline(driver):
    table = at_table(driver, options={"pace": 400}, bots={1: "easy"})
    deadline = table.director.next_wake()
    driver.key(*["space", "g", "return"] * 5)
    driver.wait_until(lambda: new_moves(table))
    assert (new_moves(table), last_time(table)) == (["1 slap"], deadline)


def test_a_bots_pending_slap_does_not_reach_the_next_match(driver):
    old = at_table(driver, bots={1: "easy"})
    due = old.director.next_wake()
    assert due < 3000 + 3000 - 120
    driver.key("escape")
    driver.click("menu")
    new = at_table(driver, pile="", bots={1: "easy"})
    driver.wait_until(lambda: new.director.clock.now() > due)
    assert new_moves(old) == []
    assert "1 slap" not in new_moves(new, "")


def test_a_bot_is_no_quicker_after_fifty_rematches(driver):
    options = {
        "time_limit": 5,
        "pace": 150,
        "turning": "automatic",
        "own_combinations": ANY_TWO_CARDS,
    }
    play_on(driver, arranged(2, "", options, ["time-up @5000"], {1: "medium"}))
    delays = []
    for _rematch in range(50):
        driver.wait(1200, 400)
        driver.click("again")
        table = driver.scene
        start_race(driver)
        driver.wait_until(lambda: isinstance(driver.scene, ResultsScene), frame=200)
        delays += [it.reaction for it in table.onlooker.past_events() if isinstance(it, Snapped)]
    assert all(510 <= delay < 1445 for delay in delays)
    assert len(delays) > 35
