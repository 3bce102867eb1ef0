"""What makes the game quick must not change what it shows. Times are the benchmark's business."""

import gc
import weakref

import pygame
import pytest

from game.desktop import app, menu_cache
from game.desktop.faces.pictures import CardBack
from game.desktop.graphics.cache import PIECES
from rules.record import Player, Record
from tools.benchmark.observer import drawn_at
from tools.benchmark.rows import Row
from tools.percentile import percentile


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def kept(driver, tmp_path):
    path = tmp_path / "menu.pixels"
    menu_cache.keep(path, menu_cache.file_of(driver.app.screen.cache.surfaces))
    return path


def test_the_menu_from_kept_pictures_is_the_painted_menu(driver, kept):
    painted, screen = pixels(driver.picture()), driver.app.screen
    screen.cache.surfaces.clear()
    screen.damage()
    driver.window.surface.fill("black")
    screen.surfaces = menu_cache.KeptPictures(screen.cache, menu_cache.recall(kept))
    assert pixels(driver.picture()) == painted
    assert screen.surfaces.complete


def test_a_picture_that_was_not_kept_is_painted_and_missed(driver):
    pictures = menu_cache.KeptPictures(driver.app.screen.cache, {})
    assert pictures.get("new", lambda: pygame.Surface((3, 2))).size == (3, 2)
    assert not pictures.complete


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: whole[:-1],
        lambda whole: whole + b"more",
        lambda whole: b"",
        lambda whole: b"[1, 2]\n",
        lambda whole: b"[" * 100_000,
        lambda whole: whole.replace(b'["', b'["older ', 1),
    ],
)
def test_damaged_or_stale_pictures_are_not_used(kept, spoil):
    assert menu_cache.recall(kept)
    kept.write_bytes(spoil(kept.read_bytes()))
    assert menu_cache.recall(kept) == {}


def test_edited_art_is_painted_afresh(driver, tmp_path, monkeypatch):
    art, path = tmp_path / "other-art" / "tables", tmp_path / "menu.pixels"
    art.mkdir(parents=True)
    monkeypatch.setattr(menu_cache, "ART", art.parent)
    (art / "menu.tmx").write_text("old")
    menu_cache.keep(path, menu_cache.file_of(driver.app.screen.cache.surfaces))
    assert menu_cache.recall(path)
    (art / "menu.tmx").write_text("newer")
    assert menu_cache.recall(path) == {}


def test_muting_stops_both_the_effects_and_the_voice(driver):
    audio = driver.context.audio
    audio.start()
    audio.play("shuffle")
    audio.say("look")
    assert pygame.mixer.get_busy() and pygame.mixer.music.get_busy()
    audio.toggle_mute()
    assert not pygame.mixer.get_busy() and not pygame.mixer.music.get_busy()


def test_the_benchmark_counts_neither_a_splash_nor_an_empty_screen_as_drawn():
    empty, splash, menu = [0] * 100, [1] * 50 + [0] * 50, [1] * 25 + [2] * 25 + [0] * 50
    assert drawn_at([(1, empty), (2, splash), (3, menu), (4, [3, *menu[1:]])], empty) == 3
    assert drawn_at([(1, empty), (2, [1, *empty[1:]])], empty) is None


def test_the_benchmark_reports_a_missed_target():
    slow = percentile([1] * 98 + [20, 30], 0.99)
    assert slow == 20
    assert "MISSED" in str(Row("p99", slow, "ms", 16.7))
    assert not Row("p99", 16, "ms", 16.7).missed


def test_a_table_that_was_left_is_freed_without_waiting_for_the_collector(driver):
    driver.open(Record("cabbages", (Player("Fox"), Player("Frog"), Player("Owl"))))
    driver.key("return")
    driver.app.step()
    assert driver.app.screen.paint_ahead()
    table = weakref.ref(driver.context.scenes.all[1])
    driver.context.scenes.home()
    driver.settle()
    assert driver.app.screen.free_earlier()
    assert table() is None


def test_spare_pictures_go_when_the_next_screen_comes(driver):
    cache = driver.app.screen.cache
    cache.get("spare", lambda: pygame.Surface((1, 1)))
    driver.step()
    assert "spare" in cache.surfaces
    driver.click("super-snap")
    assert "spare" not in cache.surfaces


def test_a_resize_lets_go_of_the_pictures_of_the_old_size(driver):
    CardBack().paint((50, 70))
    gc.disable()
    try:
        old_cache, old_pieces = weakref.ref(driver.app.screen.cache), set(PIECES.surfaces.values())
        driver.resize((1100, 620))
        driver.app.step()
        assert old_cache() is None
    finally:
        gc.enable()
    assert old_pieces
    assert not old_pieces & set(PIECES.surfaces.values())


def test_preloading_waits_until_a_table_that_was_left_is_freed(start_app, monkeypatch):
    alive_at_each_step = []

    def preloading():
        alive_at_each_step.append(table() is not None)
        yield True

    monkeypatch.setattr(app, "preloading", preloading)
    driver = start_app()
    driver.open(Record("cabbages", (Player("Fox"), Player("Frog"), Player("Owl"))))
    driver.app.step()
    table = weakref.ref(driver.context.scenes.all[1])
    driver.context.scenes.home()
    driver.settle()
    while driver.app.prepare():
        pass
    assert alive_at_each_step == [False]
