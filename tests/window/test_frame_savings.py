"""Repeating still parts and painting ahead save time, and must change nothing that is seen."""

from contextlib import nullcontext
from itertools import repeat
from random import Random
from threading import current_thread

import pygame
import pytest

from game.desktop import audio
from game.desktop.faces.pictures import CardFace
from game.desktop.graphics.cache import SurfaceCache
from game.desktop.graphics.geometry import Pose, Viewport
from game.desktop.graphics.pictures import Art
from game.desktop.ui.canvas import Canvas, Look
from game.desktop.ui.paint_ahead import PaintAhead
from game.games.catalog import GAMES
from game.storage.settings import HIGH_CONTRAST, LANGUAGE, TEXT_SIZE
from rules.record import Player
from tests.window.cabbages.playing import BLUNDERED, small
from tools.screens.cabbages import play_on

KEYS = "return", "return", "right", "down", "space", "q"
TABLES = [
    ("super-snap", 7, {}),
    ("cabbages", 3, {}),
    ("cabbages", 7, {}),
    ("koffer-packen", 2, {}),
    ("koffer-packen", 6, {}),
]


def sit_down(driver, game, seats, options):
    players = [Player(f"Player {seat}", "easy" if seat else None) for seat in range(seats)]
    driver.context.go.start(game, players, options)
    driver.step()


def seen(driver):
    picture, canvas = pygame.image.tobytes(driver.picture(), "RGB"), driver.app.screen.canvas
    return hash(picture), list(canvas.texts), [control.id for control in canvas.controls]


def seen_afresh(driver):
    driver.app.screen.cache.surfaces.clear()
    driver.app.screen.damage()
    return seen(driver)


def painted_by(driver, act):
    had = set(driver.app.screen.cache.surfaces)
    act()
    return set(driver.app.screen.cache.surfaces) - had


@pytest.mark.parametrize(
    ("table", "stark"), [*zip(TABLES, repeat(False)), *zip(TABLES[::2], repeat(True))]
)
def test_a_match_looks_the_same_with_the_savings_as_without(driver, table, stark):
    driver.context.settings[HIGH_CONTRAST] = stark
    sit_down(driver, *table)
    rng, repeated = Random(1), 0
    for _ in range(20):
        driver.key(rng.choice(KEYS))
        driver.step(rng.choice((20, 200, 900)))
        driver.paint_ahead()
        driver.scene.refresh()
        earlier, with_savings = driver.app.screen.canvas.parts, seen(driver)
        repeated += len(earlier.keys() & driver.app.screen.canvas.parts.keys())
        assert with_savings == seen_afresh(driver)
    assert repeated > 50


@pytest.mark.parametrize("change", [(LANGUAGE, "de"), (TEXT_SIZE, 150), (HIGH_CONTRAST, True)])
def test_still_parts_follow_the_settings(driver, change):
    sit_down(driver, "cabbages", 4, {})
    driver.settle()
    setting, value = change
    driver.context.settings[setting] = value
    driver.scene.refresh()
    driver.step()
    assert seen(driver) == seen_afresh(driver)


@pytest.mark.parametrize("table", TABLES)
def test_painting_ahead_shows_nothing(driver, table):
    sit_down(driver, *table)
    before = seen(driver)
    assert len(painted_by(driver, driver.paint_ahead)) >= 30
    driver.app.screen.damage()
    assert seen(driver) == before


@pytest.mark.parametrize("game", GAMES)
def test_set_up_paints_the_table_ahead_and_begins_no_match(driver, game):
    context = driver.context
    context.go.set_up(GAMES[game])
    driver.step()
    luck = context.rng.getstate()
    ahead = painted_by(driver, driver.paint_ahead)
    context.disk.flush()
    assert context.rng.getstate() == luck
    assert not list(context.disk.home.glob("matches/*"))
    driver.scene.start()
    late = painted_by(driver, driver.step)
    assert len(ahead & set(driver.app.screen.cache.surfaces)) > len(late)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seats", [0, 1, 9])
def test_a_table_that_cannot_be_is_not_painted_ahead(driver, game, seats):
    canvas, players = driver.app.screen.canvas, [Player(f"P{at}") for at in range(seats)]
    assert not painted_by(driver, lambda: driver.context.go.draw_table(canvas, game, players, {}))


def test_koffer_packens_first_turn_is_painted_during_the_look(start_app):
    def first_turn(ahead):
        driver = start_app()
        sit_down(driver, "koffer-packen", 6, {"first": 0})
        driver.settle()
        if ahead:
            driver.paint_ahead()

        def get_ready():
            driver.click("all-ready")
            driver.wait_until(lambda: driver.scene.stage.moment.seat == 0)

        return len(painted_by(driver, get_ready))

    assert first_turn(ahead=True) < first_turn(ahead=False) / 3


def test_the_winners_are_painted_before_the_results(driver):
    table = play_on(driver, small(1, moves=BLUNDERED, first=2))
    driver.wait_until(lambda: table.director.over)
    ahead = painted_by(driver, driver.paint_ahead)
    driver.context.go.results(table)
    late = painted_by(driver, driver.step)
    assert "title/burst" in repr(ahead)
    assert "title/burst" not in repr(late)


def test_what_is_no_longer_expected_is_not_painted(driver):
    sit_down(driver, "super-snap", 2, {})
    assert driver.app.screen.paint_ahead()
    driver.context.go.settings()
    driver.step()
    assert not driver.app.screen.paint_ahead()


