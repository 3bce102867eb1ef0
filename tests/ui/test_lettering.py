from random import Random

import pytest

from game.desktop.graphics.theme import Face
from game.desktop.lettering import fitting
from game.desktop.lettering.characters import characters

SENTENCE = "Every card finds its way home"


def fit(text, room, wrap=True):
    return fitting.fit(text, Face.BODY, 20, 14, room, wrap)


def test_text_wraps_then_shrinks_and_only_then_is_cut():
    whole, wrapped = fit(SENTENCE, (400, 60)), fit(SENTENCE, (200, 60))
    assert (whole.pixels, whole.lines) == (20, (SENTENCE,))
    assert (wrapped.pixels, len(wrapped.lines), " ".join(wrapped.lines)) == (20, 2, SENTENCE)
    shrunk, cut = fit(SENTENCE, (240, 26)), fit(SENTENCE, (100, 26))
    assert 14 <= shrunk.pixels < 20 and not shrunk.shortened
    assert cut.shortened and cut.pixels == 14 and cut.lines[0].endswith("…")


@pytest.mark.parametrize("seed", range(10))
def test_no_text_is_painted_wider_than_its_room(new_canvas, seed):
    rng = Random(seed)
    pieces = ["word", "W" * 30, " ", "\n", "\0", "\t", "\u200d", "\u0301", "\ud800", "שלום", "👍🏽"]
    for _ in range(10):
        text, room = "".join(rng.choices(pieces, k=8)), (rng.randint(30, 300), rng.randint(5, 80))
        fitted = fit(text, room, rng.random() < 0.5)
        assert fitting.paint(fitted, "#000000", "left").width <= room[0]


def test_shortening_keeps_characters_whole():
    (line,) = fit("👍🏽" * 30, (100, 26)).lines
    assert set(characters(line)) == {"👍🏽", "…"}
