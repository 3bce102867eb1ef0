"""A short run of the monkey, and how it is started and kept in."""

import os
from pathlib import Path

import pytest

from game.desktop.scenes.files import LAST_FOLDER, FileBrowser
from tools.monkey.__main__ import main
from tools.monkey.episode import run_episode, starts
from tools.monkey.pen import pen


@pytest.mark.parametrize("tour", starts())
def test_the_monkey_breaks_nothing(tour):
    outcome = run_episode(0, tour, 0, 120)
    replay = f"python -m tools.monkey {tour} --lap 0 --length 120"
    assert outcome.failure is None, f"{outcome.failure}\n{replay}"
    assert outcome.events.total() >= 120


def test_one_seed_gives_one_episode():
    first, second = (run_episode(3, "snap/race-2", 0, 150) for _ in range(2))
    assert first == second


def test_the_monkey_cannot_leave_its_folder(driver, tmp_path):
    home = os.environ.get("HOME")
    driver.context.settings[LAST_FOLDER] = str(tmp_path)
    with pen() as root:
        picked = []
        driver.context.scenes.push(FileBrowser(driver.context, "Where?", picked.append))
        driver.step()
        driver.click("up", "up", "up", "here")
        assert picked == [root] == [Path.home()]
    assert os.environ.get("HOME") == home


def test_a_negative_seed_is_no_failure():
    assert run_episode(-5, "menu", 0, 1).failure is None


def test_a_run_without_events_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["monkey", "--events", "0"])
    with pytest.raises(SystemExit):
        main()
    assert "at least 1" in capsys.readouterr().err


def test_the_monkeys_phones_stay_on_one_address(driver):
    with pen():
        assert driver.context.phones.turn_on("127.0.0.2").link.address.startswith("127.0.0.1:")


def test_the_monkeys_phones_are_seeded_too():
    first, second = (run_episode(1, "phones/match", 0, 400) for _ in range(2))
    assert first == second
    assert first.events["PhoneMessage"] > 0
    assert first.checked["tables with phones"] > 0
