from random import Random

import pygame
import pytest

from game.desktop.graphics.cache import SurfaceCache
from game.desktop.ui.canvas import Stamp
from game.desktop.ui.compositor import Compositor, paint_stamps

SIZE = (120, 90)


def patch(rng):
    surface = pygame.Surface((rng.randint(1, 30), rng.randint(1, 30)), pygame.SRCALPHA)
    surface.fill([rng.randrange(256) for _ in range(3)] + [rng.choice((255, 130))])
    return surface


def ground():
    surface = pygame.Surface(SIZE)
    surface.fill("#406080")
    return Stamp(surface)


@pytest.mark.parametrize("seed", range(20))
def test_a_partial_repaint_equals_a_full_one(seed):
    rng, compositor, window = Random(seed), Compositor(), pygame.Surface(SIZE)
    sources, base, stamps = [patch(rng) for _ in range(8)], ground(), []
    for _frame in range(60):
        for _change in range(rng.choice((1, 1, 2, 20))):
            new = Stamp(
                rng.choice(sources),
                rng.randint(-20, 125),
                rng.randint(-20, 95),
                rng.choice((255, 90)),
            )
            kind = rng.choice(("add", "add", "remove", "reorder", "twin")) if stamps else "add"
            if kind in ("remove", "reorder"):
                new = stamps.pop(rng.randrange(len(stamps)))
            elif kind == "twin":
                new = rng.choice(stamps) if rng.random() < 0.9 else Stamp("#A0A0A0")
            if kind != "remove":
                stamps.insert(rng.randint(0, len(stamps)), new)
        del stamps[25:]
        compositor.paint(window, [base, *stamps], lambda: None)
        whole = pygame.Surface(SIZE)
        paint_stamps(whole, [base, *stamps])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_only_what_changed_is_touched():
    compositor, window, base = Compositor(), pygame.Surface(SIZE), ground()
    card = patch(Random(1))
    assert compositor.paint(window, [base, Stamp(card)], lambda: None)
    window.set_at((110, 80), "red")
    assert not compositor.paint(window, [base, Stamp(card)], lambda: None)
    assert compositor.paint(window, [base, Stamp(card, 5, 5)], lambda: None)
    assert window.get_at((110, 80)) == pygame.Color("red")
    compositor.forget()
    compositor.paint(window, [base, Stamp(card, 5, 5)], lambda: None)
    assert window.get_at((110, 80)) == pygame.Color("#406080")


def test_the_cache_drops_what_was_used_longest_ago():
    cache, painted = SurfaceCache(200), []
    for key in "abacab":
        cache.get(key, lambda key=key: painted.append(key) or pygame.Surface((10, 10)))
    assert painted == list("abcb")


def test_a_frame_larger_than_the_cache_is_painted_only_once():
    cache, painted = SurfaceCache(200), []
    for keys in ("abc", "abc", "d", "a"):
        with cache.frame():
            for key in keys:
                cache.get(key, lambda key=key: painted.append(key) or pygame.Surface((10, 10)))
    assert painted == list("abcda")


def test_a_frame_that_fills_the_cache_leaves_room_for_what_comes_and_goes():
    cache, painted = SurfaceCache(200, least_spare=100), []
    for keys in ("abc", "abd", "abc", "abd"):
        with cache.frame():
            for key in keys:
                cache.get(key, lambda key=key: painted.append(key) or pygame.Surface((10, 10)))
    assert painted == list("abcd")


def test_one_of_two_equal_stamps_can_go_without_touching_those_above_it():
    compositor, window, base = Compositor(), pygame.Surface(SIZE), ground()
    stacked, apart = Stamp(patch(Random(1))), Stamp(patch(Random(2)), 80, 50)
    compositor.paint(window, [base, stacked, stacked, apart], lambda: None)
    compositor.paint(window, [base, stacked, apart], lambda: None)
    assert compositor.dirty == [stacked.source.get_rect()]
