from concurrent.futures import Future

from game.games.cabbages.director import CabbagesDirector
from rules.cabbages import Played
from rules.cabbages.bots import make_bot
from tests.window.cabbages.playing import (
    DEAL,
    hand_on_show,
    lift,
    next_controls,
    play_to_the_results,
    small,
)
from tools.screens.cabbages import play_on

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


def test_the_review_shows_the_costly_play_and_the_better_card(driver):
    deal = "deal 2M 2B 3B 4B / 3M 5R JR 7R / 4M 2R AR 5B"
    passes = ("0 pass 2B 3B 4B", "1 pass 5R JR 7R", "2 pass 2R AR 5B")
    # Ann takes the Jack of Rainbows with her ace, though she holds the 2.
    plays = ("2 play JR", "0 play AR", "1 play 2B")
    play_on(driver, small(1, *plays, moves=(deal, *passes), first=2))
    play_to_the_results(driver, driver.click)
    driver.click("more", "review")
    label = driver.controls["play-0"].label
    assert "Trick 1: could save about 13 points" in label
    assert "Ann plays the Ace of Rainbows. Better: Play the 2 of Rainbows." in label
