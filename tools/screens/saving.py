"""What the family sees while the disk is full, and once a file is mended."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.storage.family.profiles import Profiles
from game.storage.settings import MUTED
from tools.driver import Driver
from tools.screens import Tour
from tools.screens.cabbages import arranged
from tools.screens.history import LONG_NAME, own_folder, read_matches


@contextmanager
def full_disk(driver: Driver) -> Iterator[None]:
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    driver.context.disk.flush()
    with (
        patch("game.storage.document.write_atomically", side_effect=full),
        patch("game.storage.matches.write_atomically", side_effect=full),
    ):
        yield
        driver.context.disk.flush()


def _calm(driver: Driver) -> None:
    driver.context.disk.flush()
    driver.step()
    driver.wait_until(lambda: not driver.context.toast.text)
    driver.settle()


def full(driver: Driver) -> Iterator[str]:
    own_folder(driver)
    with full_disk(driver):
        driver.click("super-snap", "more", "combinations", "own-0", "back", "back", "back")
        driver.context.settings[MUTED] = True
        driver.open(arranged(4, 1, lambda view: view.playable))
        _calm(driver)
        yield "pause"
        driver.click("menu", "history")
        read_matches(driver)
        yield "history"
        driver.post(pygame.QUIT)
        driver.step()
        driver.settle()
        yield "quit"
        driver.click("copy")
        driver.settle()
        driver.click("here")
        driver.settle()
        yield "copied"
        driver.click("ok")
    driver.context.disk.catch_up()
    _calm(driver)
    yield "saved-again"


def mended(driver: Driver) -> Iterator[str]:
    disk, player = driver.context.disk, {"id": "1", "name": LONG_NAME}
    disk.home.mkdir(exist_ok=True)
    (disk.home / "profiles.json").write_text(
        json.dumps({"format": 1, "fox": player, "owl": player | {"name": "Mia"}})
    )
    (disk.home / "profiles-2.json").write_text(json.dumps({"format": 1}))
    Profiles(disk)
    driver.step()
    yield "same-id"
    driver.wait_until(lambda: not disk.notices)
    yield "merged"


TOURS: dict[str, Tour] = {"full": full, "mended": mended}
