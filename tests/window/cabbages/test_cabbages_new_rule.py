"""Naming a suit is no leap in the dark."""

from rules.cabbages import FAMILY
from rules.cards import NEW_RULE
from tests.window.cabbages.playing import lift, small
from tools.screens.cabbages import first_deal, play_on


def test_each_suit_tells_who_would_take_the_trick_and_the_verdict_says_why(driver):
    plays = ("0 play 3C", "1 play KC", "2 play 7C", "1 play 4F", "2 play 6M", "0 play 9F")
    play_on(driver, small(3, *plays, "0 play JR"))
    lift(driver)
    driver.click("card-RULE")
    assert driver.controls["suit-R"].label == "Rainbows. Takes it: Ann"
    assert driver.controls["suit-B"].label == "Bells. Set aside. Takes it: Bo"
    assert driver.scene.cursor.focus == "suit-R"
    driver.click("suit-B")
    lift(driver)
    driver.click("card-2R")
    driver.wait_until(lambda: "No Bells were played, so the last New Rule wins." in driver.texts)


def test_only_a_suit_that_is_wholly_set_aside_is_marked(driver):
    def may_name(view):
        return NEW_RULE in view.playable and not view.trick.on_led

    play_on(driver, first_deal(4, 1, may_name, **FAMILY))
    driver.click("card-RULE")
    assert [it.id for it in driver.controls.values() if ". Set aside" in it.label] == ["suit-B"]
