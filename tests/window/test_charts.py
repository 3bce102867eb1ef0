from itertools import pairwise
from random import Random

import pytest

from game.desktop.ui.charts import FACE, face_places


@pytest.mark.parametrize("count", range(1, 8))
def test_faces_keep_the_order_of_their_lines_and_stay_apart(count):
    rng = Random(count)
    for _ in range(50):
        ends = [(300, rng.choice((0, 40, 45, 50, 55, 145, 150))) for _ in range(count)]
        faces = face_places(ends, 0, 150)
        heights = [face[1] for _end, face in sorted(zip(ends, faces, strict=True))]
        assert all(lower - upper > FACE - 0.01 for upper, lower in pairwise(heights))
        assert heights[0] >= 0 and heights[-1] < 150.01
        assert len({x for x, _y in faces}) == 1


def test_a_face_with_room_is_level_with_its_line():
    assert [y for _x, y in face_places([(300, 90), (300, 20)], 0, 150)] == [90, 20]
