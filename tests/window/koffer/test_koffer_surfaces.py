"""The drawn grounds under the cards."""

import pygame
import pytest

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.games.koffer.columns import picker_columns, suitcase_columns
from game.games.koffer.desktop.stage import surfaces


@pytest.mark.parametrize("size", [(960, 540), (1920, 1080)])
@pytest.mark.parametrize("players", [2, 6])
def test_a_suitcases_stitches_stay_at_its_edge(driver, size, players):
    driver.resize(size)
    canvas = driver.app.screen.canvas
    surfaces.case(canvas, Box(0, 0, 912, 208).columns(players, 8)[0], theme.PLUM)
    lining = canvas.stamps[-1].source
    thread = pygame.mask.from_threshold(lining, theme.PLUM.base, (8, 8, 8, 255))
    margin = round(36 * canvas.viewport.scale)
    middle = lining.get_rect().inflate(-margin, -margin)
    assert thread.count() > 0
    assert thread.overlap_area(pygame.Mask(middle.size, fill=True), middle.topleft) == 0


def test_a_few_things_lie_in_even_rows():
    assert [picker_columns(count) for count in (4, 6, 10)] == [2, 2, 3]
    assert [suitcase_columns(count) for count in (0, 4, 6, 7, 10, 30)] == [0, 4, 3, 4, 5, 8]
