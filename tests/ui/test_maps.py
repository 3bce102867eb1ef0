import pygame
import pytest

from game.desktop.graphics import tiled


@pytest.mark.parametrize("name", ["menu", "super-snap", "cabbages", "koffer-packen"])
@pytest.mark.parametrize("size", [(960, 540), (1100, 400), (300, 700), (3, 2)])
def test_props_painted_in_bands_look_like_whole_ones(new_canvas, monkeypatch, name, size):
    pictures = []
    for bands_from in (0, 10**9):
        monkeypatch.setattr(tiled, "BANDS_FROM_PIXELS", bands_from)
        pictures.append(tiled.TableMap(name).paint(size))
    alike = pygame.mask.from_threshold(pictures[0], "black", (60, 60, 60, 255), pictures[1])
    # A whole prop lies on whole pixels, so the edges differ by a fraction of one.
    assert alike.count() >= 0.985 * size[0] * size[1]
