from random import Random

import pytest

from game.desktop.graphics.geometry import Pose
from game.desktop.graphics.motion import Motion, ease_in_out, ease_out, overshoot
from game.desktop.graphics.pictures import icon
from game.desktop.ui.cues import Cues
from game.desktop.ui.sprites import CardLayer, Spot


@pytest.fixture
def motion():
    return Motion(lambda: False)


@pytest.mark.parametrize("easing", [ease_out, ease_in_out, overshoot])
def test_easings_run_from_nought_to_one(easing):
    assert (easing(0), easing(1)) == pytest.approx((0, 1))


def test_a_tween_waits_runs_and_ends(motion):
    tween, seen = motion.start(100, delay=50), []
    for motion.now in (0, 50, 100, 150, 999):
        seen.append((tween.progress, motion.busy))
    assert seen == [(0, True), (0, True), (0.5, True), (1, False), (1, False)]


def test_a_skip_ends_earlier_tweens_but_not_later_ones(motion):
    earlier = motion.start(100, delay=500)
    motion.skip()
    assert earlier.done and not motion.busy
    assert not motion.start(100).done


def test_reduced_motion_ends_tweens_at_once_and_keeps_holds():
    motion = Motion(lambda: True)
    assert motion.start(100, delay=100).done and not motion.busy
    assert motion.follow("x", 5, start=0) == 5
    cues = Cues(motion)
    cues.add(hold=100)
    cues.update()
    assert not cues.idle


def test_a_glide_turns_round_without_a_jump(motion):
    motion.follow("x", 10, 100, start=0)
    motion.now = 40
    midway = motion.follow("x", 10, 100)
    assert 0 < midway < 10
    assert motion.follow("x", 0, 100) == midway
    motion.now = 140
    assert motion.follow("x", 0, 100) == 0


def test_cues_play_in_order_and_a_skip_respects_the_least_hold(motion):
    cues, played = Cues(motion), []
    cues.add(lambda: played.append("a"), hold=1000, least=300)
    cues.add(lambda: played.append("b"))
    cues.add(lambda: cues.add(lambda: played.append("c")))
    cues.update()
    cues.skip()
    motion.now = 299
    assert not cues.update() and played == ["a"]
    motion.now = 300
    assert cues.update() and played == ["a", "b", "c"] and cues.idle


@pytest.mark.parametrize(("ending", "expected"), [(Cues.finish, [0, 1, 2]), (Cues.clear, [0])])
def test_waiting_cues_can_be_played_or_dropped(motion, ending, expected):
    cues, played = Cues(motion), []
    for number in range(3):
        cues.add(lambda number=number: played.append(number), hold=500)
    cues.update()
    ending(cues)
    assert played == expected and cues.idle


@pytest.mark.parametrize("seed", range(15))
def test_cards_end_at_their_arrangement_whatever_happens_on_the_way(motion, new_canvas, seed):
    rng, layer = Random(seed), CardLayer(motion)

    def arrangement():
        return [
            Spot(
                key,
                icon(rng.choice(("star", "cross"))),
                Pose(rng.choice((50, 400)), 100, rng.choice((20, 40)), 40, rng.choice((0, 30))),
            )
            for key in rng.sample(range(8), rng.randint(0, 8))
        ]

    for _ in range(12):
        last = arrangement()
        layer.move(last, stagger=rng.choice((0, 40)), enter=arrangement(), leave=arrangement())
        motion.now += rng.choice((0, 30, 140, 400))
        layer.draw(new_canvas())
        if rng.random() < 0.2:
            motion.skip()
    while motion.busy:
        motion.now += 50
    assert layer.spots == last


def test_a_card_turned_aside_in_flight_is_not_painted_at_yet_another_size(motion, new_canvas):
    sizes = set()

    class Noting:
        def paint(self, size):
            sizes.add(size)
            return icon("star").paint(size)

    layer, picture = CardLayer(motion), Noting()
    layer.place([Spot(0, picture, Pose(50, 100, 40, 40))])
    for x, side in ((400, 120), (300, 120), (50, 40), (90, 40)):
        layer.move([Spot(0, picture, Pose(x, 100, side, side))])
        for _ in range(3):
            layer.draw(new_canvas())
            motion.now += 30
    assert len(sizes) == 2
