import pygame
import pytest

from game.desktop.graphics.cache import SurfaceCache
from game.desktop.graphics.geometry import Viewport
from game.desktop.ui.canvas import Canvas, Look


@pytest.fixture
def new_canvas(monkeypatch):
    """Makes canvases of the smallest window's size."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    window = pygame.Window(size=(8, 8))
    window.get_surface()
    yield lambda **look: Canvas(Viewport.fitting((960, 540)), SurfaceCache(10**6), Look(**look))
    window.destroy()
