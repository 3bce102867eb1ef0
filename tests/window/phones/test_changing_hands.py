"""A hand goes only to the phone that the table means, and the table is told what happens."""

from dataclasses import replace

import pytest

from game.desktop.scenes.phones.joining import HELP_AFTER_MS
from rules.record import Player
from tests.window.cabbages.playing import small
from tests.window.phones.test_joining import REMOTE, SCREEN, holders, seated
from tools.handset import Handset, silence, switch_on
from tools.seats import seat_people


def fox_in_set_up(driver):
    """Fox's phone, and a dealt match of the players in the line-up."""
    switch_on(driver)
    driver.click("cabbages")
    return Handset(driver).take("Fox"), replace(small(3), players=tuple(driver.scene.players))


@pytest.mark.parametrize(("answer", "kind"), [("yes", "play"), ("no", "choose")])
def test_a_phone_that_chose_in_set_up_needs_a_yes_for_cards_dealt_earlier(driver, answer, kind):
    fox, dealt = fox_in_set_up(driver)
    driver.open(dealt)
    assert "A phone asks to be Fox" in driver.texts
    assert fox.screen["kind"] == "wait"
    driver.click(answer)
    driver.step()
    assert (fox.screen["kind"], "play-on" in driver.controls) == (kind, True)


def test_if_it_is_asleep_then_it_asks_when_it_wakes(driver):
    fox, dealt = fox_in_set_up(driver)
    silence(driver, fox)
    driver.open(dealt)
    assert "play-on" in driver.controls
    silence(driver)
    assert "A phone asks to be Fox" in driver.texts


def test_a_phone_that_has_played_carries_on_unasked(driver):
    fox, dealt = fox_in_set_up(driver)
    driver.click("start")
    driver.open(dealt)
    assert (fox.screen["kind"], "play-on" in driver.controls) == ("play", True)


def test_a_stranger_in_another_record_is_another_player(driver):
    _table, ann = seated(driver, small(3), "Ann")
    driver.open(replace(small(3), players=(Player("Zed"), *small(3).players[1:])))
    assert ann.screen["kind"] == "choose"


@pytest.mark.parametrize("question", ["yes", "screen"])
def test_a_press_that_was_on_its_way_answers_no_question(driver, question):
    table, ann = seated(driver, small(3), "Ann")
    driver.wait(3000)
    Handset(driver).take("Bo") if question == "yes" else silence(driver, ann)
    driver.wait(450)
    with driver.too_early():
        driver.key("return")
    assert (question in driver.controls, holders(table)[:2]) == (True, [REMOTE, SCREEN])


def test_of_two_claims_at_once_the_second_is_said_to_oust_the_first(driver):
    seated(driver, small(3))
    first, second = Handset(driver).take("Bo"), Handset(driver).take("Bo")
    assert not any("other phone" in text for text in driver.texts)
    driver.click("yes")
    assert any("other phone" in text for text in driver.texts)
    driver.click("no")
    assert (first.screen["kind"], second.screen["kind"]) == ("play", "choose")


def test_the_table_says_that_a_player_has_left_their_phone(driver):
    _table, bo = seated(driver, small(3), "Bo")
    bo.send("leave")
    assert "Bo now plays on this screen." in driver.texts


def test_each_phone_that_is_away_is_named_aloud_once(driver):
    _table, ann, bo = seated(driver, small(3), "Ann", "Bo")
    driver.key("f8")
    driver.wait(20_000, 400)
    silence(driver, ann, bo)
    assert {"Ann’s phone is away", "Bo’s phone is away"} <= set(driver.texts)
    driver.wait(20_000, 400)
    heard = " ".join(words.text for words in driver.speech.heard)
    assert heard.count("Ann’s phone is away") == heard.count("Bo’s phone is away") == 1


def test_set_up_says_that_a_phone_is_away(driver):
    fox, _dealt = fox_in_set_up(driver)
    silence(driver, fox)
    assert "Fox, Phone away" in driver.controls["who"].label


def test_if_no_other_phone_arrives_the_table_says_what_to_try(driver):
    _table, ann = seated(driver, small(3), "Ann")
    silence(driver, ann)
    driver.click("phones")
    driver.wait(HELP_AFTER_MS + 400, 400)
    assert any("guest network" in text for text in driver.texts)


def test_a_newcomer_stays_who_joins_while_a_seat_is_being_changed(driver):
    switch_on(driver)
    seat_people(driver, 2)
    driver.click("cabbages")
    set_up = driver.scene
    driver.click("who")
    mia = Handset(driver)
    mia.send("add", name="Mia")
    driver.click("bot-easy", "done")
    assert [(it.name, it.bot) for it in set_up.players[2:]] == [("Mia", None), ("Panda", "easy")]
    namesake = Handset(driver)
    namesake.send("add", name="panda")
    assert namesake.screen["notice"]["text"] == "Panda is a bot."
