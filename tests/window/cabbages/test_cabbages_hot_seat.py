"""Open hands, the last trick, and the moments when everyone looks."""

from dataclasses import replace

import pytest

from game.games.cabbages.desktop.hot_seat.open_hands import OPEN_HAND
from game.games.cabbages.desktop.table import hud
from game.storage.settings import READ_ALOUD, REDUCED_MOTION
from rules.record import Record
from tests.window.cabbages.playing import DEAL, hand_on_show, lift, on_the_table, small
from tools.screens.cabbages import MOON_SHOT, play_on, three_people

# Afterwards Ann holds JR, Bo the New Rule and Cy 2R. Ann leads.
THREE_TRICKS = (
    *("0 play 3C", "1 play KC", "2 play 7C", "1 play 4F", "2 play 6M", "0 play 9F"),
    *("0 play JOKER", "1 play 5C", "2 play NO4"),
)


@pytest.fixture
def sounds(driver, monkeypatch):
    played = []
    monkeypatch.setattr(driver.context.audio, "play", played.append)
    return played


def faces(driver):
    parts = driver.app.screen.canvas.parts
    return {key[1][1:3] for key in parts if key[0].__name__ == "avatar" and key[1][0].w > 60}


def open_hands(driver, *names):
    driver.click("pause", "open-hands", *names, "close", "play-on")


def test_an_open_hand_has_no_curtain_and_the_others_keep_theirs(driver):
    table = play_on(driver, small(3))
    open_hands(driver, "open-0")
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    driver.click("card-3C")
    driver.wait(1000)
    assert (hand_on_show(driver), "Bo is next." in driver.texts) == ([], True)
    assert table.seating.ports[1].view.hand_sizes == (3, 4, 4)
    open_hands(driver, "open-1")
    assert hand_on_show(driver) == ["5C", "KC", "4F", "RULE"]
    open_hands(driver, "open-1")
    assert hand_on_show(driver) == []


def test_a_sound_calls_the_room_back_for_an_open_hand(driver, sounds):
    play_on(driver, small(3))
    open_hands(driver, "open-1")
    lift(driver)
    assert "look" not in sounds
    driver.click("card-3C")
    driver.wait_until(lambda: "card-RULE" in driver.controls)
    assert sounds.count("look") == 1


def test_open_hands_are_remembered_by_person_whatever_the_seat(driver):
    fox, owl = (driver.context.profiles.of(animal).player for animal in ("fox", "owl"))
    record = small(3)
    play_on(driver, replace(record, players=(fox, owl, record.players[2])))
    open_hands(driver, "open-1")
    profiles = driver.context.profiles
    assert profiles.habit(profiles.of("owl"), OPEN_HAND)
    table = play_on(driver, replace(record, players=(owl, fox, record.players[2])))
    assert (table.director.open_hands, "lift" in driver.controls) == ({0}, False)


@pytest.mark.parametrize("gap", [0, 150, 300])
def test_hammering_never_plays_the_next_open_hand(driver, gap):
    table = play_on(driver, small(3))
    open_hands(driver, "open-all")
    driver.choose("card-3C")
    with driver.too_early():
        for _ in range(8):
            driver.wait(gap)
            driver.key("return")
    assert hand_on_show(driver) == ["5C", "KC", "4F", "RULE"]
    assert len(table.director.record.moves) == 5


def test_whoever_passes_last_and_leads_keeps_the_screen(driver):
    play_on(driver, small(3, moves=(DEAL, "1 pass 7C 2R 6M", "2 pass 3C JOKER 9F")))
    lift(driver)
    driver.click("card-5C", "card-KC", "card-4F", "pass")
    driver.settle()
    assert hand_on_show(driver) == ["3C", "JR", "9F", "JOKER"]
    assert "hint" in driver.controls


def test_the_last_trick_plays_itself_and_stops_only_to_name_a_suit(driver):
    table = play_on(driver, small(3, *THREE_TRICKS))
    for _ in range(30):
        assert "lift" not in driver.controls
        driver.step(200)
    assert table.director.record.moves[-1] == "0 play JR"
    assert hand_on_show(driver) == ["RULE"]
    driver.click("suit-M")
    driver.wait_until(lambda: table.director.over)
    assert table.director.record.moves[-2:] == ("1 play RULE M", "2 play 2R")


def test_taking_back_in_the_last_trick_undoes_the_last_play_that_was_chosen(driver):
    table = play_on(driver, small(1, *THREE_TRICKS))
    driver.wait_until(lambda: table.director.record.moves[-1] == "0 play JR")
    driver.click("take-back")
    assert hand_on_show(driver) == ["JR", "JOKER"]


