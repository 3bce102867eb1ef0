import pytest

from game.desktop.graphics import theme
from game.desktop.graphics.geometry import Box
from game.desktop.ui.still import still

BOX = Box(20, 20, 200, 60)


@pytest.fixture
def frames(new_canvas):
    """Gives a canvas for each frame, which follows on from the one before."""

    def each(count, **look):
        parts = {}
        for _ in range(count):
            canvas = new_canvas(**look)
            canvas.earlier_parts, parts = parts, canvas.parts
            yield canvas

    return each


def test_a_part_is_drawn_again_only_when_its_arguments_or_its_place_change(frames):
    drawn = []

    @still
    def label(canvas, text):
        drawn.append(text)
        canvas.text(text, BOX)

    for number, (canvas, text) in enumerate(zip(frames(4), "aabb", strict=True)):
        for _ in range(number):
            canvas.panel(BOX)
        with canvas.shifted(5 * (number == 3), 0):
            label(canvas, text)
        assert [(mark.text, mark.stamp) for mark in canvas.texts] == [(text, number)]
    assert drawn == ["a", "b", "b"]


def test_in_high_contrast_a_part_follows_the_ground_beneath_it(frames):
    word = still(lambda canvas: canvas.text("word", BOX))
    nested, colours = still(lambda canvas: word(canvas)), []
    fills = theme.PAPER, theme.PAPER, theme.INK, theme.INK
    for canvas, fill in zip(frames(4, high_contrast=True), fills, strict=True):
        canvas.panel(BOX, fill)
        nested(canvas)
        colours.append(canvas.texts[0].colour)
    assert colours == ["#000000", "#000000", "#FFFFFF", "#FFFFFF"]


def test_in_high_contrast_a_repeated_part_is_a_ground_for_what_follows(frames):
    sheet = still(lambda canvas: canvas.panel(BOX, theme.PAPER))
    for canvas in frames(2, high_contrast=True):
        sheet(canvas)
        canvas.text("word", BOX, colour=theme.WHITE)
        assert canvas.texts[0].colour == "#000000"
