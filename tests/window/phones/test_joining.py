"""Phones come, go and change hands, through the real server."""

import socket
import subprocess
import sys

import pytest

from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.phones.joining import HELP_AFTER_MS
from game.host.seating import Holder
from game.storage.settings import LANGUAGE
from tests.window.cabbages.playing import DEAL, hand_on_show, small
from tools.handset import Handset, silence, switch_on
from tools.screens.cabbages import play_on

SCREEN, REMOTE, BOT = Holder


def holders(table):
    return [table.seating.holder(seat) for seat in range(len(table.seats))]


def seated(driver, record, *names):
    switch_on(driver)
    table, handsets = play_on(driver, record), []
    for name in names:
        handsets.append(Handset(driver).take(name))
        driver.key("return")
    return table, *handsets


def test_nothing_of_the_phones_is_imported_until_they_are_asked_for(tmp_path):
    script = """
import pathlib, sys
from tools.driver import Driver
driver = Driver(pathlib.Path(sys.argv[1]))
imported = lambda: [n for n in sys.modules if n.startswith(("aiohttp", "segno", "game.phones"))]
driver.click("cabbages", "start", "pause")
assert imported() == []
driver.click("phones")
driver.wait_until(lambda: "off" in driver.controls)
assert "aiohttp" in imported()
driver.close()
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_one_tap_takes_a_seat_and_the_phone_keeps_it_from_game_to_game(driver):
    driver.click("cabbages", "phones")
    driver.wait_until(lambda: "off" in driver.controls)
    handset = Handset(driver)
    assert [player["name"] for player in handset.screen["players"]] == ["Fox", "Frog", "Owl"]
    handset.take("Frog")
    driver.click("done")
    assert "Frog, On a phone" in driver.controls["who"].label
    for _match in range(2):
        driver.click("start")
        assert holders(driver.scene) == [SCREEN, REMOTE, SCREEN]
        assert (handset.screen["kind"], handset.screen["me"]["name"]) == ("play", "Frog")
        driver.click("pause", "menu")
        assert (handset.screen["kind"], handset.screen["me"]["name"]) == ("wait", "Frog")
        driver.click("koffer-packen")
        assert "Frog, On a phone" in driver.controls["who"].label
        driver.click("back", "cabbages")


def test_a_newcomer_adds_a_name_which_stays_text_until_the_table_is_full(driver):
    switch_on(driver)
    driver.click("cabbages")
    names = ["<b>Mia</b>", "{name}", "Opa", "Oma", "Eighth"]
    handsets = [Handset(driver) for _name in names]
    for handset, name in zip(handsets, names, strict=True):
        handset.post({"do": "add", "name": name})
    driver.step()
    assert [player.name for player in driver.scene.players][3:] == names[:4]
    assert [handset.screen["me"]["name"] for handset in handsets[:4]] == names[:4]
    assert handsets[4].screen["notice"]["text"] == "There is no free seat just now."
    assert not handsets[4].screen["may_add"]


@pytest.mark.parametrize(("key", "holder"), [("return", REMOTE), ("escape", SCREEN)])
def test_once_cards_are_dealt_a_claim_needs_a_yes(driver, key, holder):
    (table,) = seated(driver, small(3))
    handset = Handset(driver).take("Bo")
    assert "A phone asks to be Bo" in driver.texts
    assert (handset.screen["kind"], holders(table)[1]) == ("wait", SCREEN)
    driver.key(key)
    assert (driver.scene, holders(table)[1]) == (table, holder)
    assert ("King of Cabbages" in str(handset.screen)) == (holder is REMOTE)
    assert table.director.record.seat_changes == ()


@pytest.mark.parametrize("refused", [True, False])
def test_a_phone_cannot_keep_stopping_the_game_with_claims(driver, refused):
    (table,) = seated(driver, small(3))
    handset = Handset(driver).take("Bo")
    driver.click("no") if refused else handset.send("leave")
    handset.take("Bo")
    assert driver.scene is table
    assert handset.screen["notice"]["text"] == "Wait a moment before you ask again."


def test_the_table_can_give_a_seat_to_another_browser(driver):
    _table, old = seated(driver, small(3), "Ann")
    card, revision = old.view["hand"][0]["id"], old.view["revision"]
    new = Handset(driver).take("Ann")
    driver.key("return")
    old.send("play", card=card, revision=revision)
    assert (old.screen["kind"], len(new.view["hand"])) == ("choose", 4)


def test_a_phone_that_is_away_pauses_the_game_only_when_it_is_needed(driver):
    table, ann, bo = seated(driver, small(2), "Ann", "Bo")
    silence(driver, bo)
    assert driver.scene is table
    assert driver.context.toast.text == "Bo’s phone is away"
    ann.send("play", card="card-3C", revision=ann.view["revision"])
    assert "bot" in driver.controls
    assert ann.screen["paused"] == "Bo’s phone is away"
    silence(driver)
    assert driver.scene is table
    assert bo.view["asking"] == "play"


@pytest.mark.parametrize(("choice", "holder"), [("screen", SCREEN), ("bot", BOT)])
def test_a_missed_player_can_go_to_the_screen_or_a_bot_and_come_back(driver, choice, holder):
    table, ann = seated(driver, small(3), "Ann")
    silence(driver, ann)
    driver.click(choice)
    assert (driver.scene, holders(table)[0]) == (table, holder)
    silence(driver)
    ann.take("Ann")
    driver.key("return")
    assert (holders(table)[0], table.seating.players[0].bot) == (REMOTE, None)


def test_a_missed_player_never_traps_the_table(driver):
    _table, ann = seated(driver, small(3), "Ann")
    silence(driver, ann)
    driver.key("escape")
    assert isinstance(driver.scene, PauseScene)


def test_a_paused_game_takes_no_move(driver):
    table, ann = seated(driver, small(3), "Ann")
    driver.key("escape")
    ann.send("play", card="card-3C", revision=ann.view["revision"])
    assert ann.screen["paused"] == "Cabbages is paused"
    assert table.director.record.moves == small(3).moves


def test_switching_off_closes_the_port_and_brings_everyone_to_the_screen(driver):
    table, _ann = seated(driver, small(1, moves=(DEAL,)), "Ann")
    assert hand_on_show(driver) == []
    host, port = driver.context.phones.hub.link.address.split(":")
    driver.click("pause", "phones", "off", "play-on")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((host, port))
    assert (holders(table)[0], len(hand_on_show(driver))) == (SCREEN, 4)


def test_if_nobody_arrives_the_table_says_what_to_try_and_offers_its_other_addresses(driver):
    driver.context.phones.only_at = ["127.0.0.2", "127.0.0.1"]
    driver.context.phones.turn_on("127.0.0.1")
    driver.click("cabbages", "phones")
    assert "address-0" not in driver.controls
    driver.wait(HELP_AFTER_MS, 400)
    for cause in ("same Wi-Fi", "guest network", "mobile data", "VPN", "firewall"):
        assert any(cause in text for text in driver.texts)
    assert driver.controls["address-0"].label == "127.0.0.2"


def test_a_computer_on_no_network_says_so(driver):
    driver.context.phones.only_at = []
    driver.click("cabbages", "phones")
    driver.wait(600)
    assert "Phones cannot join: This computer is on no network." in driver.texts


def test_phones_follow_the_tables_language(driver):
    _table, ann = seated(driver, small(3), "Ann")
    driver.context.settings[LANGUAGE] = "de"
    driver.step()
    assert (ann.screen["language"], ann.view["words"]["cancel"]) == ("de", "Abbrechen")


def test_the_code_is_read_aloud_once_there_is_one(driver):
    driver.key("f8")
    driver.click("cabbages", "phones")
    driver.wait(1000)
    code = driver.context.phones.hub.link.code
    assert any(f"Code: {code[:3]} {code[3:]}" in words.text for words in driver.speech.heard)


def test_the_card_before_a_missed_player_moves_in_the_frame_in_which_they_are_back(driver):
    table, ann, bo = seated(driver, small(2), "Ann", "Bo")
    driver.settle()
    silence(driver, bo)
    ann.send("play", card="card-3C", revision=ann.view["revision"])
    silence(driver)
    assert (driver.scene, table.still) == (table, False)
