from random import Random

import pytest

from rules import koffer
from rules.koffer import GAME, THINGS
from rules.koffer.bots import MINDS, Memory, Mind, make_bot
from rules.koffer.grid import neighbours
from tests.rules.koffer.playing import LAY, after, step
from tools.measure_koffer_bots import LAST_FOUR, LastFour, duel, play, wilson_interval


@pytest.mark.parametrize(
    "pair", [("easy", "random"), ("medium", "easy"), ("hard", "medium"), (LAST_FOUR, "easy")]
)
def test_the_better_memory_wins_at_least_70_in_100(pair):
    assert sum(ours > theirs for ours, theirs, _ in duel(pair, 40, 0, {})) >= 28


@pytest.mark.parametrize("level", MINDS)
@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize(
    "options",
    [{}, {"unpack": True, "second_try": [0, 1], "hints": [0]}, {"cards": ["key"], "unpack": True}],
)
def test_bots_make_every_move_up_to_the_end(level, seats, options):
    scores, _moves = play([level] * seats, options, Random(0))
    assert max(scores) > 0


def choice(level, seed, moves, **options):
    """What a bot does on taking over seat 0 after `moves`."""
    bot, state = make_bot(level, 0, Random(seed)), GAME.start(2, options)
    for text in moves:
        state, events = step(state, text)
        for event in events:
            bot.observe(event.seen_by(0))
    return bot.choose(state.view(0))


def test_a_bot_uses_the_look():
    for seed in range(10):
        move = choice("hard", seed, (LAY, "0 ready", "1 ready"))
        assert LAY.split()[1 + move.place] == move.thing


@pytest.mark.parametrize("level", MINDS)
def test_swapping_unseen_cards_does_not_change_a_bots_move(level):
    def move(seed, lay):
        # This bot misses the look, so it has seen only the key.
        bot = make_bot(level, 0, Random(seed))
        state, events = step(after(lay, "0 ready", "1 ready"), "0 pack key 2")
        for event in events:
            bot.observe(event.seen_by(0))
        return bot.choose(state.view(0))

    for seed in range(10):
        assert move(seed, LAY) == move(seed, "lay sofa ball key fish-tank camera teddy")


def test_a_bot_that_takes_over_a_seat_keeps_to_its_hint():
    for seed in range(10):
        move = choice("hard", seed, (LAY, "0 ready", "1 ready", "0 hint key"), hints=[0])
        assert (move.thing, move.place in (0, 2, 4)) == ("key", True)


def test_a_bot_recites_from_the_closed_up_suitcase():
    moves = (LAY, "0 pack key 2", "0 pack ball 3", "0 pack teddy 4", "0 recite ball")
    assert choice("hard", 0, (*moves, "1 pack key 0", "0 pack key 5")) == koffer.Recite(0, "ball")


def camera_places(mind, ticks, load=0):
    """Where 400 memories put the camera seen at place 14, holding `load` other cards as well."""
    places = []
    for seed in range(400):
        memory = Memory(mind, 0, Random(seed))
        memory.observe(koffer.Laid(36, in_box=True))
        memory.table = {"camera": 14} | {THINGS[n + 1]: n for n in range(load)}
        for _ in range(ticks):
            memory.observe(koffer.Missed(1, "key", "banana", 35))
        places.append(memory.table.get("camera"))
    return places


def test_memory_fades_with_time_and_with_load():
    def forgotten(ticks, load):
        return camera_places(MINDS["medium"], ticks, load).count(None)

    assert 0 < forgotten(1, 0) < forgotten(4, 0) / 2
    assert forgotten(4, 12) > forgotten(4, 0) * 1.5


def test_memory_confuses_only_neighbouring_places():
    mind = Mind(look=0, span=1, fade=0, slip=0.5, packed_fade=0)
    assert set(camera_places(mind, 1)) == {14, *neighbours(14, 36)} == {8, 13, 14, 15, 20}


def test_the_yardstick_knows_four_cards_and_no_more():
    state, _ = step(GAME.start(2, {}), " ".join(("lay", *THINGS)))
    view = step(step(state, "0 ready")[0], "1 ready")[0].view(0)
    player = LastFour(0, Random(0))
    for place in range(5):
        player.observe(koffer.Missed(1, "key", THINGS[place], place))
    assert player.choose(view) == koffer.Pack(0, THINGS[1], 1)


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
