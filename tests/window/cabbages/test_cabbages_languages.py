"""The cards on the table follow a change of language."""

from game.storage.settings import LANGUAGE
from rules.cards import NEW_RULE
from tests.window.cabbages.playing import small
from tools.screens.cabbages import play_on


def test_a_new_rule_takes_its_name_in_the_new_language_at_once(driver):
    deal = "deal RULE 2C 3C 4C / 5C 6C 7C 8C / 2F 3F 4F 5F"
    table = play_on(driver, small(1, moves=[deal]))
    driver.settle()
    driver.context.settings[LANGUAGE] = "de"
    driver.step()
    faces = [spot.picture for spot in table.cards.spots]
    assert [it.name for it in faces if getattr(it, "card", None) == NEW_RULE] == ["Neue Regel"]
