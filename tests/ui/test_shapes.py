from random import Random

import pygame
import pytest

from game.desktop.graphics.geometry import Box
from game.desktop.graphics.shapes import Rounded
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
