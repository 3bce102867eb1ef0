"""With the biggest deck, every card stays large enough to read and can be reached."""

import pytest

from game.games.cabbages.desktop.open_hands import trays
from game.games.cabbages.hands import held
from rules.cabbages import Phase
from rules.deck_file import deck_option, standard_deck
from tools.screens.cabbages import arranged, play_on
from tools.screens.extremes import choose_deck, deck_data
from tools.screens.replay import watching

BIGGEST = deck_option({"deck": deck_data()})


def cards_on_show(driver):
    return {name: it.box for name, it in driver.controls.items() if name.startswith("card-")}


def reached_by_arrows(driver):
    cursor = driver.scene.cursor
    seen, waiting = {cursor.focus}, [cursor.focus]
    while waiting:
        start = waiting.pop()
        for direction in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            cursor.focus = start
            cursor.move(*direction)
            if cursor.focus not in seen:
                seen.add(cursor.focus)
                waiting.append(cursor.focus)
    return seen


def test_a_hand_of_46_lies_in_two_rows_until_it_fits_one(driver):
    table = play_on(driver, arranged(3, 1, lambda it: it.phase is Phase.PASS, deck=deck_data()))
    driver.settle()
    cards = cards_on_show(driver)
    assert len(cards) == 46
    assert len({box.y for box in cards.values()}) == 2
    assert all(box.w >= 30 for box in cards.values())
    assert all(driver.scene.cursor.at(box.centre).id == name for name, box in cards.items())
    assert reached_by_arrows(driver) >= set(cards)
    driver.click(*list(cards)[-3:], "pass")
    while len(table.view.hand) > 30:
        driver.wait_until(lambda: table.view.playable and table.still and table.turn)
        assert table.in_step()
        count = len(table.view.hand)
        driver.click(f"card-{table.view.playable[0].code}")
        driver.wait(1000)
        if driver.scene is not table:
            driver.key("return")
        assert len(table.view.hand) == count - 1


def test_the_picker_shows_every_card_at_a_readable_size(driver):
    choose_deck(driver, deck_data())
    driver.click("cabbages")
    driver.wait(1000)
    driver.click("more", "aside")
    driver.wait(1000)
    cards = cards_on_show(driver)
    assert reached_by_arrows(driver) >= {*cards, "page-next"}
    driver.click("page-next")
    cards |= cards_on_show(driver)
    assert set(cards) == {key.id for key in held(BIGGEST.cards)}
    assert all(box.w >= 40 and box.h >= 50 for box in cards.values())


@pytest.mark.parametrize("seats", range(3, 8))
def test_a_replay_shows_long_hands_in_turn_and_usual_ones_at_once(driver, seats):
    assert len(trays(seats, len(standard_deck().cards) // seats)) == seats
    viewer = watching(driver, arranged(seats, 1, lambda it: it.winners, deck=deck_data(), rounds=1))
    viewer.seek(seats + 1)
    driver.wait(1000)
    assert viewer.stage.view.turn in viewer.hands.on_show
    assert all(spot.pose.w >= 25 for spot in viewer.hands.cards.spots)
    seen = set()
    for _ in range(viewer.hands.pages):
        seen.update(viewer.hands.on_show)
        driver.choose("other-hands")
    assert seen == set(range(seats))