def test_cards_that_another_screen_drops_are_painted_ahead_again(driver):
    def faces():
        keys = driver.app.screen.cache.surfaces
        return {key for key in keys if isinstance(key[0], CardFace)}

    sit_down(driver, "super-snap", 2, {})
    driver.paint_ahead()
    ready = faces()
    driver.context.go.settings()
    driver.step()
    driver.key("escape")
    assert faces() < ready
    driver.paint_ahead()
    assert faces() == ready


@pytest.mark.parametrize("helped", [False, True])
def test_a_turned_picture_is_painted_ahead_from_the_real_one(driver, helped):
    def turned(canvas):
        canvas.image(Art("app-icon"), Pose(100, 100, 80, 80, 30))

    screen = driver.app.screen
    screen.canvas.expect(turned)
    with screen.with_painters() if helped else nullcontext():
        driver.paint_ahead()
    assert not painted_by(driver, lambda: turned(screen.canvas))
    assert screen.canvas.stamps[-1].source.get_bounding_rect().width > 60


def test_painting_ahead_never_evicts_what_is_on_show():
    cache = SurfaceCache(budget_pixels=350)
    repeated = cache.get("still", lambda: pygame.Surface((10, 10)))
    with cache.frame() as needed:
        needed.add(repeated)
        backdrop = cache.get("backdrop", lambda: pygame.Surface((10, 10)))
    for coming in range(5):
        cache.get(coming, lambda: pygame.Surface((10, 10)))
    assert list(cache.surfaces) == ["still", "backdrop", 4]
    assert cache.surfaces["backdrop"] is backdrop


def test_a_still_screen_does_not_keep_going_through_what_it_expects():
    looks = []

    class Watched:
        def __hash__(self):
            looks.append(self)
            return 1

    cache, key = SurfaceCache(budget_pixels=1000), Watched()
    canvas, ahead = Canvas(Viewport.fitting((960, 540)), cache, Look()), PaintAhead(cache)
    canvas.expect(lambda unseen: unseen.surfaces.get(key, lambda: pygame.Surface((1, 1))))
    while ahead.step(canvas, None):
        pass
    assert key in cache.surfaces
    looks.clear()
    assert not ahead.step(canvas, None)
    assert not looks


def test_what_is_expected_later_waits_for_room_and_crowds_nothing_out():
    def icons(canvas, *sides):
        for side in sides:
            canvas.image(Art("app-icon"), Pose(100, 100, side, side))

    def kept_for(*expectations):
        canvas = Canvas(Viewport.fitting((960, 540)), cache, Look())
        for sides in expectations:
            canvas.expect(icons, *sides)
        while ahead.step(canvas, None):
            pass
        return {key.size[0] for key in cache.surfaces}

    cache = SurfaceCache(budget_pixels=13_000)
    ahead = PaintAhead(cache)
    assert kept_for((80, 70), (60, 30)) == {80, 70, 30}
    assert kept_for((60, 30)) >= {60, 30}


def test_a_frame_calls_off_what_it_no_longer_expects_without_waiting_for_spare_time(driver):
    sit_down(driver, "super-snap", 2, {})
    driver.paint_ahead()
    assert driver.app.screen.cache.reserved
    driver.context.go.settings()
    driver.step()
    assert not driver.app.screen.cache.reserved


def test_the_shouts_that_set_up_has_painted_outlast_the_change_of_screen(driver):
    def shouts():
        return {it for key, it in driver.app.screen.cache.surfaces.items() if "Shout" in repr(key)}

    driver.context.go.set_up(GAMES["super-snap"])
    driver.step()
    driver.paint_ahead()
    ready = shouts()
    driver.scene.start()
    driver.step()
    driver.paint_ahead()
    assert ready
    assert shouts() == ready


def test_cabbages_point_cards_are_painted_while_their_button_is_pointed_at(start_app):
    def late(ahead):
        driver = start_app()
        sit_down(driver, "cabbages", 4, {})
        driver.settle()
        driver.hover("points")
        if ahead:
            driver.paint_ahead()
        return len(painted_by(driver, lambda: driver.click("points")))

    assert late(ahead=True) < late(ahead=False) / 3


def test_a_ground_laid_tile_by_tile_is_the_painted_ground(driver, monkeypatch):
    driver.context.go.settings()
    driver.settle()
    painted, stamps = seen(driver)[0], len(driver.app.screen.canvas.stamps)
    monkeypatch.setattr("game.desktop.ui.canvas.TILES_FROM_PIXELS", 0)
    assert seen_afresh(driver)[0] == painted
    assert len(driver.app.screen.canvas.stamps) > stamps


def test_a_slow_first_frame_does_not_use_up_a_screens_opening_moves(driver, monkeypatch):
    def slow_to_show():
        driver.time += 300

    driver.context.go.start("koffer-packen", [Player("Fox"), Player("Frog")], {})
    with monkeypatch.context() as patch:
        patch.setattr(driver.scene, "shown", slow_to_show)
        driver.step(0)
    driver.step(20)
    assert driver.scene.motion.now == 20


def test_clips_are_opened_in_order_away_from_the_frames(driver, monkeypatch):
    spoken = []
    monkeypatch.setattr(audio, "_speak", lambda path, _: spoken.append((path, current_thread())))
    sound = driver.context.audio
    sound.start()
    with sound.on_a_thread():
        for line in ("look", "hide", "ready"):
            sound.say(line)
    assert [path.stem for path, _ in spoken] == ["look", "hide", "ready"]
    assert current_thread() not in {thread for _, thread in spoken}


def test_a_clip_that_cannot_be_opened_is_not_passed_over(driver):
    sound = driver.context.audio
    sound.start()
    with sound.on_a_thread():
        sound.play("no-such-effect")
    with sound.on_a_thread(), pytest.raises(FileNotFoundError):
        sound.play("click")
