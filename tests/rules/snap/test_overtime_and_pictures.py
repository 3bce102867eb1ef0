"""Overtime, picture cards, and evening out that is switched in mid-match."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from rules import open_match, read_record
from rules.errors import Illegal, Unreadable
from rules.snap import (
    GAME,
    OWN_EXAMPLES,
    PICTURE_SNAP,
    EvenOutSet,
    Harmless,
    MatchEnded,
    TimeUp,
    WrongSlap,
    own_to_data,
)
from tests.rules.snap.table import Table, piled
from tests.storage.samples import FIXTURES

OVERTIME = {"time_limit": 3, "overtime": True}
OWN = own_to_data(OWN_EXAMPLES[0])


def test_the_next_snap_takes_the_pile_and_ends_overtime():
    table = piled("2C 9R KM 5C 5R", **OVERTIME).slap(1)
    assert table.events[-1] == MatchEnded(5500, (1,), True, (1, 6), last_snap=True)


def test_a_snap_before_the_limit_ends_nothing():
    assert not piled("5C 5R", **OVERTIME).slap(1, after=999).state.over
    assert piled("5C 5R", **OVERTIME).slap(1, after=1000).state.over


def test_a_wrong_slap_does_not_end_overtime():
    table = piled("2C 9R KM 5C", **OVERTIME).slap(1)
    assert isinstance(table.event, WrongSlap)
    assert not table.state.over


def test_without_a_snap_in_30_seconds_the_pile_counts_for_nobody():
    table = piled("2C 9R KM", **OVERTIME)
    assert table.state.table_move(Random(0), 32_999) is None
    assert table.state.table_move(Random(0), 33_000) == TimeUp(33_000)
    for move in ("time-up @32999", "0 slap @33000"):
        with pytest.raises(Illegal):
            table.play(move)
    assert table.play("time-up @33000").event == MatchEnded(33_000, (0, 1), True, (1, 1))


def test_picture_cards_are_snapped_when_two_show_the_same():
    assert piled_pictures("AC AM AM").check["snappable"] == ["pair"]
    assert piled_pictures("AM AC AM").check["snappable"] == []


def piled_pictures(pile):
    first, second, third = pile.split()
    return Table(f"{first} {third} / {second} AB", picture_cards=True).turn(3)


def test_picture_cards_are_shuffled_honestly():
    """A card matches the one before as often as chance has it: 17 times in 71."""
    start, rng, pairs = GAME.start(2, PICTURE_SNAP), Random(1), 0
    for _ in range(200):
        turned = [card for two in zip(*start.table_move(rng, 0).hands, strict=True) for card in two]
        assert sorted(Counter(turned).values()) == [18] * 4
        pairs += sum(one == other for one, other in pairwise(turned))
    assert pairs / 200 == pytest.approx(17, abs=0.7)


@pytest.mark.parametrize("other", [{"combinations": ["run"]}, {"own_combinations": [OWN]}])
def test_picture_cards_go_with_no_other_combination(other):
    with pytest.raises(Unreadable) as refused:
        GAME.start(2, {"picture_cards": True, **other})
    assert refused.value.key == "snap-pictures-only-pairs"


def test_evening_out_is_switched_by_a_move():
    table = piled("2C").play("even-us-out ON @1200")
    assert (table.event, table.state.options.even_us_out) == (EvenOutSet(True, 1200), True)
    move = GAME.read_move("even-us-out off @1300", table.state)
    assert GAME.write_move(move) == "even-us-out off @1300"
    assert not table.state.apply(move)[0].options.even_us_out


def test_a_change_of_pace_scales_the_waits():
    table = piled("5C 5R 9M").play("pace 250 @3000")
    assert (table.state.options.grace_ms, table.state.options.reshuffle_ms) == (1000, 7500)
    assert table.slap(0, after=999).event.why is Harmless.JUST_SPOILED
    with pytest.raises(Illegal):
        table.play("pace 49 @5000")


@pytest.mark.parametrize(
    ("name", "scores", "winners", "snappable"),
    [("pictures", (5, 1), (0,), []), ("inventions", (2, 1), (), ["Neighbours", "Ends"])],
)
def test_records_of_format_1_mean_the_same(name, scores, winners, snappable):
    stored = (FIXTURES / f"super-snap-{name}-format-1.json").read_bytes()
    state = open_match(read_record(stored)).state
    assert (state.scores, state.winners) == (scores, winners)
    assert GAME.summary(state)["snappable"] == snappable
