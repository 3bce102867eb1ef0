from random import Random

from game.desktop.graphics.geometry import Box
from game.desktop.ui.controls import Control, Cursor


def cursor_over(boxes, **options):
    cursor = Cursor()
    controls = [Control(str(n), box, "x", lambda: None, **options) for n, box in enumerate(boxes)]
    cursor.settle(controls, None)
    return cursor


def reached_by_arrows(cursor, start):
    reached, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        for direction in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            cursor.focus = here
            cursor.move(*direction)
            if cursor.focus not in reached:
                reached.add(cursor.focus)
                waiting.append(cursor.focus)
    return reached


def scattered(rng):
    boxes = []
    for _ in range(rng.randint(2, 18)):
        size = rng.choice((40, 60, 200, 500)), rng.choice((30, 48, 200))
        box = Box(rng.randrange(0, 900, 20), rng.randrange(0, 500, 20), *size)
        if not any(box.overlaps(other) for other in boxes):
            boxes.append(box)
    return boxes


def test_arrows_reach_every_control_of_any_layout():
    for seed in range(300):
        cursor = cursor_over(scattered(Random(seed)))
        assert reached_by_arrows(cursor, "0") == {each.id for each in cursor.controls}, seed


def test_arrows_follow_a_grid_and_wrap_sideways():
    cursor, path = cursor_over(Box(0, 0, 300, 200).grid(3, 2, 8)), []
    for direction in ((1, 0), (0, 1), (0, 1), (1, 0), (0, -1), (1, 0)):
        cursor.move(*direction)
        path.append(cursor.focus)
    assert path == ["1", "4", "4", "5", "2", "3"]


def test_a_lost_focus_goes_to_the_default_and_never_to_a_mouse_only_control():
    cursor, box = Cursor(), Box(0, 0, 40, 40)
    cursor.focus = "gone"
    controls = [
        Control("pause", box, "x", print, default=True, focusable=False),
        Control("first", box, "x", print),
        Control("main", box, "x", print, default=True),
    ]
    assert cursor.settle(controls, None) and cursor.focus == "main"
    cursor.step(1)
    assert cursor.focus == "first"


def test_a_small_wobble_is_no_drag():
    cursor = cursor_over([Box(0, 0, 100, 100)], drop=print)
    cursor.held, cursor.held_at = "0", (50, 50)
    cursor.point((53, 52))
    assert cursor.dragged_by is None
    cursor.point((70, 50))
    assert cursor.dragged_by == (20, 0)


def test_sideways_arrows_pass_under_a_wide_bar():
    cards = [Box(379 + 59 * place, 393, 59 if place < 2 else 84, 142) for place in range(3)]
    cursor = cursor_over([*cards, Box(198, 351, 564, 40)])
    cursor.focus = "1"
    cursor.move(1, 0)
    assert cursor.focus == "2"


def test_a_drag_that_moves_as_a_frame_settles_asks_for_that_frame_again():
    cursor = cursor_over([Box(0, 0, 40, 40)], drop=print)
    cursor.held, cursor.held_at = "0", (10, 10)
    assert cursor.settle(cursor.controls, (100, 10)) and cursor.dragged_by == (90, 0)
    assert not cursor.settle(cursor.controls, (100, 10))
