from datetime import date

import pygame
import pytest

from game.desktop.scenes.frames import Question
from game.storage.disk import Disk
from game.storage.family import line_up
from game.storage.family.profiles import MAX_NAME_LENGTH, Profiles
from tools.screens.front import open_line_up

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
DOWN, RIGHT = pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_RIGHT


@pytest.fixture
def setup(driver):
    """Fox's name and age are open, over a line-up of three."""
    scene = open_line_up(driver, "fox", "frog", "owl")
    driver.click("who", "edit-fox")
    return scene


def fox(driver):
    return driver.context.profiles.of("fox")


def type_in(driver, text, kind=pygame.TEXTINPUT):
    driver.post(kind, text=text)
    driver.step()


def test_name_and_age_outlast_a_restart(driver, setup, start_app):
    type_in(driver, " Oma  Ünal ")
    driver.click(*["age-ten-more"] * 8, "age-ten-less", "age-more", "month-more")
    profile = fox(start_app())
    assert (profile.name, profile.age, profile.birth_month) == ("Oma Ünal", 71, 1)


def test_tab_leads_from_the_name_to_the_age(driver, setup):
    type_in(driver, "Mia")
    driver.key("tab")
    type_in(driver, "4")
    assert (fox(driver).name, fox(driver).age) == ("Mia", 4)


def test_both_are_optional(driver, setup):
    type_in(driver, "M")
    driver.key("backspace")
    driver.click("age-more", "age-less")
    assert (setup.players[0].name, fox(driver).age) == ("Fox", None)


@pytest.mark.parametrize(
    ("month", "day", "age"),
    [
        (None, date(2029, 2, 27), 5),
        (None, date(2029, 3, 1), 6),
        (None, date(2038, 3, 1), 15),
        (5, date(2028, 4, 30), 5),
        (5, date(2028, 5, 1), 6),
        (2, date(2029, 1, 31), 5),
        (2, date(2029, 2, 1), 6),
    ],
)
def test_ages_stay_true(tmp_path, month, day, age):
    disk, today = Disk(tmp_path), date(2028, 2, 29)
    profiles = Profiles(disk, lambda: today)
    profiles.keep(profiles.of("fox")._replace(age=5, birth_month=month))
    today = date(2028, 4, 1)
    profiles.keep(profiles.of("fox").with_habit("key", 4))
    disk.flush()
    assert Profiles(disk, lambda: day).of("fox").age == age


@pytest.mark.parametrize(
    ("animal", "seated"), [("hen", ["hen", "frog", "owl"]), ("owl", ["owl", "frog", "fox"])]
)
def test_a_player_keeps_their_id_and_seat_as_another_animal(driver, setup, animal, seated):
    type_in(driver, "Mia")
    before = [player.profile for player in setup.players]
    driver.click("move", f"animal-{animal}", "done", "done")
    assert [player.profile for player in setup.players] == before
    assert [player.animal for player in setup.players] == seated
    assert setup.players[0].name == "Mia"
    assert line_up.seated(driver.context.settings) == setup.chairs


def test_deleting_asks_first(driver, setup):
    type_in(driver, "Mia")
    mia = fox(driver)
    driver.click("delete")
    assert isinstance(driver.scene, Question)
    driver.key("return")
    assert fox(driver) == mia
    driver.click("delete", "yes")
    assert driver.context.profiles.with_id(mia.id) is None
    driver.click("done")
    assert [player.name for player in setup.players] == ["Frog", "Owl"]


def test_a_draft_is_shown_but_not_kept_and_owns_the_keys(driver, setup):
    type_in(driver, "A")
    type_in(driver, "にほ", pygame.TEXTEDITING)
    driver.key("backspace", "down", "return")
    assert "Aにほ" in driver.texts
    assert (fox(driver).name, driver.scene.cursor.focus) == ("A", "name")
    type_in(driver, "日本")
    assert fox(driver).name == "A日本"


def test_candidates_appear_at_the_caret(driver, setup, monkeypatch):
    driver.settle()
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    type_in(driver, "Mia")
    type_in(driver, "Mia")
    assert all(driver.controls["name"].box.contains(place[:2]) for place in places)
    assert places[0][0] < places[1][0]


@pytest.mark.parametrize("character", ["👨‍👩‍👧", "🇩🇪", "e\u0301", "ผึ้", "👍🏽"])
def test_characters_are_deleted_and_refused_whole(driver, setup, character):
    type_in(driver, "A" + character)
    driver.key("backspace")
    assert fox(driver).name == "A"
    type_in(driver, "a" * (MAX_NAME_LENGTH - 2) + "👍🏽")
    assert fox(driver).name == "A" + "a" * (MAX_NAME_LENGTH - 2)


def test_a_held_backspace_goes_on_deleting(driver, setup):
    type_in(driver, "Maximilian")
    driver.post_key("backspace")
    driver.wait(300)
    assert fox(driver).name == "Maximilia"
    driver.wait(1500)
    assert fox(driver).name == ""


def test_pasted_text_becomes_one_short_line(driver, setup):
    pygame.scrap.put_text("Mia\n{0}\x1b" + "x" * 100_000)
    driver.post(pygame.KEYDOWN, scancode=pygame.KSCAN_V, key=118, mod=pygame.KMOD_LCTRL, unicode="")
    driver.step()
    assert fox(driver).name == "Mia {0}".ljust(MAX_NAME_LENGTH, "x")


def test_a_name_can_be_spelt_by_mouse_alone(driver, setup):
    driver.click("name-board", "letter-1", "letter-14", "letter-3", "rub-out", "space")
    driver.click("alphabet-greek", "letter-3", "case", "letter-3", "done")
    assert fox(driver).name == "Bo ΔΔ"


def test_a_name_can_be_spelt_by_gamepad_alone(driver, setup):
    driver.post(pygame.JOYDEVICEADDED, device_index=0)
    for button in (A, A, RIGHT, DOWN, A, B):
        driver.pad(button)
    assert fox(driver).name == "Al"
    assert "name" in driver.controls
