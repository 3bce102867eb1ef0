"""A long record is replayed once, away from the frame loop, and the wait can be left."""

from concurrent.futures import Future
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.desktop.scenes.match.opening import caught_up
from game.desktop.scenes.match.pause import PauseScene
from game.desktop.scenes.progress import SEEN_MS, UNSEEN_MS, ProgressDialog
from game.desktop.scenes.replay.viewer import ReplayScene
from game.host.progress import CalledOff, Progress
from game.storage.loading import Refused
from rules.catalog import GAME_NAMES, open_match
from rules.past import Past
from rules.record_file import write_record
from tools.measure_replay import long_match

TITLE = "Opening a long match"


class Worker:
    """Background work that is done only when the test says so."""

    def __init__(self, driver):
        self.jobs = []
        self.go = driver.context._replace(background=self._take).go

    def _take(self, work):
        self.jobs.append((work, Future()))
        return self.jobs[-1][1]

    def finish(self):
        work, future = self.jobs.pop()
        try:
            future.set_result(work())
        except Refused as refused:
            future.set_exception(refused)


def filed(tmp_path, game="cabbages", moves=600):
    """Unfinished, with bots, and spelt as the game would not."""
    record = long_match(game, 2 * moves)
    players = (record.players[0], *(replace(it, bot="medium") for it in record.players[1:]))
    record = replace(record, players=players, moves=tuple(map(str.upper, record.moves[:moves])))
    path = tmp_path / "long.json"
    path.write_text(write_record(record), "utf-8")
    return record, path


def kept(driver):
    driver.context.disk.flush()
    return list((driver.context.disk.home / "matches").glob("*.json"))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_way_of_opening_plays_the_moves_once(driver, tmp_path, monkeypatch, game):
    record, path = filed(tmp_path, game)
    state, go, applied = type(open_match(record).state), driver.context.go, []
    apply = state.apply
    monkeypatch.setattr(state, "apply", lambda *both: applied.append(1) or apply(*both))
    for way, scene in (
        (lambda: go.open_file(path), PauseScene),
        (lambda: go.open_file(path), PauseScene),
        (lambda: go.launch(record, pytest.fail), PauseScene),
        (lambda: go.resume(*kept(driver)), PauseScene),
        (lambda: go.watch_file(*kept(driver)), ReplayScene),
    ):
        applied.clear()
        way()
        assert isinstance(driver.scene, scene)
        assert len(record.moves) <= len(applied) < 1.5 * len(record.moves)


def test_a_short_wait_shows_nothing(driver, tmp_path):
    driver.click((2, 2))
    driver.settle()
    worker, before = Worker(driver), pygame.image.tobytes(driver.picture(), "RGB")
    worker.go.open_file(filed(tmp_path)[1])
    driver.wait(UNSEEN_MS - 100)
    assert pygame.image.tobytes(driver.picture(), "RGB") == before
    worker.finish()
    driver.step()
    assert isinstance(driver.scene, PauseScene)


def test_a_long_wait_shows_its_progress_long_enough_to_be_read(driver, tmp_path):
    worker = Worker(driver)
    worker.go.open_file(filed(tmp_path)[1])
    driver.wait_until(lambda: TITLE in driver.texts)
    worker.finish()
    driver.step()
    assert "Setting the table" in driver.texts
    driver.wait(SEEN_MS)
    assert isinstance(driver.scene, PauseScene)


@pytest.mark.parametrize("waited", [0, 2 * UNSEEN_MS])
def test_escape_ends_the_work_and_keeps_no_copy(driver, tmp_path, waited):
    worker, menu = Worker(driver), driver.scene
    worker.go.open_file(filed(tmp_path)[1])
    driver.wait(waited)
    driver.key("escape")
    with pytest.raises(CalledOff):
        worker.finish()
    assert (driver.scene, kept(driver)) == (menu, [])


def test_the_window_closes_during_the_wait(driver, tmp_path):
    Worker(driver).go.open_file(filed(tmp_path)[1])
    driver.wait(2 * UNSEEN_MS)
    assert isinstance(driver.scene, ProgressDialog)
    driver.post(pygame.QUIT)
    driver.step()
    assert not driver.context.scenes.running


def test_a_late_fault_is_told_when_the_wait_is_over(driver, tmp_path):
    record, path = filed(tmp_path)
    path.write_text(write_record(replace(record, moves=(*record.moves, "0 dance"))), "utf-8")
    worker = Worker(driver)
    worker.go.open_file(path)
    worker.finish()
    driver.step()
    assert driver.scene.text.startswith("long.json\nAt move 600,")


def test_a_faulty_record_from_the_command_line_ends_the_game(driver, tmp_path):
    record, refusals = filed(tmp_path)[0], []
    driver.context.go.launch(replace(record, moves=(*record.moves, "0 dance")), refusals.append)
    assert [refusal.move for refusal in refusals] == [600]
    assert not driver.context.scenes.running


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_opening_thread_leaves_the_apps_clock_alone(driver, game):
    """Two threads that read it after one stall would each take that stall off."""
    context = driver.context._replace(now=lambda: pytest.fail("the clock was read"))
    record = long_match(game, 60)
    match = open_match(replace(record, moves=record.moves[:20]), Past())
    assert not caught_up(context, match, Random(1), Progress()).clock.running