@pytest.mark.parametrize("reduced", [False, True])
def test_everyone_is_called_back_and_the_trick_waits_for_its_taker(driver, sounds, reduced):
    driver.context.settings[REDUCED_MOTION] = reduced
    table = play_on(driver, small(3, "0 play 3C", "1 play KC"))
    lift(driver)
    driver.click("card-7C")
    assert ("Everyone, look!" in driver.texts, "look" in sounds) == (True, True)
    assert hand_on_show(driver) == []
    driver.wait(30_000, frame=400)
    driver.click("pause", "play-on")
    assert (on_the_table(table), table.in_step()) == (["3C", "KC", "7C"], True)
    assert {"Bo took the last trick and 4 points.", "Round +4"} <= set(driver.texts)
    assert faces(driver) == {(table.seats[1].animal, "sorry")}
    assert [hud.mood(table.stage.view, seat) for seat in range(3)] == ["happy", "sorry", "happy"]
    lift(driver)
    driver.settle()
    assert (on_the_table(table), table.in_step()) == ([], True)


def test_a_waiting_trick_goes_when_a_bot_takes_its_takers_seat(driver):
    table = play_on(driver, small(3, "0 play 3C", "1 play KC"))
    lift(driver)
    driver.click("card-7C")
    driver.wait_until(lambda: "lift" in driver.controls)
    table.seating.hand_over(1, replace(table.seating.players[1], bot="easy"))
    driver.wait_until(
        lambda: "lift" in driver.controls and table.stage.view.turn == 2 and table.still
    )
    assert (len(on_the_table(table)), table.in_step()) == (1, True)


def test_the_curtain_tells_what_has_happened_since(driver):
    play_on(driver, small(3, *THREE_TRICKS[:3], "1 play RULE M"))
    assert "Bo took the last trick and 4 points." in driver.texts
    assert "Bo led a New Rule. Bo named Moons." in driver.texts
    play_on(driver, small(3, moves=(DEAL, "0 pass 5C KC 4F")))
    assert "Cy has dealt, and Ann will lead." in driver.texts
    assert "Ann has passed you three cards." in driver.texts
    assert {"Dealer: Cy", "To lead: Ann", "Pass to the left"} <= set(driver.texts)


def test_the_jack_of_rainbows_lands_as_an_event(driver, sounds):
    table = play_on(driver, small(3))
    lift(driver)
    driver.click("card-JR")
    driver.wait(800)
    assert {"Ann plays the Jack of Rainbows: 13 points!", "13!"} <= set(driver.texts)
    assert "blow" in sounds
    assert [hud.mood(table.stage.view, seat) for seat in range(3)] == ["sorry", "calm", "calm"]


def test_a_shot_moon_is_shown_and_marked_on_the_sheet(driver):
    options = {"shoot_the_moon": True, "rotating_pass": True, "play_to": 50}
    table = play_on(driver, Record("cabbages", three_people(), options, MOON_SHOT))
    driver.wait_until(lambda: table.stage.view.totals == (11, 0, 0))
    driver.wait_until(lambda: "Ann shoots the moon!" in driver.texts)
    assert table.stage.view.totals == (0, 11, 11)
    assert [hud.mood(table.stage.view, seat) for seat in range(3)] == ["happy", "sorry", "sorry"]
    driver.wait_until(lambda: "row-0" in driver.controls)
    assert driver.controls["row-0"].label.endswith("By round: shot the moon.")
    notes = "The match ends once someone has 50 points. Next round: Pass to the right."
    assert f"{notes} Taking every point shoots the moon." in driver.texts
    driver.click("next-round")
    lift(driver)
    assert "Bo, choose three cards to pass to Maximiliane-Friederike." in driver.texts


def test_the_prompt_knows_the_hand_but_says_so_aloud_only_to_headphones(driver):
    driver.context.settings[READ_ALOUD] = True
    play_on(driver, small(3, *THREE_TRICKS[:4]))
    lift(driver)
    assert "Cy, you have no Flames: play any card." in driver.texts
    heard = [*driver.context.narrator.said, driver.controls["prompt"].label]
    assert "Cy, your turn: follow Flames if you can." in heard
    assert not any("no Flames" in sentence for sentence in heard)
    driver.click("card-6M")
    lift(driver)
    assert "Ann, follow Flames or play a Joker." in driver.texts


@pytest.mark.parametrize(
    ("plays", "jack", "gone"),
    [
        (THREE_TRICKS[:3], "Someone still holds the Jack of Rainbows.", 4),
        (["0 play JR"], "This trick holds the Jack of Rainbows.", 13),
        (["0 play JR", "1 play 4F", "2 play 2R"], "Ann has taken the Jack of Rainbows.", 13),
    ],
)
def test_the_point_cards_are_tracked(driver, plays, jack, gone):
    play_on(driver, small(3, *plays))
    driver.click("points")
    assert {jack, f"Gone: {gone} points", f"Still out: {22 - gone} points"} <= set(driver.texts)
