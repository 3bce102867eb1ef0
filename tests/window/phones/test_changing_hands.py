"""A hand goes only to the phone that the table means, and the table is told what happens."""

from dataclasses import replace

import pytest

from rules.record import Player
from tests.window.cabbages.playing import small
from tests.window.phones.test_joining import seated
from tools.handset import Handset, silence, switch_on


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
