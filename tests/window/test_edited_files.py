"""Edits to the files that only the window reads, and how the players hear of doubtful ones."""

import json

import pygame
import pytest

from game.desktop.input.bindings import STANDARD_KEYS, Key, chosen_keys, rebind
from game.desktop.input.events import Action, Button
from game.desktop.ui.text_field import TextField
from game.games.snap.desktop import habits
from game.games.snap.desktop.keys import SLAP, Keys
from game.games.snap.desktop.setup.choices import Choices
from rules.record import Player
from tests.rules.samples import DECK
from tests.rules.test_edits import JOINED, TEN

FOX = Player("Fox", animal="fox", profile="f")


@pytest.fixture
def start(start_app, tmp_path):
    def start(**files):
        (tmp_path / "decks").mkdir()
        deck = DECK.replace("[wild]", "[wildcards]")
        (tmp_path / "decks" / "ours.toml").write_text(deck, encoding="utf-8")
        for name, values in files.items():
            (tmp_path / f"{name}.json").write_text(json.dumps({"format": 1} | values))
        return start_app(home=tmp_path)

    return start


def told(context):
    return [*filter(None, [context.toast.text]), *context.disk.notices]


def saved(context, name):
    context.disk.flush()
    return json.loads((context.disk.home / f"{name}.json").read_text(encoding="utf-8"))


def test_a_stored_deck_is_used_and_warned_about_once(start):
    driver = start(settings={"deck": "ours.toml"})
    driver.click("super-snap")
    driver.wait_until(lambda: driver.context.toast.text, most=2000)
    assert driver.context.toast.text.startswith(
        "ours.toml: Line 29: There is no field “wildcards”."
    )
    driver.wait_until(lambda: not driver.context.toast.text, most=20_000)
    assert driver.scene.options()["deck"]["wild"]["jokers"] == 0
    assert not told(driver.context)


def test_combinations_are_read_as_meant_and_keep_their_notes(start):
    own = [
        {"on": "true", "combination": TEN | {"note": "Oma's"}, "since": 2019},
        {"on": "maybe", "combination": TEN | {"name": "Zehn"}},
        {"on": True, "combination": TEN | {"name": "Bad", "reversable": True}},
    ]
    context = start(combinations={"own": own, "note": "ours"}).context
    Choices(context)
    choices = Choices(context)
    assert [(each.name, on) for each, on in choices.own] == [("Ten", True), ("Zehn", False)]
    assert [notice.split(": ")[:2] for notice in told(context)] == [
        ["combinations.json", "At own / entry 2 / on"],
        ["combinations.json", "At own / entry 3 / combination / reversable"],
    ]
    choices.use_only(["pair"])
    own[0]["on"] = False
    assert saved(context, "combinations") == {"format": 1, "own": own, "note": "ours"}


def test_keys_are_read_as_meant_and_the_rest_is_named_and_kept(start):
    keys = {"Full screen": ["9", "F"], "mute": "M", "jump": [13, "J"]}
    context = start(settings={"keys": keys}).context
    assert chosen_keys(context.settings) == STANDARD_KEYS | {Action.FULL_SCREEN: Key(9, "F")}
    assert [notice.split(": ")[1] for notice in told(context)] == [
        "At keys / mute",
        "At keys / jump",
    ]
    rebind(context.settings, Action.UP, Key(26, "W"))
    kept = {"full_screen": [9, "F"], "up": [26, "W"], "mute": "M", "jump": [13, "J"]}
    assert saved(context, "settings")["keys"] == kept


def test_keys_that_clash_are_named(start):
    context = start(settings={"keys": {"mute": [pygame.KSCAN_SPACE, "Space"]}}).context
    assert chosen_keys(context.settings) == STANDARD_KEYS
    assert told(context) == [
        "settings.json: The key “Space” for “mute” is taken, so the standard keys are used."
    ]


def test_habits_are_read_as_meant_or_named(start):
    typed = {"slap_delay": "250", "slap_key": ["Key", "10", 0], "slap_reaction": "quick"}
    context = start(profiles={"fox": {"id": "f", "habits": typed}}).context
    players = [FOX, Player("Owl", "easy")]
    assert habits.handicap(context, FOX) == 250
    assert Keys(context, players, True).of(0, SLAP) == Button("key", pygame.KSCAN_G)
    assert habits.known_reactions(context, players) == {}
    [notice] = told(context)
    assert notice.startswith("profiles.json: At fox / habits / slap_reaction:")


@pytest.mark.parametrize("name", JOINED)
def test_a_joined_name_can_be_typed_letter_by_letter(name):
    field = TextField("name", "", 24)
    for letter in name:
        field.add(letter)
    assert field.text == name
