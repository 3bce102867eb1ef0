"""What must hold whatever was pressed."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.desktop.scenes.match.play import PlayScene
from game.desktop.scenes.menu import MenuScene
from game.desktop.scenes.phones.questions import SeatClaimed
from game.desktop.ui.compositor import paint_stamps
from game.host.seating import Holder
from game.storage.files.write_queue import WriteQueue
from game.storage.loading import Refused, load_match
from tools.driver import Driver
from tools.monkey.hands import Hands
from tools.race_start import start_race
from tools.screens.lessons import teacher

# From a pause or a question Escape leads back in, so these have a button for leaving.
EXITS = ("menu", "lesson-leave", "practice-leave", "yes")
PATIENCE = 2000


class Fault(Exception):
    pass


def table_in_step(driver: Driver) -> bool:
    """Says whether there was a still table to check."""
    table = driver.scene
    if not isinstance(table, PlayScene) or not table.still:
        return False
    if not table.in_step():
        raise Fault("the cards at rest are not where the rules have them")
    return True


def seats_agree_with_phones(driver: Driver) -> bool:
    """Says whether there was a seat on a phone to check."""
    hub = driver.context.phones.hub
    # Phones leave a match for what gathers them above it, such as a lesson or the holiday.
    if (director := driver.app.gathering().director) is None:
        return False
    seating = director.seating
    remote = [seat for seat in range(len(seating.players)) if seating.holder(seat) is Holder.REMOTE]
    clients = [phone.client for phone in hub.phones.values() if phone.client] if hub else []
    if remote != sorted(it.seat for it in clients if it.port is seating.ports[it.seat]):
        raise Fault(f"the seats {remote} are on phones, but not on one each")
    return bool(remote)


def frame_equals_repaint(driver: Driver) -> None:
    shown = driver.picture()
    whole = shown.copy()
    whole.fill("magenta")
    paint_stamps(whole, driver.app.screen.canvas.stamps)
    if pygame.image.tobytes(shown, "RGB") != pygame.image.tobytes(whole, "RGB"):
        raise Fault("the window differs from a full repaint")


def frame_is_up_to_date(driver: Driver) -> None:
    """A scene is described again only when it asks, so one that forgets shows the past."""
    shown = pygame.image.tobytes(driver.picture(), "RGB")
    driver.app.screen.damage()
    if shown != pygame.image.tobytes(driver.picture(), "RGB"):
        raise Fault("the scene has changed without being drawn again")


def match_can_go_on(driver: Driver, hands: Hands) -> None:
    """Closing dialogs, pressing what is on offer and waiting must lead to a move or to the end."""
    scenes = driver.context.scenes
    tables = [scene for scene in scenes.all if isinstance(scene, PlayScene)]
    if not tables:
        return
    table = tables[-1]
    # Saying "ready" is no move.
    start_race(driver)
    revision = table.director.revision
    for tried in range(1, PATIENCE):
        if table.director.revision != revision or table not in scenes.all:
            return
        hands.phones.wake_all()
        if driver.scene is not table:
            driver.key("escape")
        elif (lesson := teacher(driver)) is None:
            # They go first: with everyone on a phone, the only control may be the one that pauses.
            hands.phones.play_on_each()
            driver.step(0)
            hands.press_control()
        else:
            # Random presses would skip a lesson's step, and so pass however stuck it is.
            if lesson.pointed_at is not None and lesson.pointed_at in driver.controls:
                driver.click(lesson.pointed_at)
            hands.phones.play_on_each()
        # Bots let a voice finish, and a tapped card says its name.
        driver.wait(390 if tried % 50 else 10_000, 390)
    raise Fault(f"the match cannot go on: {driver.texts}")


def menu_can_be_reached(driver: Driver) -> None:
    """With Tab, Enter and Escape, which no setting can take away."""
    for _try in range(60):
        if isinstance(driver.scene, MenuScene):
            return
        way_out = next((name for name in EXITS if name in driver.controls), None)
        # A phone's claim may lapse while Tab is on its way to "yes".
        if way_out and not isinstance(driver.scene, SeatClaimed):
            driver.choose(way_out)
        else:
            driver.key("escape")
        driver.step(390)
    raise Fault(f"the menu cannot be reached: {driver.texts}")


@contextmanager
def saving_never_fails() -> Iterator[None]:
    """The game plays on whatever a save raises, which would hide a crash in the saving code."""
    errors: list[Exception] = []
    with patch.object(WriteQueue, "_warn", errors.append):
        yield
    # One tour fills the disk on purpose.
    if faults := [error for error in errors if getattr(error, "errno", None) != errno.ENOSPC]:
        raise Fault("a file could not be saved") from faults[0]


def refused_records(driver: Driver) -> dict[Path, str]:
    """The saved matches that do not replay, and why."""
    driver.context.disk.flush()
    refused = {}
    for path in (driver.context.disk.home / "matches").glob("*.json"):
        try:
            load_match(path)
        except Refused as why:
            refused[path] = str(why)
    return refused
