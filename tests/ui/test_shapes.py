from math import pi
from random import Random

import pygame
import pytest

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.shapes import Rounded
from game.desktop.graphics.theme import INK, LINE
from game.desktop.ui.compositor import Compositor


@pytest.mark.parametrize("seed", range(30))
def test_an_outlines_edges_make_up_the_whole_outline(new_canvas, seed):
    rng = Random(seed)
    size, radius = (rng.randint(1, 300), rng.randint(1, 300)), rng.uniform(0, 90)
    shape = Rounded(size, radius, None, "#336699", rng.uniform(0.5, 18))
    whole, pieced = pygame.Surface(size), pygame.Surface(size)
    whole.blit(shape.paint())
    for edge in shape.edges():
        pieced.blit(shape.paint(edge), edge)
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_large_halo_is_painted_without_its_inside(new_canvas):
    canvas, compositor, window = new_canvas(), Compositor(), pygame.Surface((960, 540))
    compositor.paint(window, [], lambda: None)
    for box in (Box(100, 50, 400, 400), Box(99, 49, 402, 402)):
        canvas.panel(box, None, line=7)
    compositor.paint(window, canvas.stamps, lambda: None)
    assert window.get_at((103, 250)) != window.get_at((300, 250))
    assert pygame.Rect(150, 100, 300, 300).collidelist(compositor.dirty) == -1


@pytest.mark.parametrize("seed", range(20))
def test_a_large_panel_in_pieces_is_the_panel_and_hides_what_lies_beneath(new_canvas, seed):
    rng, canvas = Random(seed), new_canvas()
    whole, pieced = pygame.Surface((960, 540)), pygame.Surface((960, 540))
    for _panel in range(4):
        x, y, w, h = (
            rng.randint(*span) for span in ((-50, 300), (-50, 99), (300, 800), (250, 500))
        )
        fill, radius, shadow = (
            f"#{rng.randrange(1 << 24):06X}",
            rng.uniform(0, 60),
            rng.randrange(7),
        )
        lip, opacity = rng.choice([None, "#112233"]), rng.choice([1, 1, 1, 0.5])
        canvas.panel(Box(x, y, w, h), fill, radius=radius, shadow=shadow, lip=lip, opacity=opacity)
        shape = Rounded((w, h), radius, fill, INK, LINE, opacity, lip and (lip, 4), shadow)
        whole.blit(shape.paint(), (x, y))
    Compositor().paint(pieced, canvas.stamps, lambda: None)
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("side", [40, 41])
def test_a_disc_from_one_quarter_is_round(side):
    disc = Rounded((side, side), side / 2, "#FFFFFF", INK, 3).paint()
    assert pygame.mask.from_surface(disc).count() == pytest.approx(pi * side**2 / 4, rel=0.02)
    assert disc.get_at((side // 2, side // 2)) == pygame.Color("white")
