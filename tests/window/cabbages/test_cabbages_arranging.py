"""A hand starts sorted, and then lies as its player likes (C3)."""

import pygame

from game.storage.settings import READ_ALOUD
from tests.window.cabbages.playing import DEAL, hand_on_show, lift, small
from tools.screens.cabbages import play_on


def test_a_dragged_card_keeps_its_place_behind_the_curtain(driver):
    table = play_on(driver, small(3))
    lift(driver)
    driver.drag("card-JOKER", "card-3C")
    driver.settle()
    assert (hand_on_show(driver), table.in_step()) == (["JOKER", "3C", "JR", "9F"], True)
    for card in ("card-3C", "card-KC", "card-7C", "card-4F", "card-6M"):
        driver.click(card)
        lift(driver)
    assert hand_on_show(driver) == ["JOKER", "JR", "9F"]


def test_keys_carry_a_card_and_sorting_undoes_it(driver):
    table = play_on(driver, small(1))
    driver.choose("arrange")
    driver.key("return", "right", "right", "return", "escape")
    assert (driver.scene, hand_on_show(driver)) == (table, ["JR", "9F", "3C", "JOKER"])
    driver.choose("arrange", "sort", "arranged")
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    assert len(table.director.record.moves) == 4


def test_a_gamepad_carries_a_card_round_the_end(driver):
    play_on(driver, small(1))
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    driver.choose("arrange")
    for button in ("A", "DPAD_LEFT", "A", "B"):
        driver.pad(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert hand_on_show(driver) == ["JR", "9F", "JOKER", "3C"]


def test_received_cards_join_their_neighbours_and_number_keys_follow_the_order(driver):
    table = play_on(driver, small(1, moves=(DEAL, "1 pass 7C 2R 6M", "2 pass 3C JOKER 9F")))
    driver.click("arrange", "card-JR", "card-5C", "arranged")
    assert hand_on_show(driver) == ["JR", "5C", "KC", "4F"]
    driver.wait(400)
    driver.key("2", "3", "4", "return")
    driver.settle()
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    driver.drag("card-9F", "card-3C")
    driver.key("1")
    assert table.director.record.moves[-1] == "0 play 9F"
    driver.click("take-back")
    assert hand_on_show(driver) == ["9F", "3C", "JR", "JOKER"]


def test_of_two_jokers_the_one_that_was_played_leaves_the_gap(driver):
    deal = "deal 3C 4C 5C 9F / 2R 3R 4R 6M / JOKER JOKER 2F 7C"
    passes = "0 pass 3C 4C 5C", "1 pass 2R 3R 4R", "2 pass JOKER JOKER 2F"
    play_on(driver, small(1, "2 play 7C", moves=(deal, *passes), first=2))
    driver.drag("card-JOKER", "card-2F")
    assert hand_on_show(driver) == ["JOKER", "2F", "9F", "JOKER-2"]
    driver.click("card-JOKER")
    assert hand_on_show(driver) == ["2F", "9F", "JOKER"]


def test_read_aloud_a_moved_card_tells_its_neighbour_and_the_hand_its_order(driver):
    driver.context.settings[READ_ALOUD] = True
    play_on(driver, small(1))
    driver.choose("arrange")
    driver.key("return", "right", "right", "return", "escape")
    driver.wait(500)
    heard = [words.text for words in driver.speech.heard]
    assert "Place 3 of 4, next to the 9 of Flames" in heard
    assert "From the left: Jack of Rainbows, 9 of Flames, 3 of Cabbages, Joker." in heard


def test_without_headphones_arranging_names_no_card(driver):
    driver.context.settings[READ_ALOUD] = True
    play_on(driver, small(3))
    lift(driver)
    driver.speech.heard.clear()
    driver.choose("arrange")
    driver.key("return", "right", "return", "escape")
    driver.wait(500)
    heard = " ".join(words.text for words in driver.speech.heard)
    assert "Place 2 of 4" in heard
    assert not any(card in heard for card in ("of Cabbages", "Rainbows", "Flames", "Joker"))


def test_a_second_press_where_arranging_began_ends_it_and_keeps_the_order(driver):
    play_on(driver, small(1))
    spot = driver.controls["arrange"].box.centre
    driver.click("arrange", "card-JOKER", "card-3C")
    assert driver.controls["arranged"].box.contains(spot)
    driver.click("arranged")
    assert hand_on_show(driver) == ["JOKER", "3C", "JR", "9F"]
