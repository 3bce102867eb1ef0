from concurrent.futures import Future

import pytest

from game.desktop.scenes.match.results import ResultsScene
from game.games.cabbages.desktop.coach.review import Review
from game.games.cabbages.director import CabbagesDirector
from rules.cabbages import Played
from rules.cabbages.bots import make_bot
from tests.window.cabbages.playing import (
    BLUNDERED,
    DEAL,
    hand_on_show,
    lift,
    next_controls,
    play_to_the_results,
    small,
)
from tools.screens.cabbages import play_on
from tools.screens.cabbages_coach import play_practice

# Ann can duck under the King with the 3, or take 3 points with her Joker.
DUCK = ("1 play KC", "2 play 7C")


def test_a_hint_marks_its_card_and_gives_its_reason(driver):
    table = play_on(driver, small(1, *DUCK, first=1))
    driver.click("hint")
    marked = [name for name, control in driver.controls.items() if "the hint" in control.label]
    assert marked == ["card-3C"]
    assert driver.controls["prompt"].label == (
        "Play the 3 of Cabbages. It stays under the King of Cabbages."
    )
    assert driver.controls["prompt"].label in driver.texts
    assert len(table.director.record.moves) == 6


def test_a_hint_for_the_pass_marks_three_cards(driver):
    play_on(driver, small(1, moves=(DEAL,)))
    driver.click("hint")
    assert sum("the hint" in control.label for control in driver.controls.values()) == 3


def test_slow_thinking_blocks_nothing_and_a_late_hint_is_dropped(driver):
    late, asked = Future(), []
    table = play_on(driver, small(1, moves=()))
    table.context = table.context._replace(background=lambda work: asked.append(work) or late)
    driver.wait_until(lambda: "hint" in driver.controls)
    driver.click("hint")
    assert "The coach is thinking…" in driver.texts
    driver.click(*next_controls(driver))
    late.set_result(asked[0]())
    driver.wait_until(lambda: "hint" in driver.controls)
    driver.step()
    assert "The coach is thinking…" not in driver.texts
    assert not any("the hint" in control.label for control in driver.controls.values())


def test_a_play_is_taken_back_and_the_bots_forget_it(driver, monkeypatch):
    made = []

    def watched_bot(level, seat, rng):
        bot, seen = make_bot(level, seat, rng), []
        observe = bot.observe
        bot.observe = lambda event: (seen.append(event), observe(event))
        made.append(seen)
        return bot

    monkeypatch.setattr(CabbagesDirector, "make_bot", watched_bot)
    table = play_on(driver, small(1))
    assert "take-back" not in driver.controls
    driver.click("card-3C")
    driver.wait_until(lambda: "hint" in driver.controls)
    driver.click("take-back")
    driver.settle()
    assert table.director.record.moves == small(1).moves
    assert table.in_step()
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    driver.click("card-9F")
    driver.wait_until(lambda: table.view.last_trick)
    leads = [next(e.play.card.code for e in seen if isinstance(e, Played)) for seen in made]
    assert leads == ["3C", "3C", "9F", "9F"]
    play_to_the_results(driver, driver.click)


def test_nothing_is_taken_back_with_other_people_at_the_table(driver):
    play_on(driver, small(2, "0 play 3C"))
    lift(driver)
    assert "take-back" not in driver.controls


def review_of_a_blunder(driver, rounds):
    table = play_on(driver, small(1, moves=BLUNDERED, first=2, rounds=rounds))
    driver.wait_until(lambda: {"review", "more"} & set(driver.controls), frame=400)
    if "review" not in driver.controls:
        driver.click("more")
    driver.click("review")
    return table


def test_the_last_rounds_review_begins_only_when_it_is_asked_for(driver, monkeypatch):
    begun = []
    monkeypatch.setattr(Review, "_judge", lambda review, _judge: begun.append(review.round))
    play_on(driver, small(1, moves=BLUNDERED, first=2, rounds=1))
    driver.wait_until(lambda: isinstance(driver.scene, ResultsScene))
    driver.wait_until(lambda: driver.scene.cues.idle)
    assert not begun
    driver.click("more", "review")
    assert begun == [1]


def test_the_review_shows_the_hand_the_trick_the_better_card_and_the_outcome(driver):
    review_of_a_blunder(driver, rounds=2)
    labels = {name: control.label for name, control in driver.controls.items()}
    assert "Trick 1: could save about 13 points" in labels["play-0"]
    assert labels["hand"] == "Your hand then: 2 of Rainbows, Ace of Rainbows, 2 of Flames"
    assert "Bo plays the 5 of Rainbows. Ann takes the trick and 13 points." in labels["trick"]
    assert labels["advice"] == (
        "Play the 2 of Rainbows. It stays under the Jack of Rainbows."
        " With the Ace of Rainbows, the trick can end up yours."
    )
    assert "You took 13 points in this trick" in labels["sequel"]


@pytest.mark.parametrize("rounds", [1, 2])
def test_practice_is_compared_with_the_match_and_stores_nothing(driver, rounds, tmp_path):
    def stored():
        driver.context.disk.flush()
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    table = review_of_a_blunder(driver, rounds)
    scenes, record, files = driver.context.scenes.all, table.director.record, stored()
    driver.click("practise")
    driver.wait_until(lambda: "hint" in driver.controls)
    assert "the hint" in driver.controls["card-2R"].label
    driver.key("escape")
    driver.click("again")
    play_practice(driver)
    assert "You saved 13 points!" in driver.texts
    driver.click("practice-leave")
    assert (driver.context.scenes.all, table.director.record) == (scenes, record)
    assert stored() == files


def test_the_scores_of_a_practice_lead_to_no_next_round(driver):
    review_of_a_blunder(driver, rounds=2)
    driver.click("practise")
    practice = driver.scene
    while not practice.director.between_rounds:
        driver.wait(500)
        driver.click(*next_controls(driver))
    driver.click("sheet")
    assert not {"next-round", "review"} & set(driver.controls)
    driver.click("close")
    driver.wait_until(lambda: "practice-leave" in driver.controls)


def test_in_practice_enter_plays_the_better_card(driver):
    review_of_a_blunder(driver, rounds=1)
    driver.click("practise")
    driver.wait_until(lambda: "hint" in driver.controls)
    practice = driver.scene
    practice.cursor.focus = "card-AR"
    practice.turn.greet("")
    driver.wait(500)
    driver.key("return")
    assert "0 play 2R" in practice.director.record.moves
