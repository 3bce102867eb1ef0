"""Sitting down: how many presses it takes, who is who, and a line-up that does not fit."""

import pygame
import pytest

from game.desktop.input.events import Button
from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.players.page import WhoIsPlaying
from game.games.catalog import GAMES
from game.games.snap.desktop import habits
from game.storage.family import line_up
from game.storage.family.line_up import Chair
from game.text.animals import ANIMALS
from tools.handset import Handset, switch_on
from tools.screens.front import FAMILY, enter
from tools.seats import seat, seat_people

CHOSEN = ("rabbit", "cat", "hen", "bear", "panda")


@pytest.fixture
def presses(driver, monkeypatch):
    """Every key, click and button that goes down. Typed text is no press."""
    counted, post = [], driver.post

    def count(kind, **attributes):
        if kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN):
            counted.append(kind)
        post(kind, **attributes)

    monkeypatch.setattr(driver, "post", count)
    return counted


def know(driver, animals=CHOSEN):
    profiles = driver.context.profiles
    for animal, (name, age) in zip(animals, FAMILY, strict=False):
        profiles.keep(profiles.of(animal)._replace(name=name, age=age))


def playing(driver):
    profiles = driver.context.profiles
    seated = (profiles.of(it.animal) for it in line_up.seated(driver.context.settings, profiles))
    return tuple((profile.name, profile.age) for profile in seated)


@pytest.mark.parametrize("way", [("who",), ("cabbages", "who")])
def test_five_new_players_take_three_presses_each(driver, presses, way):
    driver.click(*way)
    for animal, person in zip(CHOSEN, FAMILY, strict=True):
        driver.click(f"animal-{animal}")
        enter(driver, *person)
    driver.click("done")
    assert (playing(driver), len(presses)) == (FAMILY, len(way) + 16)


def test_five_new_players_take_no_more_by_keyboard_alone(driver, presses):
    driver.key("up", "return")
    for person in FAMILY:
        driver.key("return")
        enter(driver, *person)
    driver.key("escape")
    assert (playing(driver), len(presses)) == (FAMILY, 18)


def test_a_known_family_comes_first_and_is_one_press_each(driver):
    know(driver)
    driver.click("who")
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    for _person in FAMILY:
        driver.pad(pygame.CONTROLLER_BUTTON_A)
    assert (set(playing(driver)), driver.scene.cursor.focus) == (set(FAMILY), "done")
    driver.click("animal-cat")
    assert set(FAMILY) - set(playing(driver)) == {("Ben", 8)}


def test_all_games_share_the_line_up_and_it_outlasts_a_restart(driver, start_app):
    know(driver)
    driver.click("super-snap", "who", "animal-hen", "animal-cat", "bot-hard")
    go = start_app().context.go
    for entry in GAMES.values():
        players, _options = go.chosen(entry)
        assert [it.bot or it.name for it in players] == ["Charlotte", "Ben", "hard"]


@pytest.mark.parametrize(("typed", "age"), [("71", 71), ("\u0667", 7), ("x1y0", 10), ("", 4)])
def test_a_typed_age_replaces_the_old_one(driver, typed, age):
    know(driver)
    driver.click("who", "edit-rabbit", "age")
    for letter in typed:
        driver.post(pygame.TEXTINPUT, text=letter)
    driver.key("return")
    assert isinstance(driver.scene, WhoIsPlaying)
    assert driver.context.profiles.of("rabbit").age == age


@pytest.mark.parametrize("age", [0, 1, 121])
def test_an_impossible_age_is_refused_in_words(driver, age):
    driver.click("who", "animal-fox")
    enter(driver, "Mia", age)
    assert driver.context.toast.text == "An age is from 2 to 120."
    assert playing(driver) == (("Mia", None),)


@pytest.mark.parametrize("by_name", [False, True])
def test_a_player_keeps_everything_as_another_animal(driver, by_name):
    know(driver, ["fox"])
    profiles = driver.context.profiles
    mia = profiles.of("fox").with_habit("slap_key", ["key", 29, 0]).with_habit("slap_delay", 200)
    profiles.keep(mia)
    if by_name:
        driver.click("who", "animal-rabbit")
        enter(driver, "mia", "")
        driver.click("yes", "done")
    else:
        driver.click("who", "animal-fox", "edit-fox", "move", "animal-rabbit", "done", "done")
    assert profiles.all() == [mia._replace(animal="rabbit")]
    driver.click("super-snap")
    player = driver.scene.players[0]
    assert (player.name, player.animal, player.profile) == ("Mia", "rabbit", mia.id)
    assert driver.scene.keys.of(0) == Button("key", 29)
    assert habits.handicap(driver.context, player) == 200


def test_two_people_may_have_one_name(driver):
    know(driver, ["fox"])
    driver.click("who", "animal-rabbit")
    enter(driver, "Mia", 30)
    driver.click("no")
    assert [(it.name, it.age) for it in driver.context.profiles.all()] == [("Mia", 4), ("Mia", 30)]


def test_a_bot_takes_nobodys_animal_and_gives_way_to_a_newcomer(driver):
    know(driver)
    driver.click("who", "bot-medium")
    assert driver.scene.company.chairs == [Chair("mouse", "medium")]
    driver.click("animal-mouse", "done")
    assert driver.scene.company.chairs == [Chair("mouse"), Chair("turtle", "medium")]


def test_a_bot_fills_an_empty_seat_only_in_the_game_that_needs_it(driver):
    seat_people(driver, 2)
    driver.click("who")
    assert "2 players. Cabbages: a bot joins you." in driver.texts
    driver.click("done", "cabbages", "start")
    assert [it.bot for it in driver.scene.director.record.players] == [None, None, "easy"]
    assert len(driver.context.go.chosen(GAMES["super-snap"])[0]) == 2


def test_a_bot_gives_up_its_seat_before_a_person_does(driver):
    seat(driver, "panda:hard", *list(ANIMALS)[:6])
    driver.click("who")
    assert "7 players. Koffer packen: a bot sits out." in driver.texts
    players, _options = driver.context.go.chosen(GAMES["koffer-packen"])
    assert [it.bot for it in players] == [None] * 6


@pytest.mark.parametrize(
    ("count", "why", "mend"),
    [
        (7, "There are only 6 seats. 1 player must sit this one out.", ["animal-owl"]),
        (0, "Nobody is playing yet.", ["animal-owl", "done"]),
    ],
)
def test_nobody_is_left_out_or_put_in_unasked(driver, count, why, mend):
    seat_people(driver, count)
    driver.click("koffer-packen")
    assert why in driver.texts
    driver.click("start")
    assert isinstance(driver.scene, WhoIsPlaying)
    driver.click(*mend, "done", "start")
    assert isinstance(driver.scene, PlayScene)


@pytest.mark.parametrize("game", GAMES)
def test_alone_one_press_starts_against_bots(driver, game):
    driver.click(game, "alone")
    assert [it.bot for it in driver.scene.director.record.players] == [None, "easy", "easy"]


def test_one_of_a_family_says_who_is_alone(driver):
    know(driver)
    seat(driver, *CHOSEN)
    driver.click("cabbages", "alone", "animal-bear")
    players = driver.scene.director.record.players
    assert [it.bot or it.name for it in players] == ["Papa", "medium", "medium"]


def test_a_phone_taps_in_one_of_the_family_by_name(driver):
    know(driver)
    switch_on(driver)
    driver.click("who")
    Handset(driver).send("add", name="ben")
    assert playing(driver) == (("Ben", 8),)
    assert "Ben, playing" in driver.controls["animal-cat"].label
