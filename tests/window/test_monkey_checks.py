"""Each of the monkey's checks finds a fault that is planted in the game."""

import pytest

from game.desktop.scenes.menu import MenuScene
from game.desktop.ui import compositor
from game.desktop.ui.sprites import CardLayer
from game.games.cabbages.desktop.table.stage import Stage as CabbagesStage
from game.games.koffer.desktop.stage.stage import Stage as KofferStage
from game.games.koffer.desktop.table import Table as KofferTable
from game.games.snap.desktop.table import Table as SnapTable
from game.games.snap.desktop.teacher import SnapTeacher
from game.phones.hub import Hub
from game.storage import matches
from tests.window.cabbages.playing import small
from tests.window.koffer.playing import sit_down
from tests.window.phones.test_joining import seated
from tests.window.snap.playing import at_table
from tools.monkey.episode import run_episode
from tools.screens.cabbages import play_on
from tools.screens.lessons import begin


def nothing(*_arguments, **_options):
    pass


def the_time(scene):
    return str(scene.motion.now)


def name_a_thing(driver, plant):
    sit_down(driver)
    driver.settle()
    driver.picture()
    plant()
    driver.click("thing-key")


def pack_a_thing(driver, plant):
    name_a_thing(driver, plant)
    driver.click("place-3")


def pack_the_last_thing(driver, plant):
    sit_down(driver, cards=["key", "sofa"])
    plant()
    driver.click("thing-key", "place-0")


def end_a_trick(driver, plant):
    play_on(driver, small(1, "1 play KC", "2 play 7C", first=1))
    plant()
    driver.click("card-JOKER")


def turn_a_card(driver, plant):
    at_table(driver, pile="9M")
    plant()
    driver.key("space")


def wait_at_the_table(driver, plant):
    at_table(driver, pile="9M", options={"wait_for_turn": True})
    driver.settle()
    plant()


def begin_a_lesson(driver, plant):
    plant()
    begin(driver, "super-snap")


def leave_a_seat(driver, plant):
    _table, ann = seated(driver, small(3), "Ann")
    plant()
    ann.send("leave")


FAULTS = {
    "crash": (name_a_thing, MenuScene, "draw", None, "TypeError"),
    "crash-ahead": (name_a_thing, KofferStage, "rehearse", None, "TypeError"),
    "koffer-astray": (pack_a_thing, KofferStage, "play", nothing, "not where the rules"),
    "cabbages-astray": (end_a_trick, CabbagesStage, "sweep", nothing, "not where the rules"),
    "snap-astray": (turn_a_card, CardLayer, "move", nothing, "not where the rules"),
    "stale-pixels": (name_a_thing, compositor, "_changed", lambda *_: set(), "a full repaint"),
    "stale-scene": (wait_at_the_table, SnapTable, "hint", the_time, "without being drawn again"),
    "seat-astray": (leave_a_seat, Hub, "_seat_phones", nothing, "not on one each"),
    "stuck": (name_a_thing, KofferTable, "attempt", nothing, "cannot go on"),
    "stuck-lesson": (begin_a_lesson, SnapTeacher, "target", nothing, "cannot go on"),
    "no-results": (pack_the_last_thing, KofferTable, "show_results", nothing, "cannot go on"),
    "dead-end": (name_a_thing, KofferTable, "back", nothing, "the menu cannot be reached"),
    "bad-save": (name_a_thing, matches, "write_record", lambda record: "{", "does not replay"),
    "crash-in-save": (pack_a_thing, matches, "write_record", None, "could not be saved"),
}


def failure_after(monkeypatch, play, plant):
    """The monkey only waves the mouse, so what it finds comes from `play`."""

    def tour(driver):
        play(driver, plant)
        yield "planted"

    monkeypatch.setattr("tools.monkey.episode.starts", lambda prefix: {"planted": tour})
    monkeypatch.setattr("tools.monkey.checks.PATIENCE", 60)
    monkeypatch.setattr("tools.monkey.episode.Hands.fidget", lambda hands: hands._wave())
    return run_episode(0, "planted", 0, 1).failure


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(monkeypatch, fault):
    play, owner, name, broken, complaint = FAULTS[fault]
    failure = failure_after(monkeypatch, play, lambda: monkeypatch.setattr(owner, name, broken))
    # The lines before the last quote the source, in which every complaint may stand.
    assert complaint in (failure or "none").splitlines()[-1]


@pytest.mark.parametrize("play", dict.fromkeys(fault[0] for fault in FAULTS.values()))
def test_without_the_fault_nothing_is_found(monkeypatch, play):
    assert failure_after(monkeypatch, play, nothing) is None
